/** A failure that trying again cannot mend. */
export class PermanentJobError extends Error {}
