import { Router } from 'express';
import { readValue } from '../platform/db/key-values';
import { sameSecret } from '../platform/ids';
import type { Platform } from '../platform/platform';
import { ProblemError } from '../platform/problem';
import { bearerTokenOf } from './cookies';

/** None depends on the store: lists stay readable while it is down. */
export function healthRouter({ db, log, metrics, secrets }: Platform): Router {
  const router = Router();
  router.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });
  router.get('/readyz', async (_request, response) => {
    try {
      await readValue(db, 'store');
      response.json({ status: 'ok' });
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
