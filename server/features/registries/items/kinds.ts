import type { Statistics } from '#shared/contracts/items';
import type { ItemKind, Takes } from '#shared/vocabulary';
import type { StoredItemKind } from '#server/platform/db/schema';
import type { StoreCartLine } from '#server/store/store';

export interface Kind {
  /** What a guest gives toward it. */
  takes: Takes;
  /** What it runs out of. With `nothing` it needs no hold, and its price is only the owner's suggestion. */
  runsOutOf: 'units' | 'target' | 'nothing';
  /** The product behind it: any of the shop's, a virtual one, or the store's gift card, which only carries the money. */
  product: 'any' | 'virtual' | 'giftCard' | 'none';
  /** Its line in the store's cart. A fund is a contribution because an order can hold only one gift card. */
  soldAs: StoreCartLine['kind'] | 'never';
  /** Guests give toward it together, its owners hear when it is funded, and collecting closes it. */
  isGroupGift: boolean;
  /** Its name and picture are the owner's own. */
  isNamedByOwner: boolean;
  countedIn: keyof Pick<Statistics, 'giftItems' | 'groupGiftingItems'> | null;
  storedAs: StoredItemKind;
  /** What its owner can turn it into while nothing is paid or held. */
  canBecome?: 'product' | 'group';
}

/** Everything that treats gifts differently asks this table, and a kind without a row does not compile. */
const kinds: Record<ItemKind, Kind> = {
  product: {
    takes: 'units',
    runsOutOf: 'units',
    product: 'any',
    soldAs: 'product',
    isGroupGift: false,
    isNamedByOwner: false,
    countedIn: null,
    storedAs: 'product',
    canBecome: 'group',
  },
  group: {
    takes: 'amount',
    runsOutOf: 'target',
    product: 'any',
    soldAs: 'contribution',
    isGroupGift: true,
    isNamedByOwner: false,
    countedIn: 'groupGiftingItems',
    storedAs: 'group',
    canBecome: 'product',
  },
  virtual: {
    takes: 'amount',
    runsOutOf: 'target',
    product: 'virtual',
    soldAs: 'contribution',
    isGroupGift: false,
    isNamedByOwner: false,
    countedIn: 'giftItems',
    storedAs: 'virtual',
  },
  giftCard: {
    takes: 'amount',
    runsOutOf: 'nothing',
    product: 'giftCard',
    soldAs: 'giftCard',
    isGroupGift: false,
    isNamedByOwner: false,
    countedIn: 'giftItems',
    storedAs: 'giftCard',
  },
  fund: {
    takes: 'amount',
    runsOutOf: 'nothing',
    product: 'giftCard',
    soldAs: 'contribution',
    isGroupGift: false,
    isNamedByOwner: true,
    countedIn: 'giftItems',
    storedAs: 'giftCard',
  },
  outside: {
    takes: 'promise',
    runsOutOf: 'units',
    product: 'none',
    soldAs: 'never',
    isGroupGift: false,
    isNamedByOwner: true,
    countedIn: null,
    storedAs: 'outside',
  },
};

type OfKind = { kind: ItemKind };

export const kindOf = ({ kind }: OfKind): Kind => kinds[kind];

export function canBecome(item: OfKind, kind: ItemKind): boolean {
  const other = kindOf(item).canBecome;
  return other !== undefined && kinds[other] === kinds[kind];
}

export const takesUnits = (item: OfKind): boolean => kindOf(item).takes === 'units';
export const takesAmount = (item: OfKind): boolean => kindOf(item).takes === 'amount';
export const takesPromise = (item: OfKind): boolean => kindOf(item).takes === 'promise';
/** Money for nothing in particular. */
export const isPlainMoney = (item: OfKind): boolean => kindOf(item).soldAs === 'giftCard';
export const isSold = (item: OfKind): boolean => kindOf(item).soldAs !== 'never';
export const isOpenEnded = (item: OfKind): boolean => kindOf(item).runsOutOf === 'nothing';

/** It stands for something that the shop sells, which its owner can order. */
export const isShopProduct = (item: OfKind): boolean => ['any', 'virtual'].includes(kindOf(item).product);

/** The store knows nothing of it. */
export const isFromElsewhere = (item: OfKind): boolean => kindOf(item).product === 'none';

/** A fund is stored as a gift card with a name. */
export function withKind<Row extends { kind: StoredItemKind; fund_name: string | null }>(
  row: Row,
): Omit<Row, 'kind'> & OfKind {
  return { ...row, kind: row.fund_name !== null && isOpenEnded(row) ? 'fund' : row.kind };
}
