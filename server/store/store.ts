import type { Address } from '#shared/contracts/address';
import type { Brand, NavigationPage, Product, ProductDetails } from '#shared/contracts/catalog';
import type { ContentPage, Post } from '#shared/contracts/content';
import type { Language } from '#shared/languages';
import type { ProductSort } from '#shared/vocabulary';

export interface StoreCategory {
  id: number;
  name: string;
  path: string;
  children: StoreCategory[];
}

export type StorePage = Omit<ContentPage, 'eventType' | 'children'>;

export interface PageIndex {
  pages: NavigationPage[];
  blogPath: string | null;
}

export interface FoundPosts {
  posts: Post[];
  next: string | null;
}

/** A part of one country that lies in a tax zone. With no region and no postcodes, it is the whole country. */
export interface TaxArea {
  zoneId: number;
  rate: number;
  country: string;
  regions: string[];
  postcodes: string[];
}

/** Standard rates in hundredths of a percent, by lower-cased region code. */
export interface TaxRates {
  /** The rate in the catalogue's prices. */
  defaultRate: number;
  /** For an address in none of the regions. */
  elsewhereRate: number;
  /** The merchant enters prices without tax, so a coupon comes off before the tax is added. */
  hasNetPrices: boolean;
  byRegion: Record<string, number>;
  areas: TaxArea[];
}

export interface ProductSearch {
  text?: string;
  /** Never empty: the store refuses a search without a filter. Subcategories are included. */
  categoryIds: number[];
  brandIds?: number[];
  /** The store may compare these with the net price or with the gross one. */
  minPriceCents?: number;
  maxPriceCents?: number;
  sort: Exclude<ProductSort, 'brand-asc' | 'brand-desc'> | 'relevance' | 'name';
}

export interface FoundProducts {
  products: (Product & { brandId: number | null })[];
  total: number | null;
  next: string | null;
}

/** Enough to list a product that needs no options. `variantId` is then its only variant. */
export type ProductSummary = Product & { variantId: number | null };

export interface OfferRef {
  productId: number;
  variantId: number | null;
}

/** One variant of a product as the store sells it now. */
export interface Offer extends Pick<
  Product,
  'sku' | 'name' | 'type' | 'url' | 'brandName' | 'primaryImage' | 'inStock'
> {
  priceCents: number;
  netPriceCents: number;
  categoryIds: number[];
}

export interface CartRecipient extends Address {
  firstName: string;
  lastName: string;
  company: string | null;
  email: string;
}

export interface ChosenProduct extends OfferRef {
  options: { optionId: number; value: number | string }[];
}

/** A product at the store's own price. */
interface ProductLine extends ChosenProduct {
  kind: 'product';
  quantity: number;
  shipTo?: CartRecipient;
  /** Where a checkout takes only one address, a bulky line's is the one. */
  isBulky?: boolean;
  /** What a unit was quoted at, with tax and without. A cart is priced by the store, but a paid order by this. */
  quoted?: { priceCents: number; netPriceCents: number };
}

interface ExactAmount {
  amountCents: number;
  /** What the guest reads on the line. */
  name: string;
}

/** Money toward the product that `productId` and `variantId` name. */
interface ContributionLine extends OfferRef, ExactAmount {
  kind: 'contribution';
  /** Counts from 1, and tells one cart's contributions toward the same variant apart. */
  ordinal: number;
}

interface GiftCardLine extends ChosenProduct, ExactAmount {
  kind: 'giftCard';
}

export type StoreCartLine = ProductLine | ContributionLine | GiftCardLine;

/** Each works once. */
export interface CartLinks {
  cartUrl: string;
  checkoutUrl: string;
}

export interface StoreCart extends CartLinks {
  id: string;
  /** The cart stands, but the store would not take its delivery address. */
  addressRefused: boolean;
  lineIds: string[];
}

