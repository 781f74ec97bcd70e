import { join } from 'node:path';
import { expect, test } from 'vitest';
import { holdingList } from '../support/receiving';
import { minutes, startSite } from '../support/site';
import { bodyOf, goods, setStatus } from '../support/steps';

const stockPath = `/products/${goods.pan50}/stock`;

/** A guest has bought three of the ten pans in stock. */
async function setUp({ tracking = 'product', ...settings } = {}) {
  const site = await startSite();
  await site.control('put', '/settings', settings);
  await site.control('put', stockPath, { tracking, level: 10 });
  const list = await holdingList(site);
  const gift = await list.bought(await list.add({ productId: goods.pan50, quantity: 5 }), 3);
  const exchange = async (units) => {
    bodyOf(await list.exchange(gift, units));
    await site.settle();
  };
  const atStore = async () => {
    await site.settle();
    const [stock] = Object.values((await site.control('get', stockPath)).levels);
    return { stock, statusId: (await site.control('get', '/orders')).items[0].statusId };
  };
  const backUp = async () => {
    const file = join(site.doro.ctx.config.dataDir, 'test-backup.sqlite');
    await site.command('backup', file);
    return async () => {
      await site.stop();
      await site.command('restore', file);
      await site.start();
      await site.command('resume');
      await site.advance(2 * minutes);
    };
  };
  return { site, list, gift, exchange, atStore, backUp };
}

test.each(['product', 'variant'])(
  'an exchange restocks by %s, and the last one closes the order, once',
  async (tracking) => {
    const { site, gift, exchange, atStore } = await setUp({ tracking });
    await exchange(1);
    expect(await atStore()).toEqual({ stock: 8, statusId: 11 });
    await exchange(2);
    expect(await atStore()).toEqual({ stock: 10, statusId: 10 });
    await setStatus(site, gift.orderId, 11);
    expect([await atStore(), await site.flags()]).toEqual([{ stock: 10, statusId: 11 }, []]);
  },
);

test('a store that takes stock at shipment is restocked only once the rest has left and the order is closed', async () => {
  const { list, gift, exchange, atStore } = await setUp({ stockAtShipment: true });
  await exchange(1);
  expect(await atStore()).toEqual({ stock: 10, statusId: 11 });
  await list.dispatch(bodyOf(await list.request(gift, 2), 201));
  expect(await atStore()).toEqual({ stock: 8, statusId: 10 });
});

test.each([
  ['the adjustment loses its reply', { path: '/adjustments', fault: 'lost-reply' }, 10, ['restock-unsure']],
  ['the adjustment fails', { path: '/adjustments', fault: '500' }, 7, ['restock-unsure']],
  ['the quota is spent', { path: '/adjustments', fault: '429', times: 3 }, 10, []],
  ['its announcement loses its reply', { path: '/metafields', body: 'attempt', fault: 'lost-reply' }, 10, []],
  ['it cannot be ticked off', { method: 'PUT', path: '/metafields', fault: '500', times: 3 }, 10, []],
  ['the closing loses its reply', { path: '/v2/orders', body: 'status_id', fault: 'lost-reply' }, 10, []],
])('stock is never added twice when %s', async (_when, rule, stock, flags) => {
  const { site, exchange, atStore } = await setUp();
  await site.faults({ rules: [rule] });
  await exchange(3);
  await site.advance(10 * minutes);
  expect([await atStore(), await site.flags()]).toEqual([{ stock, statusId: 10 }, flags]);
});

test('a restore under a new token finds the exchange and the gift, and restocks nothing again', async () => {
  const { site, list, gift, exchange, atStore, backUp } = await setUp();
  const restore = await backUp();
  await exchange(2);
  const later = await list.bought(await list.add({ productId: goods.teapot }));
  await site.control('post', '/api-accounts', {});
  await restore();
  expect(await list.placesOf(gift)).toEqual({ held: 1, exchanged: 2 });
  expect(await site.doro.ctx.store.markOf(await site.doro.ctx.store.order(later.orderId))).not.toBeNull();
  expect(await atStore()).toEqual({ stock: 9, statusId: 11 });
  expect(await site.flags()).not.toContain('restock-unsure');
});

test('a restock whose outcome was lost with the database goes to a person', async () => {
  const { site, exchange, atStore, backUp } = await setUp();
  const restore = await backUp();
  await site.faults({ rules: [{ method: 'PUT', path: '/metafields', fault: '500', times: 99 }] });
  await exchange(2);
  await restore();
  expect(await atStore()).toMatchObject({ stock: 9 });
  expect(await site.flags()).toContain('restock-unsure');
});

test('what was left to staff, by an earlier release or for want of the scope, is not restocked later', async () => {
  const { site, exchange, atStore } = await setUp();
  await site.db.updateTable('line_places').set({ units_left_to_staff: 1 }).execute();
  await exchange(1);
  await site.control('post', '/api-accounts', { missingScopes: ['store_inventory'] });
  await exchange(1);
  expect(await atStore()).toMatchObject({ stock: 7 });
  await site.control('post', '/api-accounts', {});
  await exchange(1);
  expect([await atStore(), await site.flags()]).toEqual([{ stock: 8, statusId: 10 }, []]);
});

test('what was left to staff is not restocked on a store that takes stock at shipment either', async () => {
  const { site, exchange, atStore } = await setUp({ stockAtShipment: true });
  await site.db.updateTable('line_places').set({ units_left_to_staff: 1 }).execute();
  await exchange(3);
  expect(await atStore()).toEqual({ stock: 9, statusId: 10 });
});
