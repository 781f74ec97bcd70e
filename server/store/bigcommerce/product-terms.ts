import { z } from 'zod';
import { inData } from './reply-parts';
import type { RestClient } from './rest-client';

const terms = z.object({ tax_class_id: z.number(), order_quantity_maximum: z.number() });
type Terms = z.output<typeof terms>;

/**
 * The store counts a maximum over the whole order, and 0 means none. A cart has one gift card, but can have many
 * contributions, which are all the same product.
 */
export const maxQuantities = { placeholder: 0, giftCard: 1 };

const pathOf = (productId: number): string => `/v3/catalog/products/${productId}`;

export function readTerms(rest: RestClient, productId: number): Promise<Terms> {
  return rest.request({ method: 'GET', path: pathOf(productId) }, inData(terms));
}

export async function writeTerms(rest: RestClient, productId: number, body: Partial<Terms>): Promise<void> {
  await rest.request({ method: 'PUT', path: pathOf(productId), body }, z.unknown());
}
