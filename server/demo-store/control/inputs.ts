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
  /** As the guest would type it over the cart's address. */
  shipTo: destination.optional(),
  billingSameAsShipping: z.boolean().optional(),
  pickup: z.boolean().optional(),
  /** Registering clears the cart's addresses. Merging gives the order another cart's id, as Persistent Cart does. */
  account: z.enum(['registers', 'mergesCart']).optional(),
});

/** The URL may be spent, or be that of the page that it led to. */
export const payment = purchase.extend({ checkoutUrl });

export const outsideOrder = purchase.extend({ lines: z.array(line).min(1) });

export const cartEdit = z.strictObject({
  checkoutUrl,
  /** A quantity of 0 removes its line. */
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
  /** Without them, all that is left for one address. */
  items: z
    .array(z.strictObject({ lineId: id, quantity }))
    .min(1)
    .optional(),
  /** The parcel's address. The order keeps its own. */
  to: destination.optional(),
});

/** With neither a quantity nor an amount, what is left of the line. An amount alone returns no unit, unless it is all. */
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
    /** A smaller amount for some units then shows only in the refund's total. */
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
  /** Makes its modifiers pick lists, which an order made through the API refuses. */
  pickList: z.boolean().optional(),
});

export const stockCount = z.strictObject({ tracking: z.enum(['product', 'variant']), level: z.int().min(0) });

export const panelChange = z
  .strictObject({
    /** Each consignment goes to its own address. */
    multiShipping: z.boolean(),
    /** When off, channel 2 answers in English. */
    greek: z.boolean(),
    /** When off, a product costs the same in every zone. */
    subtractStoreTax: z.boolean(),
    /** One customer group has a Greek zone without tax. */
    exemptGroup: z.boolean(),
    /** Greece has a zone of its own, and the catch-all zone has no tax. */
    untaxedElsewhere: z.boolean(),
    /** Four Greek postcodes, such as 82100, have a zone with lower rates. */
    islandZone: z.boolean(),
    /** When off, a cart's metafields go when it becomes an order. */
    keepsCartMetafields: z.boolean(),
    /** Prices are entered without tax, so a coupon comes off before it is added. */
    netPrices: z.boolean(),
    /** An order made through the API has no tax, unless it brings its prices. */
    automaticTax: z.boolean(),
    /** An order takes all its stock when it is shipped or completed. */
    stockAtShipment: z.boolean(),
    /** This and the next two change only what the API reports. */
    guestCheckout: z.boolean(),
    abandonedCartMail: z.boolean(),
    persistentCart: z.boolean(),
    /** An order that is read with its lines has all of them, and not only the first 50. */
    embedsAllLines: z.boolean(),
  })
  .partial();

/** It sees no hook, script or `app_only` metafield of the earlier account. */
export const newAccount = z.strictObject({
  missingScopes: z.array(z.enum(SCOPES)).default([]),
  readOnlyScopes: z.array(z.enum(SCOPES)).default([]),
  deleteOld: z.boolean().default(true),
});

export const hooksChange = z.strictObject({ active: z.boolean() });

export const faultsChange = z.strictObject({
  down: z.boolean().optional(),
  /** `reorder` sends a change's events last first, and `hold` keeps them until another mode releases them. */
  webhooks: z.enum(WEBHOOK_MODES).optional(),
  delayMs: z.int().min(0).max(60_000).optional(),
  quota: z.strictObject({ calls: z.int().min(1), seconds: z.int().min(1).max(3600) }).nullish(),
  /** They replace earlier rules. The first whose `path` is part of the call's path applies. */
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
