import type { Request, RequestHandler, Response } from 'express';
import { ipKeyGenerator, type Options, rateLimit } from 'express-rate-limit';
import type { Throttle } from '#shared/contracts/operation';
import { tidyEmail } from '#shared/rules/text';
import { hour, minute } from '../platform/clock';
import { ProblemError } from '../platform/problem';

type Rule = Partial<Options>;

const byAddress = (request: Request): string => ipKeyGenerator(request.ip ?? '');

function byEmail(request: Request): string {
  const email = (request.body as { email?: unknown } | undefined)?.email;
  return typeof email === 'string' ? tidyEmail(email.slice(0, 300)) : '';
}

function byAccount(request: Request, response: Response): string {
  return response.locals.needsAccount ? (response.locals.userId as string) : byEmail(request);
}

const failuresOnly = { skipSuccessfulRequests: true };

// Limits by address are wide, because a wedding's guests share the venue's Wi-Fi.
const rules: Record<Throttle | 'any', Rule[]> = {
  any: [{ windowMs: minute, limit: 12_000, keyGenerator: byAddress }],
  signIn: [
    {
      ...failuresOnly,
      windowMs: 15 * minute,
      limit: 10,
      keyGenerator: (request, response) => `${byAddress(request)} ${byAccount(request, response)}`,
    },
    { ...failuresOnly, windowMs: hour, limit: 100, keyGenerator: byAccount },
    { ...failuresOnly, windowMs: 15 * minute, limit: 300, keyGenerator: byAddress },
  ],
  accountChange: [{ windowMs: 15 * minute, limit: 20, keyGenerator: byAccount }],
  upload: [{ windowMs: 10 * minute, limit: 200, keyGenerator: byAccount }],
  // Every path that is new to the cache costs a call to the store.
  content: [{ windowMs: minute, limit: 1200, keyGenerator: byAddress }],
  signUp: [{ windowMs: hour, limit: 300, keyGenerator: byAddress }],
  checkout: [{ windowMs: 10 * minute, limit: 1500, keyGenerator: byAddress }],
  mail: [
    { windowMs: hour, limit: 10, keyGenerator: byAccount },
    { windowMs: hour, limit: 300, keyGenerator: byAddress },
  ],
};

export type RateLimits = Record<keyof typeof rules, RequestHandler[]>;

export function createRateLimits(enabled: boolean): RateLimits {
  const limiter = (rule: Rule): RequestHandler =>
    rateLimit({
      ...rule,
      standardHeaders: true,
      legacyHeaders: false,
      validate: false,
      handler: (_request, _response, next) => next(new ProblemError('rate_limited')),
    });
  const entries = Object.entries(rules).map(([name, list]) => [name, enabled ? list.map(limiter) : []]);
  return Object.fromEntries(entries) as RateLimits;
}
