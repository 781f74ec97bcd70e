import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import { second } from '../platform/clock';
import type { Platform } from '../platform/platform';

function levelOf(status: number, route: string | null): 'error' | 'warn' | 'info' | 'debug' {
  if (status >= 500) return status === 503 ? 'warn' : 'error';
  return route ? 'info' : 'debug';
}

/** Paths hold keys (a shareable registry's id, a mailed code), so a line names the route's pattern and never the URL. */
export function requestLog({ log, metrics }: Platform): RequestHandler {
  // Searching each line for secrets is slow, and only one with an error holds anything but these fields.
  const plainLog = log.child({}, { redact: { paths: [] } });
  return ({ method }, response, next) => {
    const [reqId, startedAt] = [randomUUID(), performance.now()];
    response.setHeader('X-Request-Id', reqId).on('close', () => {
      const { route = null, error: err } = response.locals as { route?: string; error?: Error };
      const [status, elapsedMs] = [response.statusCode, performance.now() - startedAt];
      metrics.requests.observe({ route: route ?? 'other', status }, elapsedMs / second);
      const line = { reqId, method, route, status, responseTime: Math.round(elapsedMs), err };
      (err ? log : plainLog)[levelOf(status, route)](line, 'A request ended');
    });
    next();
  };
}
