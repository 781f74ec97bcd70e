import { setTimeout as sleep } from 'node:timers/promises';
import type { Request, RequestHandler, Response } from 'express';

export const FAULT_KINDS = ['403', '429', '500', 'lost-reply', 'graphql-error'] as const;

const REQUESTS_KEPT = 500;

interface FaultRule {
  method?: string;
  path: string;
  fault: (typeof FAULT_KINDS)[number];
  times: number;
}

/** The API calls seen lately, and how the next ones are to go wrong. */
export interface Traffic {
  requests: { method: string; path: string; query: unknown; body: unknown }[];
  faults: { down: boolean; delayMs: number; rules: FaultRule[] };
}

export function createTraffic(): Traffic {
  return { requests: [], faults: { down: false, delayMs: 0, rules: [] } };
}

function takeFault(rules: FaultRule[], { method, path }: Request): FaultRule['fault'] | undefined {
  const rule = rules.find(
    (each) =>
      each.times > 0 &&
      (each.method ?? method) === method &&
      path.includes(each.path) &&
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

function sendTooManyRequests(response: Response): void {
  response.status(429).set({
    'X-Rate-Limit-Requests-Left': '0',
    'X-Rate-Limit-Requests-Quota': '150',
    'X-Rate-Limit-Time-Window-Ms': '30000',
    'X-Rate-Limit-Time-Reset-Ms': '50',
  });
  response.json({ status: 429, title: 'Too many requests.' });
}

function loseReply(response: Response): void {
  response.end = (): Response => response.destroy();
}

export function hasGraphqlFault(response: Response): boolean {
  return response.locals.fault === 'graphql-error';
}

/** Records each API call and applies the faults; needs the body parsed. */
export function watchTraffic({ requests, faults }: Traffic, closing: AbortSignal): RequestHandler {
  return async (request, response, next) => {
    const { method, path, query } = request;
    requests.push({ method, path, query, body: request.body ?? null });
    if (requests.length > REQUESTS_KEPT) requests.shift();

    // The wait only fails when the store closes, which the next line answers.
    if (faults.delayMs > 0)
      await sleep(faults.delayMs, undefined, { signal: closing }).catch(() => undefined);
    if (faults.down || closing.aborted) return sendGatewayPage(response, 503, 'Service Unavailable');

    const fault = takeFault(faults.rules, request);
    if (fault === '403') return sendMissingScope(response);
    if (fault === '429') return sendTooManyRequests(response);
    if (fault === '500') return sendGatewayPage(response, 500, 'Internal Server Error');
    if (fault === 'lost-reply') loseReply(response);
    response.locals.fault = fault;
    next();
  };
}
