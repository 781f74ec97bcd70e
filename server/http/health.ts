import type { RequestListener } from 'node:http';
import { type ErrorRequestHandler, Router } from 'express';
import { readValue } from '../platform/db/key-values';
import { sameSecret } from '../platform/ids';
import type { Platform } from '../platform/platform';
import { ProblemError } from '../platform/problem';
import { bearerTokenOf } from './cookies';

const damagedAnswer = {
  status: 'unavailable',
  reason: 'The database is damaged or has been emptied. The log says more.',
};

const unwritableAnswer = {
  status: 'unavailable',
  reason: 'The database cannot be written, as when its disk is full. The log says more.',
};

/** None depends on the store: lists stay readable while it is down. */
export function healthRouter({ db, log, metrics, secrets, health }: Platform): Router {
  const router = Router();
  router.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });
  router.get('/readyz', async (_request, response) => {
    try {
      if (!(await readValue(db, 'store')) || health.damage) response.status(503).json(damagedAnswer);
      else if (await health.writeFailure()) response.status(503).json(unwritableAnswer);
      else response.json({ status: 'ok' });
    } catch (error) {
      log.error({ err: error }, 'The database does not answer');
      response.status(503).json({ status: 'unavailable' });
    }
  });
  router.get('/metrics', async (request, response) => {
    if (!sameSecret(bearerTokenOf(request) ?? '', secrets.metrics))
      throw new ProblemError('sign_in_required');
    response
      .set('Cache-Control', 'no-store')
      .type('text/plain; version=0.0.4')
      .send(await metrics.report());
  });
  return router;
}

export function noteDatabaseFailure({ health }: Platform): ErrorRequestHandler {
  return (error, _request, _response, next) => {
    health.note(error);
    next(error);
  };
}

/** All that a server with a damaged database answers. */
export const damagedServer: RequestListener = (request, response) => {
  const isAlive = request.url === '/healthz';
  response
    .writeHead(isAlive ? 200 : 503, { 'content-type': 'application/json' })
    .end(JSON.stringify(isAlive ? { status: 'ok' } : damagedAnswer));
};