/** What tells which gift a line of a cart or an order is for. On a contribution, `productId` and `variantId` name the product that the money is for. */
export interface LineIdentity extends OfferRef {
  kind: StoreCartLine['kind'];
  /** A contribution's, as it was in the cart. It is 1 on other lines. */
  ordinal: number;
  options: { optionId: number; value: string }[];
}

/** A line of a cart as it is now, after whatever the guest has done to it. */
export interface CurrentLine extends LineIdentity {
  id: string;
  quantity: number;
  unitCents: number;
}

export interface ShippingAddress extends Pick<Address, 'address' | 'city' | 'zip' | 'country'> {
  name: string;
  company: string;
  email: string;
}

export type PaymentStatus = 'paid' | 'awaitingPayment' | 'unfinished' | 'undone';

export interface OrderLine extends LineIdentity {
  id: number;
  name: string;
  quantity: number;
  quantityRefunded: number;
  quantityShipped: number;
  /** With tax, after all discounts. */
  totalCents: number;
  /** The tax within that. Null when the store does not say. */
  taxCents: number | null;
  /** Where the order really sends it, which the guest may have changed. Null when there is nothing to ship. */
  shipTo: ShippingAddress | null;
  /** The buyer collects it from a shop. */
  isPickup: boolean;
}

export interface Refund {
  /** Absent from one that a person told us of. */
  createdAt?: string;
  /** All that went back to the buyer. */
  totalCents: number;
  /** Without an amount, a line's units go back at their price, less what the shop kept of it. */
  lines: { lineId: number; quantity: number; amountCents: number | null; keptCents?: number }[];
  /** The part of the total that the lines account for, when the store's record shows it. */
  linesCents?: number;
  /** Tax that was given back on its own. */
  taxOnlyCents?: number;
  /** What was given back without naming a line. Shipping and fees are left out. */
  orderLevelCents: number;
}

export interface OrderChange {
  id: number;
  cartId: string | null;
  /** What `createPaidOrder` was given, or another system's mark. */
  reference: string | null;
  statusId: number;
  /** Null for a status that we do not know. */
  paymentStatus: PaymentStatus | null;
  /** It is unfinished, and no payment is on its way. */
  isDeclined: boolean;
  /** With tax, delivery and discounts. */
  totalCents: number;
  modifiedAt: string;
  /** Times are whole seconds, so only this tells two changes within one second apart. */
  version: string;
}

export interface StoreOrder extends OrderChange {
  /** What the order's status says of refunds. Staff can set it by hand, with no refund record. */
  markedRefunded: 'partly' | 'fully' | null;
  /** A disputed order is undone, but can become paid again. */
  isDisputed: boolean;
  staffNotes: string;
  currency: string;
  placedAt: string;
  /** The part of the total that gift cards or store credit paid, for which the store took no money. */
  cardCents: number;
  buyer: { name: string; email: string; message: string; hasAccount: boolean };
  lines: OrderLine[];
}

export interface ListedOrder extends OrderChange {
  /** Null when the list did not hold all of it. */
  whole: StoreOrder | null;
}

export interface ListedRefund {
  id: number;
  orderId: number;
  createdAt: string;
}

/** Only an event about its creation can name the cart. */
export interface OrderEvent extends Pick<OrderChange, 'id' | 'cartId'> {
  about: 'creation' | 'refund' | 'change';
}

export interface CartEdit {
  cartId: string;
  lineId: string;
  isAdded: boolean;
}

/** A sale that was paid outside the store's checkout. */
export interface PaidOrder {
  reference: string;
  giverName: string;
  message: string;
  staffNotes: string;
  mark: string;
  lines: StoreCartLine[];
  /** Nobody is asked for an address at a till, so the order is billed to the shop's. */
  shop: { address: Address | null; email: string };
  /** The giver leaves with the goods, so no line goes to its `shipTo`. */
  isTakenAway: boolean;
}

export interface Shipment {
  /** Unique within its order. */
  id: number;
  /** Null for one that staff made by hand at the store. */
  deliveryId: string | null;
  shipTo: ShippingAddress | null;
  lines: { lineId: number; quantity: number }[];
  carrier: string | null;
  trackingNumber: string | null;
  trackingUrl: string | null;
  shippedAt: string;
}

