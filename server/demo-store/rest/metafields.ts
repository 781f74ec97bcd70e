import { Router } from 'express';
import { z } from 'zod';
import { found, parseInput, Refusal } from '../errors';
import { accountOf, isOwn } from '../shop/accounts';
import { findCart } from '../shop/carts';
import type { Metafield } from '../shop/records';
import type { Shop } from '../shop/shop';
import { paging, v3Date, v3Item, v3List, type Json } from './format';

/** An order or a cart, with its metafields. */
interface Resource {
  type: 'order' | 'cart';
  id: number | string;
  metafields: Metafield[];
  keep(metafields: Metafield[]): void;
}

const MOST = { order: 250, cart: 10 };

const metafieldInput = z
  .object({
    namespace: z.string().min(1).max(64),
    key: z.string().min(1).max(64),
    value: z.string().min(1).max(65_535),
    permission_set: z.enum(['app_only', 'read', 'write', 'read_and_sf_access', 'write_and_sf_access']),
  })
  .transform(({ permission_set: permissionSet, ...fields }) => ({ ...fields, permissionSet }));

const metafieldQuery = paging.extend({ namespace: z.string().optional(), key: z.string().optional() });

function metafieldJson({ type, id }: Resource, metafield: Metafield): Json {
  const { namespace, key, value, permissionSet, createdAt, modifiedAt } = metafield;
  return {
    id: metafield.id,
    namespace,
    key,
    value,
    permission_set: permissionSet,
    resource_type: type,
    resource_id: id,
    date_created: v3Date(createdAt),
    date_modified: v3Date(modifiedAt),
  };
}

function orderOf({ storage }: Shop, id: string): Resource {
  const order = found(storage.orders.get(Number(id)), 'order');
  const keep = (metafields: Metafield[]): void => void storage.orders.put({ ...order, metafields });
  return { type: 'order', id: order.id, metafields: order.metafields ?? [], keep };
}

function cartOf(shop: Shop, id: string): Resource {
  const { cartMetafields } = shop.storage;
  const kept = cartMetafields.get(id);
  found(kept ?? findCart(shop, id), 'cart');
  const keep = (metafields: Metafield[]): void => void cartMetafields.put({ id, metafields });
  return { type: 'cart', id, metafields: kept?.metafields ?? [], keep };
}

const ownerAndName = ({ accountId = 0, namespace, key }: Metafield): string =>
  JSON.stringify([accountId, namespace, key]);

function save(resource: Resource, metafield: Metafield): Json {
  const others = resource.metafields.filter(({ id }) => id !== metafield.id);
  if (others.some((other) => ownerAndName(other) === ownerAndName(metafield)))
    throw new Refusal(409, 'A metafield with this namespace and key already exists.');
  if (others.length >= MOST[resource.type])
    throw new Refusal(422, `The ${resource.type} has too many metafields.`);
  resource.keep([...others, metafield].sort((a, b) => a.id - b.id));
  return v3Item(metafieldJson(resource, metafield));
}

/** A metafield changes neither an order's date nor its status, and sends no order event. */
export function metafieldRoutes(shop: Shop): Router {
  const router = Router();
  const { storage, time } = shop;

  for (const [kind, resourceOf] of [
    ['orders', orderOf],
    ['carts', cartOf],
  ] as const) {
    router.get(`/v3/${kind}/:id/metafields`, (request, response) => {
      const resource = resourceOf(shop, request.params.id);
      const query = parseInput(metafieldQuery, request.query);
      const matches = resource.metafields
        .filter((metafield) => isOwn(shop, metafield) || metafield.permissionSet !== 'app_only')
        .filter(
          ({ namespace, key }) => (query.namespace ?? namespace) === namespace && (query.key ?? key) === key,
        )
        .map((metafield) => metafieldJson(resource, metafield));
      response.json(v3List(matches, query));
    });

    router.post(`/v3/${kind}/:id/metafields`, (request, response) => {
      const input = parseInput(metafieldInput, request.body);
      const made = {
        id: storage.nextId('metafield'),
        accountId: accountOf(shop).id,
        createdAt: time(),
        modifiedAt: time(),
      };
      response.json(save(resourceOf(shop, request.params.id), { ...input, ...made }));
    });

    router.put(`/v3/${kind}/:id/metafields/:metafieldId`, (request, response) => {
      const resource = resourceOf(shop, request.params.id);
      const before = found(
        resource.metafields.find(({ id }) => id === Number(request.params.metafieldId)),
        'metafield',
      );
      if (!isOwn(shop, before) && !before.permissionSet.startsWith('write'))
        throw new Refusal(403, 'The metafield belongs to another API account.');
      response.json(
        save(resource, { ...before, ...parseInput(metafieldInput, request.body), modifiedAt: time() }),
      );
    });
  }

  return router;
}
