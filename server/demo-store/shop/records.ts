// What the store keeps on disk. Times are Unix seconds, as coarse as the real store's.

export type Language = 'en' | 'el';

export interface Address {
  first_name: string;
  last_name: string;
  email: string;
  company: string;
  address1: string;
  address2: string;
  city: string;
  state_or_province: string;
  postal_code: string;
  country_code: string;
  phone: string;
}

export interface ChosenOption {
  optionId: number;
  type: 'choice' | 'checkbox' | 'text';
  name: string;
  /** The typed text, or the id of the chosen value. */
  value: string;
  label: string;
}

export interface CartLine {
  id: string;
  productId: number;
  variantId: number;
  name: string;
  quantity: number;
  /** With tax; null follows the catalogue. */
  listPriceCents: number | null;
  options: ChosenOption[];
}

export interface Cart {
  id: string;
  channelId: number;
  customerId: number;
  locale: string;
  language: Language;
  lines: CartLine[];
  consignments: { id: string; address: Address; lineIds: string[] }[];
  message: string;
  coupon: string | null;
  certificateIds: number[];
  version: number;
  createdAt: number;
  updatedAt: number;
}

export interface Link {
  /** The secret in the URL. */
  id: string;
  cartId: string;
  language: Language;
  page: 'cart' | 'checkout';
  used: boolean;
  createdAt: number;
}

export interface PricedLine extends CartLine {
  sku: string;
  picture: string;
  isDigital: boolean;
  unitCents: number;
  unitNetCents: number;
  discountCents: number;
  /** The whole line, with tax and after its discount. */
  payableCents: number;
}

export interface OrderLine extends Omit<PricedLine, 'id'> {
  id: number;
  /** Its place among the order's addresses; the first when absent. */
  addressIndex?: number;
}

export interface RefundItem {
  /** Null for money returned without naming a line. */
  lineId: number | null;
  quantity: number;
  amountCents: number;
}

export interface Refund {
  id: number;
  createdAt: number;
  items: RefundItem[];
  /** How staff worked the amount out, when they did not go by items and adjustments. */
  method?: 'override' | 'tax';
}

export interface Shipment {
  id: number;
  addressIndex: number;
  /** As it was when the parcel left. */
  address: Partial<Address>;
  items: { lineId: number; quantity: number }[];
  trackingNumber: string;
  carrier: string;
  comments: string;
  createdAt: number;
}

/** An API account's scopes are fixed when it is made. */
export interface ApiAccount {
  id: number;
  missingScopes: string[];
  readOnlyScopes: string[];
}

/** It belongs to the API account that made it. */
export interface Owned {
  accountId?: number;
}

export interface StorefrontToken {
  /** The token itself. */
  id: string;
  channelIds: number[];
  expiresAt: number;
}

export interface Metafield extends Owned {
  id: number;
  namespace: string;
  key: string;
  value: string;
  permissionSet: string;
  createdAt: number;
  modifiedAt: number;
}

/** They are kept apart from their cart, which they can outlive. */
export interface CartMetafields {
  /** The cart's. */
  id: string;
  metafields: Metafield[];
}

export interface Order {
  id: number;
  /** Empty for an order that was made through the API. */
  cartId: string;
  channelId: number;
  customerId: number;
  locale: string;
  statusId: number;
  paymentMethod: 'card' | 'transfer';
  buyer: { name: string; email: string };
  message: string;
  addresses: Address[];
  /** Present when the buyer left "billing same as shipping" ticked. */
  billing?: Address;
  /** The buyer collects the goods from a shop. */
  isPickup?: boolean;
  lines: OrderLine[];
  certificateCents: number;
  refunds: Refund[];
  shipments?: Shipment[];
  metafields?: Metafield[];
  staffNotes?: string;
  externalId?: string;
  hasTakenStock?: boolean;
  createdAt: number;
  modifiedAt: number;
}

export interface Hook extends Owned {
  id: number;
  scope: string;
  destination: string;
  isActive: boolean;
  headers: Record<string, string> | null;
  createdAt: number;
  updatedAt: number;
}

export interface Certificate {
  id: number;
  code: string;
  amountCents: number;
  balanceCents: number;
  status: 'active' | 'pending' | 'disabled' | 'expired';
  to: { name: string; email: string };
  from: { name: string; email: string };
  message: string;
  template: string;
  createdAt: number;
  expiresAt: number | null;
}

export interface Coupon {
  id: number;
  code: string;
  name: string;
  amountCents: number;
  minPurchaseCents: number;
  productIds: number[];
  /** 0 is no limit. */
  maxUses: number;
  uses: number;
  enabled: boolean;
  expiresAt?: number;
  createdAt: number;
}

export interface Mail {
  id: number;
  to: string;
  subject: string;
  text: string;
  createdAt: number;
}

export interface Subscriber {
  /** The e-mail address. */
  id: string;
  channelId: number;
}

export interface PageChange {
  /** The page's path. */
  id: string;
  removed?: boolean;
  html?: string;
}

export interface ProductOverride {
  id: number;
  visible?: boolean;
  priceCents?: number;
  inStock?: boolean;
  /** Its choices that make no variants are pick lists. */
  pickList?: boolean;
}

/** A product without one has no stock tracking. */
export interface Stock {
  /** The product's. */
  id: number;
  tracking: 'product' | 'variant';
  /** By the id of the product, or of each variant. */
  levels: Record<number, number>;
}

export interface Script extends Owned {
  id: string;
  name: string;
  html: string;
  location: 'head' | 'footer';
  visibility: 'storefront' | 'all_pages' | 'checkout' | 'order_confirmation';
  channelId: number;
  consentCategory: string;
  /** Whether it goes when its API account is deleted. */
  autoUninstall?: boolean;
  enabled: boolean;
}

/** What a merchant sets in the control panel. */
export interface Panel {
  multiShipping: boolean;
  /** Whether the Greek channel answers in Greek. */
  greek: boolean;
  subtractStoreTax: boolean;
  /** Adds a zone without tax in Greece, for one customer group. */
  exemptGroup: boolean;
  /** Gives Greece a zone of its own, and the rest of the world no tax. */
  untaxedElsewhere: boolean;
  /** Gives some Greek postcodes a zone with lower rates. */
  islandZone: boolean;
  /** Whether a cart's metafields can be read once it has become an order. BigCommerce's docs say both. */
  keepsCartMetafields: boolean;
  /** Prices are entered without tax, so a coupon comes off before the tax is added. */
  netPrices: boolean;
  /** A tax service works the tax out, and never sees an order that is made through the API. */
  automaticTax: boolean;
  /** Stock is taken when an order is shipped or completed, and not when it is placed. */
  stockAtShipment: boolean;
  guestCheckout: boolean;
  abandonedCartMail: boolean;
  persistentCart: boolean;
  /** Whether an order that is read with its lines has more than the first 50. BigCommerce's docs do not say. */
  embedsAllLines: boolean;
}
