import type { Problem } from '#shared/contracts/fields';
import { type FieldCode, type ProblemCode, problems } from '#shared/error-codes';

type ProblemDetails = Omit<Problem, 'type' | 'title' | 'status' | 'code'>;

/** A refusal that the caller is told about, as an RFC 9457 problem. */
export class ProblemError extends Error {
  constructor(
    readonly code: ProblemCode,
    readonly details: ProblemDetails = {},
  ) {
    super(problems[code][1]);
  }
}

export function invalidField(field: string, code: FieldCode, limit?: number): ProblemError {
  return new ProblemError('invalid_input', { errors: [{ field, code, limit }] });
}

/** A mistake that an operator can mend; it is printed without a stack. */
export class OperatorError extends Error {}
