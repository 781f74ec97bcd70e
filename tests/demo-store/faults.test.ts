import express from 'express';
import { describe, expect, it } from 'vitest';
import { listen, onePlain, plain, startStore, type Harness } from './harness';

interface Receiver {
  deliveries: { scope: string; secret: string | undefined; data: { id: number } }[];
  failuresLeft: number;
}

const lines = [{ productId: plain.id, quantity: 1 }];
const BRANDS = '{ site { brands { edges { node { name } } } } }';

async function subscribe(shop: Harness, scope: string): Promise<Receiver> {
  const receiver: Receiver = { deliveries: [], failuresLeft: 0 };
  const app = express().post('/', express.json(), (request, response) => {
    receiver.deliveries.push({ ...request.body, secret: request.get('X-Secret') });
    response.sendStatus(receiver.failuresLeft-- > 0 ? 500 : 200);
  });
  await shop
    .rest('post', '/v3/hooks', { scope, destination: await listen(app), headers: { 'X-Secret': 'shh' } })
    .expect(200);
  return receiver;
}

describe('webhooks', () => {
  it('arrive with their headers before a control replies', async () => {
    const shop = await startStore();
    const { deliveries } = await subscribe(shop, 'store/order/*');
    const id = await shop.order(lines);
    await shop.control('post', '/refund', { orderId: id });
    expect(deliveries).toMatchObject([
      {
        scope: 'store/order/created',
        secret: 'shh',
        producer: `stores/${shop.store().hash}`,
        data: { type: 'order', id },
      },
      { scope: 'store/order/statusUpdated', data: { status: { previous_status_id: 0, new_status_id: 11 } } },
      { scope: 'store/order/refund/created', data: { id, refund: { refund_id: expect.any(Number) } } },
      { scope: 'store/order/statusUpdated', data: { status: { new_status_id: 4 } } },
      { scope: 'store/order/updated' },
    ]);
  });

  it('are retried, until the store closes', async () => {
    const shop = await startStore();
    const receiver = await subscribe(shop, 'store/cart/converted');
    receiver.failuresLeft = 1;
    await shop.order(lines);
    await shop.store().settled();
    expect(receiver.deliveries).toHaveLength(2);
    receiver.failuresLeft = Infinity;
    await shop.order(lines);
    await shop.restart();
    expect(receiver.deliveries.length).toBeLessThan(6);
  });

  it('can be dropped, doubled, held and deactivated', async () => {
    const shop = await startStore();
    const { deliveries } = await subscribe(shop, 'store/order/created');
    const ids = [];
    for (const webhooks of ['drop', 'double', 'hold', 'hold', 'normal']) {
      await shop.control('put', '/faults', { webhooks }).expect(200);
      ids.push(await shop.order(lines));
    }
    await shop.control('put', '/hooks', { active: false }).expect(200);
    await shop.order(lines);
    expect(deliveries.map(({ data }) => data.id)).toEqual([ids[1], ids[1], ids[3], ids[2], ids[4]]);

    const [hook] = (await shop.rest('get', '/v3/hooks?is_active=false')).body.data;
    const reactivated = await shop.rest('put', `/v3/hooks/${hook.id}`, { is_active: true });
    expect(reactivated.body.data).toMatchObject({ is_active: true, headers: { 'X-Secret': 'shh' } });
  });

  it('can come in reverse', async () => {
    const shop = await startStore();
    const { deliveries } = await subscribe(shop, 'store/order/*');
    await shop.control('put', '/faults', { webhooks: 'reorder' });
    await shop.order(lines);
    expect(deliveries.map(({ scope }) => scope)).toEqual([
      'store/order/statusUpdated',
      'store/order/created',
    ]);
  });
});

describe('faults', () => {
  it('take both APIs down until told otherwise', async () => {
    const shop = await startStore();
    await shop.control('put', '/faults', { down: true });
    await shop.control('put', '/faults', { delayMs: 1 });
    await shop.graphql(BRANDS).expect(503);
    await shop.rest('get', '/v3/tax/zones').expect(503);
    await shop.control('put', '/faults', { down: false });
    await shop.rest('get', '/v3/tax/zones').expect(200);
  });

  it('spoil matching calls as often as a rule says', async () => {
    const shop = await startStore();
    const rules = [
      { path: '/tax/rates', fault: '429', times: 2 },
      { path: '/tax/', method: 'get', fault: '500' },
      { path: '', fault: 'graphql-error' },
    ];
    await shop.control('put', '/faults', { rules }).expect(200);
    await shop.rest('get', '/v3/tax/rates').expect(429).expect('X-Rate-Limit-Time-Reset-Ms', '50');
    await shop.rest('get', '/v3/tax/rates').expect(429);
    await shop.rest('get', '/v3/tax/rates').expect(500).expect('Content-Type', /html/);
    await shop.rest('get', '/v3/tax/rates').expect(200);
    expect((await shop.graphql(BRANDS).expect(200)).body).toMatchObject({
      data: { site: { brands: null } },
      errors: [{}],
    });
    expect((await shop.graphql(BRANDS)).body.errors).toBeUndefined();
  });

  it('lose a reply after doing the work', async () => {
    const shop = await startStore();
    const cart = await shop.cart([onePlain]);
    await shop.control('put', '/faults', { rules: [{ path: '/carts', fault: 'lost-reply' }] });
    await expect(shop.rest('delete', `/v3/carts/${cart.id}`)).rejects.toThrow('socket hang up');
    await shop.rest('get', `/v3/carts/${cart.id}`).expect(404);
  });

  it('name a mistyped field', async () => {
    const shop = await startStore();
    expect((await shop.control('put', '/faults', { donw: true }).expect(422)).body.message).toContain('donw');
  });
});

it('lists the API calls it has seen', async () => {
  const shop = await startStore();
  await shop.graphql(BRANDS);
  await shop.control('delete', '/requests').expect(204);
  await shop.cart([onePlain]);
  expect((await shop.control('get', '/requests')).body.items).toEqual([
    {
      method: 'POST',
      path: `/stores/${shop.store().hash}/v3/carts`,
      query: { include: 'redirect_urls' },
      body: { line_items: [onePlain] },
    },
  ]);
});