/** It has no tracking number, because the buyer can see the shipment and could follow the parcel to the owner's door. */
export interface NewShipment extends Pick<Shipment, 'lines' | 'carrier'> {
  deliveryId: string;
}

export type UnitsByLine = Record<number, number>;

export interface RestockLine extends OfferRef {
  lineId: number;
  /** In all, with those of earlier calls. */
  units: number;
  /** Those that were exchanged when putting them back was left to staff. */
  unitsLeftToStaff: number;
}

/** The caller's memory of how an attempt to add stock ended, for when the store could not be told. */
export interface RestockLog {
  remember(attemptId: string, wasAdded: boolean): Promise<void>;
  recall(attemptId: string): Promise<boolean | undefined>;
  /** These units may not be back in stock, and will not be sent again. */
  leaveToPerson(attempt: { id: string; lineId: number; units: number }): Promise<void>;
}

/** A fixed amount off the named products, for one order. */
export interface NewCoupon {
  code: string;
  name: string;
  /** With tax or without, as the store's prices are entered. */
  amountCents: number;
  minPurchaseCents: number;
  productIds: number[];
  expiresAt: string;
}

export interface Certificate {
  amountCents: number;
  balanceCents: number;
}

export interface NewCertificate {
  code: string;
  amountCents: number;
  to: { name: string; email: string };
  from: { name: string; email: string };
}

export const webhookSecretHeader = 'x-doro-webhook-secret';

/** What is known of a store without calling it. */
interface StoreTraits {
  /** New gift-card items use the first. */
  giftCardProductIds: number[];
  /** Bulky goods, which go to a list's equipment address. */
  equipmentCategoryIds: number[];
  /** Where the store's pictures come from, as sources of a content security policy. */
  imageSources: string[];
  /** Where a checkout's link may lead, in the content policy's terms. */
  checkoutSource: string;
  /** True for a product that only carries money. Bought by the unit, it would take money and issue nothing. */
  carriesMoney(productId: number): boolean;
  orderInWebhook(body: unknown): OrderEvent | null;
  cartEditInWebhook(body: unknown): CartEdit | null;
}

/** The most urgent first. A `crowd` is many guests at one network address. */
export type Urgency = 'guest' | 'crowd' | 'background' | 'idle';

/** The calls that the store allows in a while. Work that does not ask here can use the last of them. */
export interface StoreQuota {
  /** False until the store has told of a limit. */
  isLimited(): boolean;
  /** How long until work of this many calls can start, behind other work of `callsAhead`. */
  waitMs(urgency: Urgency, calls: number, callsAhead?: number): number;
  /** Runs work of about this many calls if there is room for all of them now, and otherwise throws `StoreQuotaError`. */
  spend<T>(urgency: Urgency, calls: number, work: () => Promise<T>): Promise<T>;
}

/** The shop behind the registries, in our types and in cents. Null always means a clean "there is none". */
export interface Store {
  traits: StoreTraits;
  quota: StoreQuota;

  categoryTree(language: Language): Promise<StoreCategory[]>;
  navigation(language: Language): Promise<NavigationPage[]>;
  /** Every page, in navigation or not, in the merchant's order. */
  pageIndex(language: Language): Promise<PageIndex>;
  /** Takes a path without its trailing slash, and finds either spelling. */
  pageAt(language: Language, path: string): Promise<StorePage | null>;
  posts(language: Language, count: number, after: string | null): Promise<FoundPosts>;
  /** An address that is on the list already is no failure. */
  subscribe(language: Language, email: string): Promise<void>;
  /** An address that is not on the list is no failure. */
  unsubscribe(email: string): Promise<void>;
  brands(language: Language): Promise<Brand[]>;
  taxRates(): Promise<TaxRates>;
  searchProducts(language: Language, search: ProductSearch, after: string | null): Promise<FoundProducts>;
  product(language: Language, productId: number): Promise<ProductDetails | null>;
  /** For 1 to 50 ids. Products that the store does not sell are left out. */
  productSummaries(language: Language, productIds: number[]): Promise<ProductSummary[]>;
  /** The product that has this SKU, or one of whose variants has it. */
  productIdOfSku(language: Language, sku: string): Promise<number | null>;
  /** Any number of refs, answered in their order. */
  offers(language: Language, refs: OfferRef[]): Promise<(Offer | null)[]>;

