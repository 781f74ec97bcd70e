/** A failure that trying again cannot mend. */
export class PermanentJobError extends Error {}

/** Not a failure: the job has given way, and runs again at that time with no attempt counted. */
export class JobPostponed extends Error {
  constructor(readonly until: string) {
    super(`Put off until ${until}`);
  }
}
