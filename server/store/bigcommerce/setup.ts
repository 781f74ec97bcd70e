import { z } from 'zod';
import type { Clock } from '#server/platform/clock';
import { allV3Rows } from './paging';
import { maxQuantities, readTerms, writeTerms } from './product-terms';
import { inData, v3List } from './reply-parts';
import { RestClient } from './rest-client';
import { channelIdsOf, type StoreConnection, type StoreProducts } from './settings';
import { findUntaxedClassId, readTaxedClassIds } from './tax';

const products = '/v3/catalog/products';
const created = inData(z.object({ id: z.number() })).transform(({ id }) => id);

const placeholder = {
  sku: 'REGISTRY-CONTRIBUTION',
  name: 'Registry contribution · Συμμετοχή σε δώρο λίστας',
  description: 'Bought only through a gift registry. Αγοράζεται μόνο μέσα από λίστα δώρων.',
};
const giftCard = { ...placeholder, sku: 'REGISTRY-GIFT-CARD', name: 'Registry gift card · Δωροκάρτα λίστας' };

async function ensureProduct(rest: RestClient, product: typeof placeholder): Promise<number> {
  const { rows } = await rest.request(
    { method: 'GET', path: products, query: { sku: product.sku } },
    v3List(z.object({ id: z.number(), sku: z.string() })),
  );
  const existing = rows.find(({ sku }) => sku === product.sku);
  const body = {
    ...product,
    type: 'digital',
    weight: 0,
    price: 0,
    availability: 'available',
    inventory_tracking: 'none',
  };
  return existing?.id ?? rest.request({ method: 'POST', path: products, body }, created);
}

async function ensureTextOption(rest: RestClient, productId: number, name: string): Promise<number> {
  const path = `${products}/${productId}/modifiers`;
  const options = await allV3Rows(rest, path, z.object({ id: z.number(), display_name: z.string() }));
  const existing = options.find((option) => option.display_name === name);
  return (
    existing?.id ??
    rest.request(
      { method: 'POST', path, body: { type: 'text', display_name: name, required: true } },
      created,
    )
  );
}

/** An untaxed class that the merchant chose is kept. If the store has none, `store:check` says so. */
async function ensureTerms(rest: RestClient, productId: number, maxQuantity: number): Promise<void> {
  const { tax_class_id: classId } = await readTerms(rest, productId);
  const taxed = await readTaxedClassIds(rest);
  const isChosen = classId !== 0 && !taxed.has(classId);
  await writeTerms(rest, productId, {
    tax_class_id: isChosen ? classId : await findUntaxedClassId(rest, taxed),
    order_quantity_maximum: maxQuantity,
  });
}

/** Creates what is missing of the two products that carry money, so a run that was cut short can be repeated. */
export async function setUpStore(
  connection: StoreConnection,
  clock: Clock,
): Promise<Pick<StoreProducts, 'placeholder' | 'giftCardIds'>> {
  const rest = new RestClient(connection, clock);
  const productId = await ensureProduct(rest, placeholder);
  const productOptionId = await ensureTextOption(rest, productId, 'Product');
  const variantOptionId = await ensureTextOption(rest, productId, 'Variant');
  const giftCardId = await ensureProduct(rest, giftCard);
  await ensureTerms(rest, productId, maxQuantities.placeholder);
  await ensureTerms(rest, giftCardId, maxQuantities.giftCard);
  const body = channelIdsOf(connection).flatMap((channelId) =>
    [productId, giftCardId].map((id) => ({ product_id: id, channel_id: channelId })),
  );
  await rest.request({ method: 'PUT', path: `${products}/channel-assignments`, body }, z.unknown());
  return { placeholder: { productId, productOptionId, variantOptionId }, giftCardIds: [giftCardId] };
}
