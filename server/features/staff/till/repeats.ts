import { dateInAthens } from '#shared/calendar';
import type { NewSale } from '#shared/contracts/staff-desk';
import { comparable, foldText } from '#shared/rules/text';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { digest } from '#server/platform/ids';
import { ProblemError } from '#server/platform/problem';
import { tillCartId } from '../../checkout/orders/cart-ids';
import { syncOrder } from '../../checkout/orders/sync';
import { type EarlierSale, isUndone, salesOf } from './queries';

const latinTwins = new Map(
  [...'αβεζηικμνορτυχ'].map((letter, index) => [letter, 'abezhikmnoptyx'.charAt(index)]),
);

/** A receipt's runs of letters and of digits. A series letter counts the same on either keyboard. */
function partsOf(receipt: string): string[] {
  const latin = [...foldText(receipt)].map((letter) => latinTwins.get(letter) ?? letter).join('');
  return latin.match(/\p{L}+|\p{N}+/gu)?.map((part) => part.replace(/^0+(?=.)/, '')) ?? [receipt];
}

const nameKey = (name: string): string => comparable(name) || name;

export function contentOf({ lines, unlisted = [], takenAway = false }: NewSale): string {
  const parts = lines.map(({ itemId, quantity = 1, amountCents }) =>
    JSON.stringify([itemId, quantity, amountCents]),
  );
  const others = unlisted.map(({ productId, variantId, quantity }) =>
    JSON.stringify([productId, variantId, quantity]),
  );
  return digest(JSON.stringify([takenAway, [...parts, ...others].sort()]));
}

const referenceFrom = (identity: unknown[]): string =>
  `doro-${digest(JSON.stringify(identity)).slice(0, 24)}`;

/** The store's order carries it, so the same sale finds its order again whatever was lost here. */
function referenceOf(registryId: string, sale: NewSale): string {
  const { receipt, giverName, branchId, otherThanOrderIds = [] } = sale;
  return referenceFrom([
    registryId,
    partsOf(receipt),
    nameKey(giverName),
    contentOf(sale),
    otherThanOrderIds.toSorted(),
    ...(branchId ? [branchId] : []),
  ]);
}

const referenceIn = ({ store_cart_id }: EarlierSale): string =>
  (store_cart_id ?? '').slice(tillCartId('').length);

const soldAt = ({ placed_at, sold_at }: EarlierSale): string => placed_at ?? sold_at;

/** The list's sales whose receipt could be this one, after asking the store about any whose reply never came. */
async function namesakesOf(
  ctx: AppContext,
  registryId: string,
  { receipt, branchId }: NewSale,
): Promise<EarlierSale[]> {
  // Each branch numbers its own receipts. A sale with no branch could be from any of them.
  const isOfBranch = ({ branch_id }: EarlierSale): boolean =>
    !branch_id || !branchId || branch_id === branchId;
  const read = async (): Promise<EarlierSale[]> =>
    (await salesOf(ctx.db, registryId)).filter(
      (earlier) => isOfBranch(earlier) && partsOf(earlier.receipt).join('') === partsOf(receipt).join(''),
    );
  for (const unanswered of (await read()).filter(({ order_id }) => order_id === null))
    for (const orderId of await ctx.store.orderIdsOfReference(referenceIn(unanswered)))
      await syncOrder(ctx, orderId);
  return read();
}

/**
 * The reference of the order that this sale is or will be. Tills start their numbers again, so a receipt alone proves
 * nothing: a repeat also has the same gifts, giver and day. What is neither that nor clearly another sale is the clerk's to say.
 */
export async function identifySale(ctx: AppContext, registryId: string, sale: NewSale): Promise<string> {
  const known = await namesakesOf(ctx, registryId, sale);
  // An undone sale frees its receipt, but its order keeps its reference.
  const undone = new Set(known.filter(isUndone).map(referenceIn));
  const namesakes = known.filter((earlier) => !isUndone(earlier));
  let reference = referenceOf(registryId, sale);
  while (undone.has(reference)) reference = referenceFrom([reference]);
  const giver = nameKey(sale.giverName);
  const giverOf = (earlier: EarlierSale): string => nameKey(earlier.giver_name ?? '');
  const isSameSlip = (earlier: EarlierSale): boolean =>
    partsOf(earlier.receipt).join(' ') === partsOf(sale.receipt).join(' ') &&
    dateInAthens(new Date(soldAt(earlier))) === dateInAthens(ctx.clock.now());
  const isAlike = (earlier: EarlierSale): boolean =>
    referenceIn(earlier) === reference ||
    (giverOf(earlier) === giver && earlier.request_hash === contentOf(sale));

  const same = namesakes.find((earlier) => isSameSlip(earlier) && isAlike(earlier));
  if (same) return referenceIn(same);

  const similar = namesakes.filter(
    (earlier) => isSameSlip(earlier) || giver.includes(giverOf(earlier)) || giverOf(earlier).includes(giver),
  );
  if (
    similar.some(({ order_id, sending_until }) => order_id === null && sending_until > timestamp(ctx.clock))
  )
    throw new ProblemError('checkout_in_progress');
  const sales = similar.flatMap((earlier) => {
    const { order_id: orderId, receipt, giver_name: giverName } = earlier;
    const totalCents = earlier.total_cents ?? 0;
    return orderId === null ? [] : { orderId, receipt, giverName, totalCents, soldAt: soldAt(earlier) };
  });
  if (sales.some(({ orderId }) => !sale.otherThanOrderIds?.includes(orderId)))
    throw new ProblemError('receipt_used', { sales });
  return reference;
}
