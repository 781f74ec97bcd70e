import { expect } from 'vitest';
import { bodyOf, goods, plainProducts } from './steps';

/** An order with more lines than come with it, whose last is refunded at once. */
export async function largeOrder(server, store, list) {
  const isFree = ({ id }) => !Object.values(goods).includes(id);
  const products = (await plainProducts(server, 150)).filter(isFree).slice(-120);
  const lines = [];
  for (const { id } of products) lines.push({ itemId: (await list.add({ productId: id })).id });
  const { checkoutUrl } = bodyOf(await list.checkout(lines), 201);
  return {
    async payAndRefundOne() {
      const { orderId } = await store.control('post', '/pay', { checkoutUrl });
      await store.control('post', '/refund', { orderId, lines: [{ productId: products.at(-1).id }] });
    },
    async expectStoreToAgree() {
      const given = (await list.items()).filter(({ purchased }) => purchased > 0);
      expect(given.map(({ id }) => id).sort()).toEqual(
        lines
          .slice(0, 119)
          .map(({ itemId }) => itemId)
          .sort(),
      );
      return { largeOrderLines: lines.length };
    },
  };
}
