import { type Request, Router } from 'express';
import { z } from 'zod';
import { found, parseInput } from '../errors';
import type { Order } from '../shop/records';
import { panelOf, type Shop } from '../shop/shop';
import { consignmentsJson } from './consignment-json';
import { dateInput, type Json, paging, sendV2List, v3List } from './format';
import { apiUrlOf, orderJson, orderProductJson, shippingAddressesJson } from './order-json';
import { refundJson } from './refund-json';

const includes = z.object({
  include: z.string().default(''),
  consignment_structure: z.literal('object').optional(),
});

const refundQuery = paging.extend({ 'created:min': dateInput.default(-Infinity) });

const orderQuery = paging.extend({
  cart_id: z.string().optional(),
  external_order_id: z.string().optional(),
  status_id: z.coerce.number().int().optional(),
  channel_id: z.coerce.number().int().optional(),
  min_id: z.coerce.number().int().default(0),
  max_id: z.coerce.number().int().default(Infinity),
  min_date_modified: dateInput.default(-Infinity),
  max_date_modified: dateInput.default(Infinity),
  sort: z
    .string()
    .regex(/^(id|date_created|date_modified)(:asc|:desc)?$/)
    .default('id'),
});

function listOrders(shop: Shop, query: z.infer<typeof orderQuery>): Order[] {
  const orders = shop.storage.orders
    .all()
    .filter((order) => (query.cart_id ?? order.cartId) === order.cartId)
    .filter((order) => order.id >= query.min_id && order.id <= query.max_id)
    .filter((order) => (query.external_order_id ?? order.externalId) === order.externalId)
    .filter((order) => (query.status_id ?? order.statusId) === order.statusId)
    .filter((order) => (query.channel_id ?? order.channelId) === order.channelId)
    .filter(
      (order) => order.modifiedAt >= query.min_date_modified && order.modifiedAt <= query.max_date_modified,
    );
  if (query.sort.startsWith('date_created')) orders.sort((a, b) => a.createdAt - b.createdAt);
  if (query.sort.startsWith('date_modified')) orders.sort((a, b) => a.modifiedAt - b.modifiedAt);
  return query.sort.endsWith(':desc') ? orders.reverse() : orders;
}

export function orderRoutes(shop: Shop): Router {
  const router = Router();
  const apiUrl = apiUrlOf(shop);
  const orderOf = (id: string): Order => found(shop.storage.orders.get(Number(id)), 'order');

  function jsonFor({ query }: Request, order: Order): Json {
    const { include, consignment_structure: structure } = parseInput(includes, query, 400);
    const json = orderJson(order, apiUrl);
    if (!include.split(',').includes('consignments.line_items')) return json;
    const consignments = consignmentsJson(order, panelOf(shop).embedsAllLines);
    // Without the structure, the real store answers in an older shape.
    return { ...json, consignments: structure ? consignments : [consignments] };
  }

  router.get('/v2/orders', (request, response) => {
    const query = parseInput(orderQuery, request.query, 400);
    sendV2List(response, listOrders(shop, query), query, (order) => jsonFor(request, order));
  });

  router.get('/v2/orders/:id', (request, response) => {
    response.json(jsonFor(request, orderOf(request.params.id)));
  });

  router.get('/v2/orders/:id/products', (request, response) => {
    const order = orderOf(request.params.id);
    sendV2List(response, order.lines, parseInput(paging, request.query, 400), (line) =>
      orderProductJson(order, line),
    );
  });

  router.get('/v2/orders/:id/shipping_addresses', (request, response) => {
    const addresses = shippingAddressesJson(orderOf(request.params.id));
    sendV2List(response, addresses, parseInput(paging, request.query, 400), (address) => address);
  });

  router.get('/v3/orders/payment_actions/refunds', (request, response) => {
    const query = parseInput(refundQuery, request.query);
    const refunds = shop.storage.orders
      .all()
      .flatMap((order) => order.refunds.map((refund) => ({ order, refund })))
      .filter(({ refund }) => refund.createdAt >= query['created:min'])
      .sort((a, b) => a.refund.id - b.refund.id);
    response.json(
      v3List(
        refunds.map(({ order, refund }) => refundJson(order, refund)),
        query,
      ),
    );
  });

  router.get('/v3/orders/:id/payment_actions/refunds', (request, response) => {
    const order = orderOf(request.params.id);
    const refunds = order.refunds.map((refund) => refundJson(order, refund));
    response.json(v3List(refunds, parseInput(paging, request.query)));
  });

  return router;
}
