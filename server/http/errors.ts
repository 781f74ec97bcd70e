import type { NextFunction, Request, Response } from 'express';
import type { Problem } from '#shared/contracts/fields';
import { problems } from '#shared/error-codes';
import { ProblemError } from '../platform/problem';
import { isStoreFailure, StoreQuotaError } from '../store/errors';

function asProblem(error: unknown): ProblemError {
  if (error instanceof ProblemError) return error;
  if (error instanceof StoreQuotaError)
    return new ProblemError('store_unavailable', { retryAfter: Math.max(1, Math.ceil(error.waitMs / 1000)) });
  if (isStoreFailure(error)) return new ProblemError('store_unavailable');
  // Express and its body parsers mark the caller's mistakes with a status.
  const status = (error as { status?: unknown } | null)?.status;
  if (status === 404) return new ProblemError('not_found');
  if (status === 413) return new ProblemError('too_large');
  if (status === 415) return new ProblemError('unsupported_media_type');
  if (typeof status === 'number' && status >= 400 && status < 500)
    return new ProblemError('malformed_request');
  return new ProblemError('internal_error');
}

/** Sets the answer's status and headers, and leaves a fault for the request's log line. */
export function reportProblem(error: unknown, response: Response): Problem {
  const { code, details } = asProblem(error);
  const [status, title] = problems[code];
  // A wait for the store's quota is no fault.
  if (status >= 500 && !details.retryAfter)
    response.locals.error = error instanceof Error ? error : new Error(String(error));
  if (status === 401) response.set('WWW-Authenticate', 'Bearer');
  if (['store_unavailable', 'checkout_in_progress', 'server_busy'].includes(code))
    response.set('Retry-After', String(details.retryAfter ?? 5));
  response.status(status).set('Cache-Control', 'no-store');
  const requestId = response.get('X-Request-Id');
  return { type: `urn:doro:problem:${code}`, title, status, code, ...details, requestId };
}

export function answerWithProblem(
  error: unknown,
  _request: Request,
  response: Response,
  next: NextFunction,
): void {
  if (response.headersSent) return next(error);
  const problem = reportProblem(error, response);
  response.type('application/problem+json').json(problem);
}

export function refuseUnknownPath(): never {
  throw new ProblemError('not_found');
}
