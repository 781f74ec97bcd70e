import { found } from '../errors';
import { changeCart } from './carts';
import { findCertificate, isSpendable } from './certificates';
import { discountOf } from './coupons';
import { consignmentsInForce } from './delivery';
import { sum } from './money';
import { findProduct, sellingPrice } from './products';
import type { Cart, CartLine, Certificate, Coupon, PricedLine } from './records';
import { panelOf, type Shop } from './shop';
import { priceInZone, withoutTax, zoneOf } from './tax';

export interface Bill {
  lines: PricedLine[];
  discountCents: number;
  /** The issued coupon that paying would use. */
  coupon?: Coupon;
  /** After the discount, before gift certificates. */
  totalCents: number;
  certificates: { certificate: Certificate; spentCents: number }[];
  dueCents: number;
}

function priceLine(shop: Shop, cart: Cart, line: CartLine): PricedLine {
  const product = found(findProduct(shop, line.productId), 'product');
  const variant = found(
    product.variants.find(({ id }) => id === line.variantId),
    'variant',
  );
  const consignments = consignmentsInForce(shop, cart);
  const consignment = consignments.find(({ lineIds }) => lineIds.includes(line.id)) ?? consignments[0];
  const panel = panelOf(shop);
  const zone = zoneOf(panel, consignment?.address.country_code, consignment?.address.postal_code);
  const unitCents =
    line.listPriceCents ?? priceInZone(panel, sellingPrice(product, variant), product.taxClass, zone);
  return {
    ...line,
    sku: variant.sku,
    picture: product.picture,
    isDigital: product.type === 'Digital',
    unitCents,
    unitNetCents: withoutTax(unitCents, product.taxClass, zone),
    discountCents: 0,
    payableCents: unitCents * line.quantity,
  };
}

export function billOf(shop: Shop, cart: Cart): Bill {
  const priced = cart.lines.map((line) => priceLine(shop, cart, line));
  const discount = cart.coupon ? discountOf(shop, cart.coupon, priced) : undefined;
  const lines = priced.map((line, index) => {
    const discountCents = discount?.cents[index] ?? 0;
    return { ...line, discountCents, payableCents: line.payableCents - discountCents };
  });
  const totalCents = sum(lines, (line) => line.payableCents);
  const certificates: Bill['certificates'] = [];
  let dueCents = totalCents;
  for (const id of cart.certificateIds) {
    const certificate = shop.storage.certificates.get(id);
    if (!certificate || !isSpendable(shop, certificate)) continue;
    const spentCents = Math.min(certificate.balanceCents, dueCents);
    certificates.push({ certificate, spentCents });
    dueCents -= spentCents;
  }
  return {
    lines,
    discountCents: sum(lines, (line) => line.discountCents),
    coupon: discount?.coupon,
    totalCents,
    certificates,
    dueCents,
  };
}

/** Undefined when there is no such coupon, or it does not apply to this cart. */
export function applyCoupon(shop: Shop, cart: Cart, code: string): Cart | undefined {
  const priced = cart.lines.map((line) => priceLine(shop, cart, line));
  return discountOf(shop, code, priced) && changeCart(shop, cart, { coupon: code.toUpperCase() });
}

/** Undefined when the code is unknown or has nothing to spend. */
export function applyCertificate(shop: Shop, cart: Cart, code: string): Cart | undefined {
  const certificate = findCertificate(shop, code);
  if (!certificate || !isSpendable(shop, certificate)) return undefined;
  return changeCart(shop, cart, { certificateIds: [...new Set([...cart.certificateIds, certificate.id])] });
}
