import { Router } from 'express';
import { z } from 'zod';
import { product } from '../catalogue/define';
import type { DemoOption, DemoProduct } from '../catalogue/types';
import { found, parseInput, Refusal } from '../errors';
import { toCents } from '../shop/money';
import { findProduct, visibleProducts } from '../shop/products';
import type { Shop } from '../shop/shop';
import { TAX_CLASS_IDS } from '../shop/tax';
import { type Json, paging, v3Item, v3List } from './format';

const FIRST_CREATED_ID = 300_000;

const productChange = z.object({
  tax_class_id: z
    .int()
    .refine((id) => TAX_CLASS_IDS.some(([, known]) => known === id), 'There is no such tax class')
    .optional(),
  order_quantity_maximum: z.int().min(0).optional(),
});
const newProduct = productChange.extend({
  name: z.string().min(1).max(250),
  sku: z.string().min(1),
  description: z.string().default(''),
  type: z.literal('digital'),
  weight: z.number(),
  price: z.number().min(0).transform(toCents),
});
const newModifier = z.object({
  type: z.literal('text'),
  display_name: z.string().min(1),
  required: z.boolean(),
});
const assignments = z.array(z.object({ product_id: z.int(), channel_id: z.int().min(1).max(2) }));

function changed(before: DemoProduct, change: z.infer<typeof productChange>): DemoProduct {
  return {
    ...before,
    taxClass: TAX_CLASS_IDS.find(([, id]) => id === change.tax_class_id)?.[0] ?? before.taxClass,
    maxQuantity: change.order_quantity_maximum ?? before.maxQuantity,
  };
}

const productJson = ({ id, sku, name, taxClass, maxQuantity }: DemoProduct): Json => ({
  id,
  sku,
  name: name.en,
  tax_class_id: TAX_CLASS_IDS.find(([each]) => each === taxClass)?.[1],
  order_quantity_maximum: maxQuantity ?? 0,
});
const modifierJson = ({ id, type, name, required }: DemoOption): Json => ({
  id,
  type,
  display_name: name.en,
  required,
});

/** As much of the catalogue API as creating a digital product with text modifiers takes. */
export function catalogRoutes(shop: Shop): Router {
  const { storage } = shop;
  const router = Router();
  const createdProduct = (id: string): DemoProduct =>
    found(storage.createdProducts.get(Number(id)), 'product');

  router.get('/v3/catalog/products', (request, response) => {
    const query = parseInput(paging.extend({ sku: z.string().optional() }), request.query);
    response.json(
      v3List(
        visibleProducts(shop)
          .filter(({ sku }) => sku === (query.sku ?? sku))
          .map(productJson),
        query,
      ),
    );
  });

  router.post('/v3/catalog/products', (request, response) => {
    const { name, sku, description, price, ...change } = parseInput(newProduct, request.body);
    if (visibleProducts(shop).some((each) => each.sku === sku || each.name.en === name))
      throw new Refusal(409, 'A product with this name or SKU exists.');
    const id = FIRST_CREATED_ID + storage.nextId('product');
    const copy: [string, string] = [name, description];
    const made = product(id, 'money-bag', price, null, 0, {
      en: copy,
      el: copy,
      sku,
      type: 'Digital',
      taxClass: 'standard',
    });
    response.json(v3Item(productJson(storage.createdProducts.put(changed(made, change)))));
  });

  router.put('/v3/catalog/products/channel-assignments', (request, response) => {
    for (const { product_id: id } of parseInput(assignments, request.body))
      found(findProduct(shop, id), 'product');
    response.status(204).end();
  });

  router.get('/v3/catalog/products/:id', (request, response) => {
    const known = found(findProduct(shop, Number(request.params.id)), 'product');
    const tracking = storage.stock.get(known.id)?.tracking ?? 'none';
    response.json(v3Item({ ...productJson(known), inventory_tracking: tracking }));
  });

  router.put('/v3/catalog/products/:id', (request, response) => {
    const after = changed(createdProduct(request.params.id), parseInput(productChange, request.body));
    response.json(v3Item(productJson(storage.createdProducts.put(after))));
  });

  router.get('/v3/catalog/products/:id/modifiers', (request, response) => {
    response.json(
      v3List(createdProduct(request.params.id).options.map(modifierJson), parseInput(paging, request.query)),
    );
  });

  router.post('/v3/catalog/products/:id/modifiers', (request, response) => {
    const made = createdProduct(request.params.id);
    const { display_name: name, required } = parseInput(newModifier, request.body);
    const id = made.id * 10 + made.options.length + 1;
    const option: DemoOption = { id, type: 'text', name: { en: name, el: name }, required, maxLength: 255 };
    storage.createdProducts.put({ ...made, options: [...made.options, option] });
    response.json(v3Item(modifierJson(option)));
  });

  return router;
}
