import { setTimeout as sleep } from 'node:timers/promises';
import type { Request, RequestHandler, Response } from 'express';

export const FAULT_KINDS = ['403', '429', '500', 'lost-reply', 'graphql-error'] as const;

const REQUESTS_KEPT = 500;

interface FaultRule {
  method?: string;
  path: string;
  /** Text that the request must hold, since every GraphQL request has the same path. */
  body?: string;
  fault: (typeof FAULT_KINDS)[number];
  times: number;
}

interface Quota {
  calls: number;
  seconds: number;
}

/** The API calls seen lately, and how the next ones are to go wrong. */
export interface Traffic {
  requests: { method: string; path: string; query: unknown; body: unknown }[];
  /** Since the list was last emptied, however many of them it has kept. */
  restCalls: number;
  faults: { down: boolean; delayMs: number; rules: FaultRule[]; quota: Quota | null };
  /** The quota's current window. */
  window: { endsAt: number; calls: number };
}

export function createTraffic(): Traffic {
  return {
    requests: [],
    restCalls: 0,
    faults: { down: false, delayMs: 0, rules: [], quota: null },
    window: { endsAt: 0, calls: 0 },
  };
}

function takeFault(rules: FaultRule[], { method, path, body }: Request): FaultRule['fault'] | undefined {
  const rule = rules.find(
    (each) =>
      each.times > 0 &&
      (each.method ?? method) === method &&
      path.includes(each.path) &&
      (!each.body || JSON.stringify(body ?? '').includes(each.body)) &&
      (each.fault !== 'graphql-error' || path.endsWith('/graphql')),
  );
  if (rule) rule.times -= 1;
  return rule?.fault;
}

function sendGatewayPage(response: Response, status: number, title: string): void {
  response.status(status).type('html').send(`<html><body><h1>${status} ${title}</h1></body></html>`);
}

function sendMissingScope(response: Response): void {
  response.status(403).json({ status: 403, title: "You don't have a required scope to access the endpoint" });
}

function setQuotaHeaders(response: Response, quota: Quota, left: number, resetMs: number): void {
  response.set({
    'X-Rate-Limit-Requests-Left': String(left),
    'X-Rate-Limit-Requests-Quota': String(quota.calls),
    'X-Rate-Limit-Time-Window-Ms': String(quota.seconds * 1000),
    'X-Rate-Limit-Time-Reset-Ms': String(resetMs),
  });
}

/** Counts a REST call, and answers whether the quota had room for it. */
function spendQuota({ faults: { quota }, window }: Traffic, now: number, response: Response): boolean {
  if (!quota || !response.req.path.startsWith('/stores/')) return true;
  if (now >= window.endsAt) Object.assign(window, { endsAt: now + quota.seconds * 1000, calls: 0 });
  window.calls += 1;
  setQuotaHeaders(response, quota, Math.max(0, quota.calls - window.calls), window.endsAt - now);
  return window.calls <= quota.calls;
}

function sendTooManyRequests(response: Response): void {
  response.status(429).json({ status: 429, title: 'Too many requests.' });
}

function loseReply(response: Response): void {
  response.end = (): Response => response.destroy();
}

export function hasGraphqlFault(response: Response): boolean {
  return response.locals.fault === 'graphql-error';
}

/** Records each API call and applies the faults; needs the body parsed. */
export function watchTraffic(traffic: Traffic, now: () => Date, closing: AbortSignal): RequestHandler {
  const { requests, faults } = traffic;
  return async (request, response, next) => {
    const { method, path, query } = request;
    requests.push({ method, path, query, body: request.body ?? null });
    if (path.startsWith('/stores/')) traffic.restCalls += 1;
    if (requests.length > REQUESTS_KEPT) requests.shift();

    // The wait only fails when the store closes, which the next line answers.
    if (faults.delayMs > 0)
      await sleep(faults.delayMs, undefined, { signal: closing }).catch(() => undefined);
    if (faults.down || closing.aborted) return sendGatewayPage(response, 503, 'Service Unavailable');

    if (!spendQuota(traffic, now().getTime(), response)) return sendTooManyRequests(response);

    const fault = takeFault(faults.rules, request);
    if (fault === '403') return sendMissingScope(response);
    if (fault === '429') {
      setQuotaHeaders(response, { calls: 150, seconds: 30 }, 0, 50);
      return sendTooManyRequests(response);
    }
    if (fault === '500') return sendGatewayPage(response, 500, 'Internal Server Error');
    if (fault === 'lost-reply') loseReply(response);
    response.locals.fault = fault;
    next();
  };
}
