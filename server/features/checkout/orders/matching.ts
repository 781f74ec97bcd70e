import type { Db } from '#server/platform/db/schema';
import type { LineIdentity, OrderLine, StoreOrder } from '#server/store/store';
import { isShopProduct, kindOf } from '../../registries/items/kinds';
import { optionsOf } from '../../registries/items/options';
import { allItemsOf, type ItemRow } from '../../registries/items/queries';
import { cartOf, type CheckoutRow } from '../queries';
import { contributionOrdinals } from '../store-lines';
import type { OrderLineRow } from './queries';

interface Candidates {
  /** Archived ones too: a gift taken off the list may still be paid for. */
  items: ItemRow[];
  /** The gifts of the cart that we sent to the store, in its order. */
  sent: ItemRow[];
  /** An owner orders a group gift or an experience as the product itself. */
  isOwn?: boolean;
}

const valueOf = (line: LineIdentity, optionId: number): string =>
  line.options.find((option) => option.optionId === optionId)?.value.trim() ?? '';

function isVariant(item: ItemRow, productId: number, variantId: number | null): boolean {
  return item.product_id === productId && (item.variant_id === null || item.variant_id === variantId);
}

function hasModifiersOf(item: ItemRow, line: LineIdentity): boolean {
  return optionsOf(item).chosen.every(
    ({ optionId, valueId, text, isModifier }) =>
      !isModifier || valueOf(line, optionId) === String(valueId ?? text),
  );
}

/** The gift that a line of an order pays for. Guests can edit the cart at the store, so it need not be one that we sent. */
export function matchLine(line: LineIdentity, { items, sent, isOwn }: Candidates): ItemRow | undefined {
  const likeliest = (
    isCandidate: (item: ItemRow) => boolean,
    fit: (item: ItemRow) => number,
  ): ItemRow | undefined => {
    const score = (item: ItemRow): number =>
      fit(item) * 4 + (sent.includes(item) ? 2 : 0) + (item.archived_at ? 0 : 1);
    return items
      .filter((item) => isCandidate(item) && isVariant(item, line.productId, line.variantId))
      .sort((a, b) => score(b) - score(a))[0];
  };

  const isSoldSo = (item: ItemRow): boolean => kindOf(item).soldAs === line.kind;
  if (line.kind === 'giftCard') return items.find(isSoldSo);
  if (line.kind === 'product')
    return likeliest(isOwn ? isShopProduct : isSoldSo, (item) =>
      hasModifiersOf(item, line) ? 1 + optionsOf(item).chosen.length : 0,
    );
  const ordinals = contributionOrdinals(sent);
  return likeliest(isSoldSo, (item) => (ordinals.get(item.id) === line.ordinal ? 1 : 0));
}

export interface Match {
  line: OrderLine;
  item: ItemRow;
}

function candidatesAmong(items: ItemRow[], checkout: CheckoutRow): Candidates {
  const { lines } = cartOf({ cart: checkout.first_cart ?? checkout.cart });
  const sent = lines.flatMap(({ itemId }) => items.find(({ id }) => id === itemId) ?? []);
  return { items, sent, isOwn: checkout.completion !== null };
}

export async function candidatesOf(db: Db, checkout: CheckoutRow): Promise<Candidates> {
  return candidatesAmong(checkout.registry_id ? await allItemsOf(db, checkout.registry_id) : [], checkout);
}

/** A line keeps the gift that it was first matched with. */
export function matchLines(
  order: StoreOrder,
  checkout: CheckoutRow,
  items: ItemRow[],
  matchedBefore: OrderLineRow[],
): Match[] {
  const candidates = candidatesAmong(items, checkout);
  return order.lines.flatMap((line) => {
    const earlier = matchedBefore.find(({ line_id }) => line_id === line.id);
    const item = earlier
      ? candidates.items.find(({ id }) => id === earlier.item_id)
      : matchLine(line, candidates);
    return item ? [{ line, item }] : [];
  });
}
