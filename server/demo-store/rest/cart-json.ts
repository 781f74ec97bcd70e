import { billOf } from '../shop/bill';
import { mintLink } from '../shop/carts';
import { CURRENCY, toEuros } from '../shop/money';
import { pictureUrl } from '../shop/products';
import type { Cart, ChosenOption, PricedLine } from '../shop/records';
import type { Shop } from '../shop/shop';
import { v3Date, type Json } from './format';

function optionJson({ optionId, type, name, value, label }: ChosenOption): Json {
  return { name, nameId: optionId, value: label, valueId: type === 'text' ? undefined : Number(value) };
}

function lineJson(shop: Shop, line: PricedLine, withOptions: boolean): Json {
  return {
    id: line.id,
    product_id: line.productId,
    variant_id: line.variantId,
    sku: line.sku,
    name: line.name,
    quantity: line.quantity,
    image_url: pictureUrl(shop.publicUrl, line.picture),
    list_price: toEuros(line.unitCents),
    sale_price: toEuros(line.unitCents),
    extended_list_price: toEuros(line.unitCents * line.quantity),
    extended_sale_price: toEuros(line.unitCents * line.quantity),
    coupon_amount: toEuros(line.discountCents),
    is_require_shipping: !line.isDigital,
    options: withOptions ? line.options.map(optionJson) : undefined,
  };
}

export function mintRedirectUrls(shop: Shop, cart: Cart): Json {
  return shop.storage.transaction(() => ({
    cart_url: mintLink(shop, cart, 'cart'),
    checkout_url: mintLink(shop, cart, 'checkout'),
    embedded_checkout_url: mintLink(shop, cart, 'checkout'),
  }));
}

export function cartJson(shop: Shop, cart: Cart, include: string[] = []): Json {
  const bill = billOf(shop, cart);
  const items = (kind: 'physical' | 'digital'): Json[] =>
    bill.lines
      .filter((line) => line.isDigital === (kind === 'digital'))
      .map((line) => lineJson(shop, line, include.includes(`line_items.${kind}_items.options`)));
  return {
    id: cart.id,
    customer_id: cart.customerId,
    channel_id: cart.channelId,
    email: '',
    currency: { code: CURRENCY },
    locale: cart.locale,
    tax_included: true,
    base_amount: toEuros(bill.totalCents + bill.discountCents),
    discount_amount: 0,
    cart_amount: toEuros(bill.totalCents),
    line_items: {
      physical_items: items('physical'),
      digital_items: items('digital'),
      gift_certificates: [],
      custom_items: [],
    },
    created_time: v3Date(cart.createdAt),
    updated_time: v3Date(cart.updatedAt),
    version: cart.version,
    redirect_urls: include.includes('redirect_urls') ? mintRedirectUrls(shop, cart) : undefined,
  };
}

export function checkoutJson(shop: Shop, cart: Cart): Json {
  return {
    id: cart.id,
    cart: cartJson(shop, cart),
    consignments: cart.consignments.map(({ id, address, lineIds }) => ({
      id,
      address,
      line_item_ids: lineIds,
      shipping_cost_inc_tax: 0,
    })),
    shipping_cost_total_inc_tax: 0,
    grand_total: toEuros(billOf(shop, cart).totalCents),
    customer_message: cart.message,
    created_time: v3Date(cart.createdAt),
    updated_time: v3Date(cart.updatedAt),
    version: cart.version,
  };
}
