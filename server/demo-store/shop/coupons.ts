import { scale, sum } from './money';
import type { Coupon, PricedLine } from './records';
import { panelOf, type Shop } from './shop';

/** The shop's standing offer, which anybody may use again and again. */
export const COUPON = { code: 'WELCOME10', percentOff: 10 };

export interface Discount {
  /** By the line's place in the cart. */
  cents: number[];
  coupon?: Coupon;
}

function findCoupon(shop: Shop, code: string): Coupon | undefined {
  return shop.storage.coupons.all().find((each) => each.code.toUpperCase() === code.toUpperCase());
}

function isUsable(shop: Shop, { enabled, uses, maxUses, expiresAt = Infinity }: Coupon): boolean {
  return enabled && expiresAt > shop.time() && (maxUses === 0 || uses < maxUses);
}

/** Undefined when the code is unknown or spent, or the lines do not meet its terms. */
export function discountOf(shop: Shop, code: string, lines: PricedLine[]): Discount | undefined {
  if (code.toUpperCase() === COUPON.code)
    return { cents: lines.map((line) => scale(line.payableCents, COUPON.percentOff, 100)) };
  const coupon = findCoupon(shop, code);
  const { netPrices } = panelOf(shop);
  const asEntered = (line: PricedLine): number =>
    netPrices ? line.unitNetCents * line.quantity : line.payableCents;
  if (!coupon || !isUsable(shop, coupon) || sum(lines, asEntered) < coupon.minPurchaseCents) return undefined;

  const shareOf = (line: PricedLine): number =>
    coupon.productIds.includes(line.productId) ? asEntered(line) : 0;
  let baseLeft = sum(lines, shareOf);
  if (baseLeft === 0) return undefined;
  let amountLeft = Math.min(coupon.amountCents, baseLeft);
  const cents = lines.map((line) => {
    const share = shareOf(line);
    if (share === 0) return 0;
    const part = scale(amountLeft, share, baseLeft);
    amountLeft -= part;
    baseLeft -= share;
    // Tax comes after the coupon, so what comes off a net price takes its tax with it.
    return scale(part, line.payableCents, share);
  });
  return { cents, coupon };
}
