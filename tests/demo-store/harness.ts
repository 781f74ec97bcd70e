import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import express from 'express';
import supertest, { type Test } from 'supertest';
import { expect, onTestFinished } from 'vitest';
import { products } from '../../server/demo-store/catalogue/index';
import type { DemoProduct } from '../../server/demo-store/catalogue/types';
import { createDemoStore, type DemoStore } from '../../server/demo-store/index';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

const TOKEN = 'test-token';

interface CartReply {
  id: string;
  cart_amount: number;
  line_items: Record<
    'physical_items' | 'digital_items',
    { id: string; quantity: number; variant_id: number }[]
  >;
  redirect_urls: { cart_url: string; checkout_url: string };
}

export interface Harness {
  origin: string;
  picturesDir: string;
  store(): DemoStore;
  advance(seconds: number): void;
  restart(): Promise<void>;
  graphql(query: string, channel?: number): Test;
  rest(method: Method, path: string, body?: object): Test;
  control(method: Method, path: string, body?: object): Test;
  cart(lines: object[], more?: object): Promise<CartReply>;
  /** Places a paid order and gives its id. */
  order(lines: object[], more?: object): Promise<number>;
}

export function productWhere(test: (product: DemoProduct) => boolean): DemoProduct {
  const product = products.find(test);
  if (!product) throw new Error('The catalogue has no product for this test');
  return product;
}

export const plain = productWhere(
  ({ type, options, variants, taxClass, salePriceCents }) =>
    type === 'Physical' &&
    taxClass === 'standard' &&
    !options.length &&
    !salePriceCents &&
    variants.every((variant) => variant.inStock),
);
export const onePlain = { product_id: plain.id, quantity: 1 };
export const placeholder = productWhere(({ id }) => id === 273815);

export async function listen(app: express.Express): Promise<string> {
  const server: Server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function startStore(): Promise<Harness> {
  const folder = mkdtempSync(join(tmpdir(), 'demo-store-'));
  const errors: unknown[] = [];
  const app = express();
  const origin = await listen(app);
  let time = Date.parse('2030-05-01T10:00:00Z');
  const picturesDir = join(folder, 'pictures');
  const open = (): DemoStore =>
    createDemoStore({
      file: join(folder, 'store.sqlite'),
      picturesDir,
      publicUrl: `${origin}/demo-store`,
      token: TOKEN,
      now: () => new Date(time),
      onError: (error) => errors.push(error),
    });
  let store = open();
  app.use('/demo-store', (request, response, next) => store.router(request, response, next));
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
    expect(errors).toEqual([]);
  });

  const call = (method: Method, path: string, body?: object): Test =>
    supertest(origin)[method](`/demo-store${path}`).send(body);
  const rest: Harness['rest'] = (method, path, body) =>
    call(method, `/stores/${store.hash}${path}`, body).set('X-Auth-Token', TOKEN);
  const control: Harness['control'] = (method, path, body) => call(method, `/control${path}`, body);
  return {
    origin,
    picturesDir,
    rest,
    control,
    store: () => store,
    advance: (seconds) => void (time += seconds * 1000),
    async restart() {
      await store.close();
      store = open();
    },
    graphql: (query, channel = 1) =>
      call('post', `/channels/${channel}/graphql`, { query }).set('Authorization', `Bearer ${TOKEN}`),
    async cart(lines, more) {
      const reply = await rest('post', '/v3/carts?include=redirect_urls', {
        line_items: lines,
        ...more,
      }).expect(201);
      return reply.body.data as CartReply;
    },
    async order(lines, more) {
      return (await control('post', '/orders', { lines, ...more }).expect(200)).body.orderId as number;
    },
  };
}
