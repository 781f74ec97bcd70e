import { Router } from 'express';
import { readKeptValue } from '../platform/db/kept-values';
import type { Platform } from '../platform/platform';

/** Neither depends on the store: lists stay readable while it is down. */
export function healthRouter({ db, log }: Platform): Router {
  const router = Router();
  router.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });
  router.get('/readyz', async (_request, response) => {
    try {
      await readKeptValue(db, 'store');
      response.json({ status: 'ok' });
    } catch (error) {
      log.error({ err: error }, 'The database does not answer');
      response.status(503).json({ status: 'unavailable' });
    }
  });
  return router;
}
