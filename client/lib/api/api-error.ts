import type { Problem } from '#shared/contracts/fields';
import type { ProblemCode } from '#shared/error-codes';

export class ApiError extends Error {
  /** Null when no answer came from the server: the network is down, or a proxy answered for it. */
  readonly problem: Problem | null;

  constructor(problem: Problem | null) {
    super(problem?.title ?? 'No response');
    this.problem = problem;
  }
}

export function isProblem(error: unknown, ...codes: ProblemCode[]): boolean {
  return error instanceof ApiError && error.problem !== null && codes.includes(error.problem.code);
}

/** Whether the same request could succeed a little later. */
export function isTransient(error: unknown): boolean {
  return (
    error instanceof ApiError &&
    (error.problem === null || error.problem.status >= 500 || error.problem.status === 429)
  );
}
