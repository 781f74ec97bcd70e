import { z } from 'zod';
import type { CurrentLine } from '../store';
import { toLineItem } from './carts';
import { decodeLine, encodeLine } from './money-lines';
import { decimalCents, inData } from './reply-parts';
import type { RestClient } from './rest-client';
import type { StoreProducts } from './settings';

// A choice has its value's id in `valueId`, and a text option its text in `value`.
const option = z
  .object({ nameId: z.number(), value: z.coerce.string(), valueId: z.number().nullish() })
  .transform(({ nameId, value, valueId }) => ({
    optionId: nameId,
    value: valueId ? String(valueId) : value,
  }));

const line = z
  .object({
    id: z.string(),
    product_id: z.number(),
    variant_id: z.number().nullish(),
    quantity: z.number(),
    list_price: decimalCents,
    options: z.array(option).default([]),
  })
  .transform(({ product_id, variant_id, list_price, ...same }) => ({
    ...same,
    productId: product_id,
    variantId: variant_id ?? null,
    unitCents: list_price,
  }));

const lines = z.array(line).default([]);
const cart = z.object({ line_items: z.object({ physical_items: lines, digital_items: lines }) });

export async function readCartLines(
  rest: RestClient,
  products: StoreProducts,
  cartId: string,
): Promise<CurrentLine[] | null> {
  const query = { include: 'line_items.physical_items.options,line_items.digital_items.options' };
  const found = await rest.requestUnlessMissing(
    { method: 'GET', path: `/v3/carts/${cartId}`, query },
    inData(cart),
  );
  return (
    found && Object.values(found.line_items).flatMap((kind) => kind.map((each) => decodeLine(products, each)))
  );
}

export async function setCartQuantity(
  rest: RestClient,
  products: StoreProducts,
  cartId: string,
  [current, quantity]: [CurrentLine, number],
): Promise<void> {
  const path = `/v3/carts/${cartId}/items/${current.id}`;
  // A line of money is sent with its price again, or it might fall back to the catalogue's.
  const item = encodeLine(products, { ...current, amountCents: current.unitCents, name: '' });
  const body = { line_item: { ...toLineItem({ ...item, quantity }), name: undefined } };
  await rest.requestUnlessMissing(
    quantity > 0 ? { method: 'PUT', path, body } : { method: 'DELETE', path },
    z.unknown(),
  );
}
