import { z } from 'zod';
import { SCOPES } from '../rest/scopes';
import { MAX_PRICE_CENTS, MAX_QUANTITY } from '../shop/cart-lines';
import { FAULT_KINDS } from '../traffic';
import { WEBHOOK_MODES } from '../webhooks';

const id = z.int().positive();
const cents = z.int().min(0).max(MAX_PRICE_CENTS);
const quantity = z.int().min(1).max(MAX_QUANTITY);
const checkoutUrl = z.string().min(1).max(2000);
const addressPart = z.string().trim().min(1).max(255);
// Ids that the real store does not know are allowed, to try a client with them.
const statusId = z.int().min(0).max(99);

const line = z.strictObject({
  productId: id,
  variantId: id.optional(),
  quantity,
  priceCents: cents.optional(),
  options: z
    .array(z.strictObject({ optionId: id, value: z.union([z.string(), z.int()]).transform(String) }))
    .optional(),
});

const destination = z.strictObject({
  address: addressPart,
  city: addressPart,
  zip: addressPart,
  country: z.string().regex(/^[A-Z]{2}$/),
});

export const purchase = z.strictObject({
  name: z.string().trim().min(1).max(200).default('Demo Guest'),
  email: z.string().trim().min(1).max(254).default('guest@example.com'),
  message: z.string().max(2000).optional(),
  statusId: statusId.optional(),
  coupon: z.string().optional(),
  giftCertificate: z.string().optional(),
  shipTo: destination.optional(),
  billingSameAsShipping: z.boolean().optional(),
  pickup: z.boolean().optional(),
  account: z.enum(['registers', 'mergesCart']).optional(),
});

export const payment = purchase.extend({ checkoutUrl });

export const outsideOrder = purchase.extend({ lines: z.array(line).min(1) });

export const cartEdit = z.strictObject({
  checkoutUrl,
  quantities: z
    .array(
      z.strictObject({ productId: id, variantId: id.optional(), quantity: z.int().min(0).max(MAX_QUANTITY) }),
    )
    .default([]),
  add: z.array(line).default([]),
});

export const statusChange = z.strictObject({ statusId });

export const shipment = z.strictObject({
  orderId: id,
  trackingNumber: z.string().max(50).default(''),
  items: z
    .array(z.strictObject({ lineId: id, quantity }))
    .min(1)
    .optional(),
  to: destination.optional(),
});

const refundLine = z
  .strictObject({
    orderProductId: id.optional(),
    productId: id.optional(),
    quantity: quantity.optional(),
    amountCents: cents.min(1).optional(),
  })
  .refine(
    (each) => (each.orderProductId === undefined) !== (each.productId === undefined),
    'Give either orderProductId or productId',
  );

export const refund = z
  .strictObject({
    orderId: id,
    lines: z.array(refundLine).min(1).optional(),
    amountCents: cents.min(1).optional(),
    override: z.boolean().optional(),
    taxCents: cents.min(1).optional(),
  })
  .refine(
    ({ taxCents, lines, amountCents }) => !taxCents || (!lines && !amountCents),
    'A refund of tax has no lines and no other amount',
  );

export const productChange = z.strictObject({
  visible: z.boolean().optional(),
  priceCents: cents.optional(),
  inStock: z.boolean().optional(),
  pickList: z.boolean().optional(),
});

export const stockCount = z.strictObject({ tracking: z.enum(['product', 'variant']), level: z.int().min(0) });

export const panelChange = z
  .strictObject({
    multiShipping: z.boolean(),
    greek: z.boolean(),
    subtractStoreTax: z.boolean(),
    exemptGroup: z.boolean(),
    untaxedElsewhere: z.boolean(),
    islandZone: z.boolean(),
    keepsCartMetafields: z.boolean(),
    netPrices: z.boolean(),
    automaticTax: z.boolean(),
    stockAtShipment: z.boolean(),
    guestCheckout: z.boolean(),
    abandonedCartMail: z.boolean(),
    persistentCart: z.boolean(),
    embedsAllLines: z.boolean(),
  })
  .partial();

export const newAccount = z.strictObject({
  missingScopes: z.array(z.enum(SCOPES)).default([]),
  readOnlyScopes: z.array(z.enum(SCOPES)).default([]),
  deleteOld: z.boolean().default(true),
});

export const hooksChange = z.strictObject({ active: z.boolean() });

export const faultsChange = z.strictObject({
  down: z.boolean().optional(),
  webhooks: z.enum(WEBHOOK_MODES).optional(),
  delayMs: z.int().min(0).max(60_000).optional(),
  quota: z.strictObject({ calls: z.int().min(1), seconds: z.int().min(1).max(3600) }).nullish(),
  rules: z
    .array(
      z.strictObject({
        method: z.string().toUpperCase().optional(),
        path: z.string(),
        body: z.string().optional(),
        fault: z.enum(FAULT_KINDS),
        times: z.int().min(1).default(1),
      }),
    )
    .max(100)
    .optional(),
});

export const pageChange = z.strictObject({
  path: z.string(),
  removed: z.boolean().optional(),
  html: z.string().optional(),
});
