import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import { second } from '../platform/clock';
import type { Platform } from '../platform/platform';

interface Outcome {
  /** Paths hold keys (a shareable registry's id, a mailed code), so this is a pattern and never the URL. */
  route?: string;
  error?: Error;
}

function levelOf(status: number, route: string | undefined): 'error' | 'warn' | 'info' | 'debug' {
  if (status >= 500) return status === 503 ? 'warn' : 'error';
  return route ? 'info' : 'debug';
}

/** Gives the response its id, and answers with the way to log and count it once it is sent. */
export function startRequest(
  { log, metrics }: Platform,
  response: ServerResponse,
): (outcome: Outcome) => void {
  const reqId = randomUUID();
  const startedAt = performance.now();
  response.setHeader('X-Request-Id', reqId);
  return ({ route, error }) => {
    const elapsedMs = performance.now() - startedAt;
    const status = response.statusCode;
    metrics.requests.observe({ route: route ?? 'other', status }, elapsedMs / second);
    const line = {
      reqId,
      method: response.req.method,
      route: route ?? null,
      status,
      responseTime: Math.round(elapsedMs),
      err: error,
    };
    log[levelOf(status, route)](line, 'A request ended');
  };
}

export function requestLog(platform: Platform): RequestHandler {
  return (_request, response, next) => {
    const finish = startRequest(platform, response);
    response.once('close', () => finish(response.locals));
    next();
  };
}
