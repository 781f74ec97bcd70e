import type { ErrorRequestHandler, Response } from 'express';
import type { z } from 'zod';

/** A request the store turns down; each of its interfaces words the reply in its own way. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown, status = 422): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const problems = result.error.issues.map(
    (issue) => [issue.path.join('.') || 'body', issue.message] as const,
  );
  const summary = problems.map(([field, message]) => `${field}: ${message}`).join('; ');
  throw new Refusal(status, summary, Object.fromEntries(problems));
}

export function found<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Refusal(404, `The ${name} was not found.`);
  return value;
}

function toRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  // Express and its body parsers mark the caller's mistakes with a status.
  if (error instanceof Error && 'status' in error && typeof error.status === 'number' && error.status < 500) {
    return new Refusal(error.status, error.message);
  }
  return undefined;
}

export function answerErrors(
  onError: (error: unknown) => void,
  reply: (refusal: Refusal, response: Response) => void,
): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    const refusal = toRefusal(error);
    if (!refusal) onError(error);
    reply(refusal ?? new Refusal(500, 'The demo store failed.'), response.status(refusal?.status ?? 500));
  };
}
