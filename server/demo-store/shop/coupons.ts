import { scale, sum } from './money';
import type { Coupon, PricedLine } from './records';
import type { Shop } from './shop';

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

function isUsable({ enabled, uses, maxUses }: Coupon): boolean {
  return enabled && (maxUses === 0 || uses < maxUses);
}

/** Undefined when the code is unknown or spent, or the lines do not meet its terms. */
export function discountOf(shop: Shop, code: string, lines: PricedLine[]): Discount | undefined {
  if (code.toUpperCase() === COUPON.code)
    return { cents: lines.map((line) => scale(line.payableCents, COUPON.percentOff, 100)) };
  const coupon = findCoupon(shop, code);
  if (!coupon || !isUsable(coupon) || sum(lines, (line) => line.payableCents) < coupon.minPurchaseCents)
    return undefined;

  const shares = lines.map((line) => (coupon.productIds.includes(line.productId) ? line.payableCents : 0));
  let baseLeft = sum(shares, (share) => share);
  if (baseLeft === 0) return undefined;
  let amountLeft = Math.min(coupon.amountCents, baseLeft);
  const cents = shares.map((share) => {
    const part = share > 0 ? scale(amountLeft, share, baseLeft) : 0;
    amountLeft -= part;
    baseLeft -= share;
    return part;
  });
  return { cents, coupon };
}
