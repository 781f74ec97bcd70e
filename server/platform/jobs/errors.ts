/** A failure that trying again cannot mend. */
export class PermanentJobError extends Error {}

/** Not a failure: the job has given way, and runs again at that time with no attempt counted. */
export class JobPostponed extends Error {
  constructor(readonly until: string) {
    super(`Put off until ${until}`);
  }
}

/** The time of a job that waits for the end of a pause. */
export const untilResumed = '9999-12-31T00:00:00.000Z';
