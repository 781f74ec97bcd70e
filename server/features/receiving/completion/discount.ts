import { scaleRounded, sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { day, timestamp } from '#server/platform/clock';
import type { Context } from '#server/platform/platform';
import { listCardCode } from '../../gift-money/card-codes';
import type { RegistryTx } from '../../registries/lock-queries';
import { ownersOf, type RegistryRow } from '../../registries/queries';
import { grantDiscount } from '../queries';
import { discountObstacle, type Orderable } from './offer';

export type OrderedLine = Orderable & { quantity: number };

/** Longer than a cart of ours can be paid, even if the store reads only the date. */
const couponLifeMs = 3 * day;

export interface Discount {
  /** What the owner saves, with tax. */
  amountCents: number;
  /** What must come off the prices before tax to save that. */
  netAmountCents: number;
  minPurchaseCents: number;
  productIds: number[];
}

/** A percentage coupon would also cover whatever the owner adds at the store, so the percentage becomes a fixed amount. */
export async function discountFor(
  ctx: Context,
  registry: RegistryRow,
  lines: OrderedLine[],
): Promise<Discount | null> {
  const offered = ctx.config.completionDiscount;
  if (!offered || (await discountObstacle(ctx, registry))) return null;
  const covered = lines.filter((line) => line.discountedQuantity > 0);
  const valueAt = (priceOf: (line: OrderedLine) => number): number =>
    Math.min(
      offered.maxValueCents,
      sum(covered, (line) => priceOf(line) * Math.min(line.quantity, line.discountedQuantity)),
    );
  const amountCents = scaleRounded(
    valueAt((line) => line.livePriceCents),
    offered.percent,
    100,
  );
  if (amountCents === 0) return null;
  const productIds = [...new Set(covered.map((line) => line.item.product_id))];
  // The store spreads a coupon over every unit of its products, and each has its own rate of tax.
  const sharing = lines.filter((line) => productIds.includes(line.item.product_id));
  // The store may compare its minimum with prices before tax.
  return {
    amountCents,
    netAmountCents: scaleRounded(
      amountCents,
      sum(sharing, (line) => line.offer.netPriceCents * line.quantity),
      sum(sharing, (line) => line.livePriceCents * line.quantity),
    ),
    minPurchaseCents: valueAt((line) => line.offer.netPriceCents),
    productIds,
  };
}

/** Derived, so that a list has one coupon whatever is restored. */
export const couponCodeOf = ({ secrets }: Context, registryId: string): string =>
  `LIST-${listCardCode(secrets.cardCode, `coupon:${registryId}`, 1)}`;

export async function applyDiscount(
  ctx: AppContext,
  registryId: string,
  cartId: string,
  { amountCents, netAmountCents, ...terms }: Discount,
): Promise<boolean> {
  const code = couponCodeOf(ctx, registryId);
  const { hasNetPrices } = await ctx.catalog.taxRates();
  await ctx.store.saveCoupon({
    ...terms,
    code,
    name: `Gift list completion ${code}`,
    amountCents: hasNetPrices ? netAmountCents : amountCents,
    expiresAt: timestamp(ctx.clock, couponLifeMs),
  });
  return ctx.store.applyCoupon(cartId, code);
}

/** Uses up the owners' discount of this year, just before its coupon is made. False if another list was quicker. */
export async function claimDiscount(tx: RegistryTx): Promise<boolean> {
  if (await discountObstacle(tx, tx.registry)) return false;
  for (const { id } of await ownersOf(tx.db, tx.registry.id)) await grantDiscount(tx, id);
  return true;
}
