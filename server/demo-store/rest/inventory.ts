import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { z } from 'zod';
import { parseInput, Refusal } from '../errors';
import type { Shop } from '../shop/shop';
import { adjustStock } from '../shop/stock';

const place = { location_id: z.literal(1, 'There is no such location'), quantity: z.int() };
const adjustment = z.object({
  reason: z.string().optional(),
  items: z.array(
    z.union([
      z.strictObject({ ...place, product_id: z.int() }),
      z.strictObject({ ...place, variant_id: z.int() }),
    ]),
  ),
});

/** An adjustment has no key, so one that is sent twice counts twice. */
export function inventoryRoutes(shop: Shop): Router {
  const router = Router();

  router.post('/v3/inventory/adjustments/relative', (request, response) => {
    const { items } = parseInput(adjustment, request.body);
    shop.storage.transaction(() => {
      for (const item of items) {
        const [tracking, id] =
          'product_id' in item ? ['product', item.product_id] : ['variant', item.variant_id];
        const stock = shop.storage.stock
          .all()
          .find((each) => each.tracking === tracking && id in each.levels);
        if (!stock) throw new Refusal(422, `Item with ${tracking}_id ${id} is not tracked by ${tracking}.`);
        adjustStock(shop, stock, id, item.quantity);
      }
    });
    response.json({ transaction_id: randomUUID() });
  });

  return router;
}
