import type { Request, RequestHandler, Response } from 'express';
import { ipKeyGenerator, MemoryStore, type Options, rateLimit, type Store } from 'express-rate-limit';
import type { Throttle } from '#shared/contracts/operation';
import { tidyEmail } from '#shared/rules/text';
import { hour, minute, timestamp } from '../platform/clock';
import { countHit, resetHits, takeHitBack } from '../platform/db/rate-counts';
import { digest } from '../platform/ids';
import type { Platform } from '../platform/platform';
import { ProblemError } from '../platform/problem';
import { addressOf } from './cookies';

type Rule = Partial<Options> & Pick<Options, 'windowMs'>;

const byAddress = (request: Request): string => ipKeyGenerator(request.ip ?? '');

function byEmail(request: Request): string {
  const email = (request.body as { email?: unknown } | undefined)?.email;
  return typeof email === 'string' ? tidyEmail(email) : '';
}

function byAccount(request: Request, response: Response): string {
  return response.locals.needsAccount ? (response.locals.userId as string) : byEmail(request);
}

const failuresOnly = { skipSuccessfulRequests: true };

const byAddressAndAccount = (request: Request, response: Response): string =>
  `${byAddress(request)} ${byAccount(request, response)}`;

export const triesAtOneAccount = { usual: 10, few: 2 };

/**
 * An address that guesses a lot gets fewer tries at each account. It is never shut out as a whole, because others
 * share it.
 */
const guessesFromOneAddress: Rule[] = [
  {
    ...failuresOnly,
    windowMs: 15 * minute,
    limit: 300,
    keyGenerator: byAddress,
    standardHeaders: false,
    handler: (_request, response, next) => {
      response.locals.guessesALot = true;
      next();
    },
  },
  {
    ...failuresOnly,
    windowMs: 15 * minute,
    limit: (_request, response) => triesAtOneAccount[response.locals.guessesALot ? 'few' : 'usual'],
    keyGenerator: byAddressAndAccount,
  },
];

// Limits by address are wide, because a wedding's guests share the venue's Wi-Fi.
export const rules: Record<Throttle | 'any', Rule[]> = {
  any: [{ windowMs: minute, limit: 12_000, keyGenerator: byAddress }],
  signIn: [
    ...guessesFromOneAddress,
    { ...failuresOnly, windowMs: hour, limit: 100, keyGenerator: byAccount },
  ],
  // A mailed code is counted apart: it is the way in for someone who has forgotten the password.
  mailedCode: guessesFromOneAddress,
  newPassword: guessesFromOneAddress,
  accountChange: [{ windowMs: 15 * minute, limit: 20, keyGenerator: byAccount }],
  upload: [{ windowMs: 10 * minute, limit: 200, keyGenerator: byAccount }],
  linkPreview: [{ windowMs: 10 * minute, limit: 60, keyGenerator: byAccount }],
  // Every path that is new to the cache costs a call to the store.
  content: [{ windowMs: minute, limit: 1200, keyGenerator: byAddress }],
  report: [{ windowMs: hour, limit: 10, keyGenerator: byAddress }],
  signUp: [{ windowMs: hour, limit: 300, keyGenerator: byAddress }],
  checkout: [{ windowMs: 10 * minute, limit: 1500, keyGenerator: addressOf }],
  linkReply: [{ windowMs: 10 * minute, limit: 1500, keyGenerator: byAddress }],
  mail: [
    { windowMs: hour, limit: 10, keyGenerator: byAccount },
    { windowMs: hour, limit: 300, keyGenerator: byAddress },
  ],
};

export type RateLimits = Record<keyof typeof rules, RequestHandler[]>;

const countKey = (ruleName: string, key: string): string => digest(`${ruleName} ${key}`);

/** Wrong guesses at the old password must not keep its owner from using the new one. */
function forgetWrongPasswords({ db, log }: Platform): RequestHandler {
  return (request, response, next) => {
    const keys = [
      countKey('signIn1', byAddressAndAccount(request, response)),
      countKey('signIn2', byAccount(request, response)),
    ];
    response.once('finish', () => {
      if (response.statusCode >= 300) return;
      Promise.all(keys.map((key) => resetHits(db, key))).catch((error: unknown) =>
        log.warn({ err: error }, 'Wrong passwords could not be forgotten'),
      );
    });
    next();
  };
}

function databaseStore({ db, clock, log }: Platform, ruleName: string, windowMs: number): Store {
  const hashed = (key: string): string => countKey(ruleName, key);
  return {
    async increment(key) {
      const count = await countHit(db, hashed(key), timestamp(clock), timestamp(clock, windowMs));
      return { totalHits: count.hits, resetTime: new Date(count.resets_at) };
    },
    // It runs after the response, where a failure would have no handler.
    decrement: (key) =>
      takeHitBack(db, hashed(key)).catch((error: unknown) =>
        log.warn({ err: error }, 'A hit could not be taken back'),
      ),
    resetKey: (key) => resetHits(db, hashed(key)),
  };
}

export function createRateLimits(platform: Platform): RateLimits {
  // These guard one process against a flood, and a write for each request would be one.
  const inMemory: Record<string, MemoryStore> = { any: new MemoryStore(), content: new MemoryStore() };
  const limitersOf = (name: string, list: Rule[]): RequestHandler[] =>
    list.map((rule, index) =>
      rateLimit({
        store: inMemory[name] ?? databaseStore(platform, `${name}${index}`, rule.windowMs),
        standardHeaders: true,
        legacyHeaders: false,
        validate: false,
        handler: (_request, _response, next) => next(new ProblemError('rate_limited')),
        ...rule,
      }),
    );
  const isOn = platform.config.rateLimits;
  const limits = Object.fromEntries(
    Object.entries(rules).map(([name, list]) => [name, isOn ? limitersOf(name, list) : []]),
  ) as RateLimits;
  if (isOn) limits.newPassword.push(forgetWrongPasswords(platform));
  return limits;
}
