import { Router } from 'express';
import { z } from 'zod';
import { found, parseInput, Refusal } from '../errors';
import type { Metafield, Order } from '../shop/records';
import type { Shop } from '../shop/shop';
import { paging, v3Date, v3Item, v3List, type Json } from './format';

const MAX_PER_ORDER = 250;

const metafieldInput = z
  .object({
    namespace: z.string().min(1).max(64),
    key: z.string().min(1).max(64),
    value: z.string().min(1).max(65_535),
    permission_set: z.enum(['app_only', 'read', 'write', 'read_and_sf_access', 'write_and_sf_access']),
  })
  .transform(({ permission_set: permissionSet, ...fields }) => ({ ...fields, permissionSet }));

const metafieldQuery = paging.extend({ namespace: z.string().optional(), key: z.string().optional() });

function metafieldJson(order: Order, { permissionSet, createdAt, modifiedAt, ...fields }: Metafield): Json {
  return {
    ...fields,
    permission_set: permissionSet,
    resource_type: 'order',
    resource_id: order.id,
    date_created: v3Date(createdAt),
    date_modified: v3Date(modifiedAt),
  };
}

/** A metafield changes neither the order's date nor its status, and sends no order event. */
export function metafieldRoutes({ storage, time }: Shop): Router {
  const router = Router();
  const orderOf = (id: string): Order => found(storage.orders.get(Number(id)), 'order');

  function save(order: Order, metafield: Metafield): Json {
    const others = (order.metafields ?? []).filter(({ id }) => id !== metafield.id);
    if (others.some(({ namespace, key }) => namespace === metafield.namespace && key === metafield.key))
      throw new Refusal(409, 'A metafield with this namespace and key already exists.');
    if (others.length >= MAX_PER_ORDER) throw new Refusal(422, 'The order has too many metafields.');
    storage.orders.put({ ...order, metafields: [...others, metafield].sort((a, b) => a.id - b.id) });
    return v3Item(metafieldJson(order, metafield));
  }

  router.get('/v3/orders/:id/metafields', (request, response) => {
    const order = orderOf(request.params.id);
    const query = parseInput(metafieldQuery, request.query);
    const matches = (order.metafields ?? [])
      .filter(
        ({ namespace, key }) => (query.namespace ?? namespace) === namespace && (query.key ?? key) === key,
      )
      .map((metafield) => metafieldJson(order, metafield));
    response.json(v3List(matches, query));
  });

  router.post('/v3/orders/:id/metafields', (request, response) => {
    const input = parseInput(metafieldInput, request.body);
    const id = storage.nextId('metafield');
    response.json(save(orderOf(request.params.id), { ...input, id, createdAt: time(), modifiedAt: time() }));
  });

  router.put('/v3/orders/:id/metafields/:metafieldId', (request, response) => {
    const order = orderOf(request.params.id);
    const before = found(
      order.metafields?.find(({ id }) => id === Number(request.params.metafieldId)),
      'metafield',
    );
    response.json(
      save(order, { ...before, ...parseInput(metafieldInput, request.body), modifiedAt: time() }),
    );
  });

  return router;
}
