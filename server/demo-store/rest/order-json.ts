import { namesOf } from '../shop/delivery';
import { CURRENCY, sum } from '../shop/money';
import { orderTotal } from '../shop/orders';
import type { Address, ChosenOption, Order, OrderLine } from '../shop/records';
import { refunded } from '../shop/refunds';
import { shippedUnits } from '../shop/shipments';
import type { Shop } from '../shop/shop';
import { isPaid, STATUS, STATUS_NAMES } from '../shop/statuses';
import { v2Date, v2Money, type Json } from './format';

const OPTION_TYPES = { choice: 'Multiple choice', checkbox: 'Checkbox', text: 'Text field' };

// On the real store an order's `option_id` is not the cart's; a client that confuses them must fail here too.
const OPTION_ID_OFFSET = 500_000;

export const PICKUP_METHOD_ID = 1;

function paymentStatus({ statusId }: Order): string {
  if (statusId === STATUS.refunded) return 'refunded';
  if (statusId === STATUS.partiallyRefunded) return 'partially refunded';
  return isPaid(statusId) ? 'captured' : 'pending';
}

export function addressJson(address: Partial<Address>): Json {
  const countryCode = address.country_code ?? 'GR';
  return {
    first_name: address.first_name ?? '',
    last_name: address.last_name ?? '',
    company: address.company ?? '',
    street_1: address.address1 ?? '',
    street_2: address.address2 ?? '',
    city: address.city ?? '',
    state: address.state_or_province ?? '',
    zip: address.postal_code ?? '',
    country: new Intl.DisplayNames('en', { type: 'region' }).of(countryCode),
    country_iso2: countryCode,
    phone: address.phone ?? '',
    email: address.email ?? '',
  };
}

export function billingAddress({ buyer, billing }: Order): Json {
  return addressJson({ ...(billing ?? namesOf(buyer.name)), email: buyer.email });
}

export const addressId = (order: Order, index = 0): number => order.id * 100 + index;

/** Without a consignment the goods go to the buyer; a digital order or a pickup goes nowhere. */
export function shippingAddressesJson(order: Order): Json[] {
  if (order.isPickup || order.lines.every((line) => line.isDigital)) return [];
  const addresses = order.addresses.length > 0 ? order.addresses.map(addressJson) : [billingAddress(order)];
  return addresses.map((address, index) => ({
    id: addressId(order, index),
    order_id: order.id,
    ...address,
    shipping_method: 'Free Shipping',
    cost_inc_tax: v2Money(0),
  }));
}

export const apiUrlOf = ({ publicUrl, storage }: Shop): string => `${publicUrl}/stores/${storage.hash}`;

export function orderJson(order: Order, apiUrl: string): Json {
  const link = (name: string): Json => {
    const resource = `/orders/${order.id}/${name}`;
    return { url: `${apiUrl}/v2${resource}`, resource };
  };
  return {
    id: order.id,
    cart_id: order.cartId || null,
    external_order_id: order.externalId ?? '',
    staff_notes: order.staffNotes ?? '',
    channel_id: order.channelId,
    customer_id: order.customerId,
    customer_locale: order.locale,
    customer_message: order.message,
    date_created: v2Date(order.createdAt),
    date_modified: v2Date(order.modifiedAt),
    status_id: order.statusId,
    status: STATUS_NAMES[order.statusId] ?? 'Unknown',
    payment_method: order.paymentMethod === 'card' ? 'Credit Card' : 'Bank Deposit',
    payment_status: paymentStatus(order),
    subtotal_inc_tax: v2Money(sum(order.lines, (line) => line.unitCents * line.quantity)),
    shipping_cost_inc_tax: v2Money(0),
    discount_amount: v2Money(0),
    coupon_discount: v2Money(sum(order.lines, (line) => line.discountCents)),
    total_inc_tax: v2Money(orderTotal(order)),
    gift_certificate_amount: v2Money(order.certificateCents),
    // Always zero on the real store as well; the refunds are in v3.
    refunded_amount: v2Money(0),
    items_total: sum(order.lines, (line) => line.quantity),
    items_shipped: sum(order.lines, (line) => shippedUnits(order, line)),
    currency_code: CURRENCY,
    default_currency_code: CURRENCY,
    is_deleted: false,
    billing_address: billingAddress(order),
    products: link('products'),
    shipping_addresses: link('shipping_addresses'),
  };
}

function optionJson(line: OrderLine, option: ChosenOption, index: number): Json {
  return {
    id: line.id * 100 + index,
    order_product_id: line.id,
    option_id: option.optionId + OPTION_ID_OFFSET,
    product_option_id: option.optionId,
    type: OPTION_TYPES[option.type],
    display_name: option.name,
    display_value: option.label,
    value: option.value,
  };
}

/** On what is paid after discounts. */
function taxOf({ unitCents, unitNetCents, payableCents }: OrderLine): number {
  return unitCents === 0 ? 0 : Math.round((payableCents * (unitCents - unitNetCents)) / unitCents);
}

export function orderProductJson(order: Order, line: OrderLine): Json {
  const refundedQuantity = refunded(order, line).quantity;
  return {
    id: line.id,
    order_id: order.id,
    order_address_id: line.isDigital || order.isPickup ? 0 : addressId(order, line.addressIndex),
    order_pickup_method_id: order.isPickup && !line.isDigital ? PICKUP_METHOD_ID : 0,
    product_id: line.productId,
    variant_id: line.variantId,
    sku: line.sku,
    name: line.name,
    type: line.isDigital ? 'digital' : 'physical',
    quantity: line.quantity,
    price_ex_tax: v2Money(line.unitNetCents),
    price_inc_tax: v2Money(line.unitCents),
    total_ex_tax: v2Money(line.unitNetCents * line.quantity),
    total_inc_tax: v2Money(line.unitCents * line.quantity),
    total_tax: v2Money(taxOf(line)),
    discounted_total_inc_tax: v2Money(line.payableCents),
    quantity_shipped: shippedUnits(order, line),
    quantity_refunded: refundedQuantity,
    is_refunded: refundedQuantity > 0,
    refund_amount: v2Money(0),
    gift_certificate_id: null,
    product_options: line.options.map((option, index) => optionJson(line, option, index)),
  };
}
