import { found } from '../errors';
import { changeCart } from './carts';
import { findCertificate, isSpendable } from './certificates';
import { consignmentsInForce } from './delivery';
import { scale, sum } from './money';
import { findProduct, sellingPrice } from './products';
import type { Cart, CartLine, Certificate, PricedLine } from './records';
import { panelOf, type Shop } from './shop';
import { priceInZone, withoutTax, zoneOf } from './tax';

export const COUPON = { code: 'WELCOME10', percentOff: 10 };

export interface Bill {
  lines: PricedLine[];
  discountCents: number;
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
  const zone = zoneOf(panel, consignment?.address.country_code);
  const unitCents =
    line.listPriceCents ?? priceInZone(panel, sellingPrice(product, variant), product.taxClass, zone);
  const discountCents = cart.coupon ? scale(unitCents * line.quantity, COUPON.percentOff, 100) : 0;
  return {
    ...line,
    sku: variant.sku,
    picture: product.picture,
    isDigital: product.type === 'Digital',
    unitCents,
    unitNetCents: withoutTax(unitCents, product.taxClass, zone),
    discountCents,
    payableCents: unitCents * line.quantity - discountCents,
  };
}

export function billOf(shop: Shop, cart: Cart): Bill {
  const lines = cart.lines.map((line) => priceLine(shop, cart, line));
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
    totalCents,
    certificates,
    dueCents,
  };
}

/** Undefined when there is no such coupon. */
export function applyCoupon(shop: Shop, cart: Cart, code: string): Cart | undefined {
  return code.toUpperCase() === COUPON.code ? changeCart(shop, cart, { coupon: COUPON.code }) : undefined;
}

/** Undefined when the code is unknown or has nothing to spend. */
export function applyCertificate(shop: Shop, cart: Cart, code: string): Cart | undefined {
  const certificate = findCertificate(shop, code);
  if (!certificate || !isSpendable(shop, certificate)) return undefined;
  return changeCart(shop, cart, { certificateIds: [...new Set([...cart.certificateIds, certificate.id])] });
}
