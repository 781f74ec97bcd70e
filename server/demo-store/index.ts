import { setMaxListeners } from 'node:events';
import express, { Router } from 'express';
import helmet from 'helmet';
import { controlRoutes } from './control/routes';
import { graphqlRoutes } from './graphql/routes';
import { hostedRoutes } from './hosted/routes';
import { storefrontApiRoutes } from './hosted/storefront-api';
import { restRoutes } from './rest/routes';
import type { Shop } from './shop/shop';
import { openStorage } from './shop/storage';
import { createTraffic, watchTraffic } from './traffic';
import { createWebhooks } from './webhooks';

export interface DemoStoreOptions {
  /** The store's own SQLite file. */
  file: string;
  picturesDir: string;
  /** Where browsers reach the store, such as http://127.0.0.1:3000/demo-store. */
  publicUrl: string;
  /** Both the X-Auth-Token and the GraphQL bearer token. */
  token: string;
  now: () => Date;
  onError: (error: unknown) => void;
}

export interface DemoStore {
  router: Router;
  /** What the store's pages call. It is mounted at the root of the host. */
  storefrontApi: Router;
  /** Random, made once and kept in the store's file. */
  hash: string;
  keepMail(mail: { to: string; subject: string; text: string; html: string }): void;
  /** Resolves when no webhook delivery is in flight or waiting for a retry. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

function securityHeaders(): express.RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        styleSrc: ["'self'"],
        imgSrc: ["'self'"],
        formAction: ["'self'"],
        baseUri: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    // The store shares its host with the site, whose choice this is.
    strictTransportSecurity: false,
  });
}

export function createDemoStore(options: DemoStoreOptions): DemoStore {
  const { token, onError } = options;
  const storage = openStorage(options.file);
  const shop: Shop = {
    storage,
    publicUrl: options.publicUrl.replace(/\/$/, ''),
    time: () => Math.floor(options.now().getTime() / 1000),
  };
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const webhooks = createWebhooks(shop, closing.signal, onError);
  const traffic = createTraffic();
  const front = [express.json({ limit: '256kb' }), watchTraffic(traffic, options.now, closing.signal)];

  const router = Router();
  router.use(securityHeaders());
  router.use(
    ['/pictures', '/product_images/uploaded_images'],
    helmet.crossOriginResourcePolicy({ policy: 'cross-origin' }),
    express.static(options.picturesDir, { maxAge: '1y', immutable: true, index: false, redirect: false }),
  );
  router.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (closing.signal.aborted) response.sendStatus(503);
    else next();
  });
  router.use(graphqlRoutes({ shop, token, front, onError }));
  router.use(restRoutes({ shop, token, front, onError }, webhooks));
  router.use('/control', controlRoutes({ shop, webhooks, traffic, onError }));
  router.use(hostedRoutes({ shop, webhooks, onError }));

  return {
    router,
    storefrontApi: storefrontApiRoutes(shop, onError),
    hash: storage.hash,
    keepMail({ to, subject, text }) {
      storage.mail.put({ id: storage.nextId('mail'), to, subject, text, createdAt: shop.time() });
    },
    settled: () => webhooks.settled(),
    async close() {
      closing.abort();
      await webhooks.settled();
      storage.close();
    },
  };
}
