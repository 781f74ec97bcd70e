import { TOTP } from 'otpauth';
import { expect } from 'vitest';
import { sum } from '#shared/money';
import { bodyOf, goods } from './steps';

/** A clerk who sells one product at the till, and enters a receipt again until the sale is confirmed. */
export async function tillActor(server, store, list, clerk) {
  await server.quickCommand('staff', 'add', clerk.email, 'desk');
  const { secret } = bodyOf(await clerk.post('/me/second-factor'), 201);
  bodyOf(await clerk.post('/me/staff-session', { code: new TOTP({ secret }).generate() }), 201);
  const box = await list.add({ productId: goods.giftBox, quantity: 999 });
  const orderIds = [];
  let isUnconfirmed = false;

  async function sell() {
    isUnconfirmed = true;
    const { status, body } = await clerk.post(`/staff${list.path}/sales`, {
      lines: [{ itemId: box.id }],
      giverName: 'Θεία Μαρία',
      receipt: `A-${orderIds.length}`,
    });
    if (status >= 300) return;
    orderIds.push(body.orderId);
    isUnconfirmed = false;
  }
  await sell();

  return {
    act: (roll) => (roll(3) === 0 ? sell() : Promise.resolve()),
    async expectStoreToAgree() {
      if (isUnconfirmed) await sell();
      const orders = (await store.control('get', '/orders')).items.filter(
        ({ lines }) => lines[0].productId === goods.giftBox,
      );
      expect(orders.map(({ id }) => id).sort()).toEqual(orderIds.toSorted());
      expect((await list.item(box)).purchased).toBe(sum(orders, ({ lines }) => lines[0].quantity));
      return { tillSales: orders.length };
    },
  };
}