  createCart(language: Language, lines: StoreCartLine[]): Promise<StoreCart>;
  /** Leaves a text with the cart that only we can read, and that `markOf` finds again from its order. Safe to repeat. */
  markCart(cartId: string, mark: string): Promise<void>;
  cartLines(cartId: string): Promise<CurrentLine[] | null>;
  /** 0 removes the line. Safe to repeat. */
  setCartQuantity(cartId: string, line: CurrentLine, quantity: number): Promise<void>;
  cartLinks(cartId: string): Promise<CartLinks | null>;
  /** False when it had gone already. */
  deleteCart(cartId: string): Promise<boolean>;
  /** Both answer false when the store says no. */
  applyCoupon(cartId: string, code: string): Promise<boolean>;
  applyCertificate(language: Language, cartId: string, code: string): Promise<boolean>;

  /** Orders that are asked for at the same time are read together. */
  order(orderId: number): Promise<StoreOrder | null>;
  /** For an order that came from no cart of ours. It counts before any earlier mark. Safe to repeat. */
  markOrder(orderId: number, mark: string): Promise<void>;
  /** The mark that an order or its cart was given, if the store still has it. */
  markOf(order: StoreOrder): Promise<string | null>;
  /** Oldest first. */
  refunds(orderId: number): Promise<Refund[]>;
  /** Of all the shop's orders. */
  refundsSince(instant: string): Promise<ListedRefund[]>;
  ordersOfCart(cartId: string): Promise<ListedOrder[]>;
  orderIdsOfReference(reference: string): Promise<number[]>;
  /** Not safe to repeat: after a failure, look for its reference first. The store mails nobody. */
  createPaidOrder(language: Language, order: PaidOrder): Promise<number>;
  /** Oldest first. It may stop once it has `enough`. */
  ordersChangedSince(instant: string, enough?: number): Promise<ListedOrder[]>;
  repairWebhooks(destination: string, secret: string): Promise<void>;

  /** One delivery can have several, which never repeat a unit. */
  shipments(orderId: number): Promise<Shipment[]>;
  /** Safe to repeat. The order keeps its address. */
  recordShipment(orderId: number, shipment: NewShipment): Promise<void>;
  /** The units that were ever exchanged. */
  exchanges(orderId: number): Promise<UnitsByLine>;
  /** Takes totals, and never lowers one. Safe to repeat. */
  recordExchanges(orderId: number, unitsByLine: UnitsByLine, note: string): Promise<void>;
  /** Takes a paid order out of the warehouse's work. It does so once, even if staff open the order again. */
  closeOrder(orderId: number): Promise<void>;
  /** Cancels an order that was paid outside the store, so no money moves. Safe to repeat. */
  cancelOrder(orderId: number): Promise<void>;
  /** Puts exchanged units back on sale, each at most once. It does nothing where the store does not allow it. */
  restock(orderId: number, lines: RestockLine[], log: RestockLog): Promise<void>;

  coupon(code: string): Promise<{ uses: number } | null>;
  /** Creates the coupon, or changes it while it is unused. Safe to repeat. */
  saveCoupon(coupon: NewCoupon): Promise<void>;
  certificate(code: string): Promise<Certificate | null>;
  /** All of the store's, a page at a time from 1: the cents left on each code. */
  certificateBalances(page: number): Promise<{ balances: Map<string, number>; hasMore: boolean }>;
  createCertificate(certificate: NewCertificate): Promise<void>;
}
