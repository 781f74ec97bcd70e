import { Router } from 'express';
import { z } from 'zod';
import { found, parseInput } from '../errors';
import type { Order, Shipment } from '../shop/records';
import { shipOrder } from '../shop/shipments';
import type { Shop } from '../shop/shop';
import type { Webhooks } from '../webhooks';
import { paging, sendV2List, v2Date, type Json } from './format';
import { addressId, addressJson, billingAddress } from './order-json';

// A few of the codes that the real store takes. As there, a carrier's name is not one.
const CARRIERS = ['', 'acscourier', 'elta-courier', 'taxydromiki', 'dhl', 'ups', 'fedex'];

const newShipment = z.object({
  order_address_id: z.int(),
  items: z.array(z.object({ order_product_id: z.int(), quantity: z.int().min(1) })),
  tracking_number: z.string().max(50).default(''),
  tracking_carrier: z.enum(CARRIERS).default(''),
  shipping_provider: z.enum(['', 'ups', 'fedex', 'usps', 'royalmail']).optional(),
  comments: z.string().max(65_535).default(''),
});

function shipmentJson(order: Order, shipment: Shipment): Json {
  const { carrier, trackingNumber } = shipment;
  return {
    id: shipment.id,
    order_id: order.id,
    order_address_id: addressId(order, shipment.addressIndex),
    date_created: v2Date(shipment.createdAt),
    tracking_number: trackingNumber,
    tracking_carrier: carrier,
    tracking_link: '',
    generated_tracking_link:
      carrier &&
      trackingNumber &&
      `https://tracking.example/${carrier}/${encodeURIComponent(trackingNumber)}`,
    shipping_method: 'Free Shipping',
    shipping_provider: '',
    comments: shipment.comments,
    billing_address: billingAddress(order),
    shipping_address: addressJson(shipment.address),
    items: shipment.items.map(({ lineId, quantity }) => ({
      order_product_id: lineId,
      product_id: order.lines.find(({ id }) => id === lineId)?.productId,
      quantity,
    })),
  };
}

export function shipmentRoutes(shop: Shop, webhooks: Webhooks): Router {
  const router = Router();
  const orderOf = (id: string): Order => found(shop.storage.orders.get(Number(id)), 'order');

  router.get('/v2/orders/:id/shipments', (request, response) => {
    const order = orderOf(request.params.id);
    sendV2List(response, order.shipments ?? [], parseInput(paging, request.query, 400), (shipment) =>
      shipmentJson(order, shipment),
    );
  });

  router.post('/v2/orders/:id/shipments', (request, response) => {
    const before = orderOf(request.params.id);
    const input = parseInput(newShipment, request.body, 400);
    const { order, events, shipment } = shipOrder(shop, before, {
      addressIndex: input.order_address_id - addressId(before),
      items: input.items.map((item) => ({ lineId: item.order_product_id, quantity: item.quantity })),
      trackingNumber: input.tracking_number,
      carrier: input.tracking_carrier,
      comments: input.comments,
    });
    void webhooks.publish(events);
    response.status(201).json(shipmentJson(order, shipment));
  });

  return router;
}
