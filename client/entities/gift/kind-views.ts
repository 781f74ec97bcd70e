import type { ItemKind } from '#shared/vocabulary';

interface KindView {
  badge: 'group' | 'virtual' | 'giftCard' | 'outside' | null;
  /** A gift card's name says what its badge would. */
  badgeOnTile: boolean;
  /** The dialog in which its owner edits it. */
  editor: 'details' | 'fund' | 'outside';
}

/** How each kind of gift is drawn. What it does is the server's to say. */
export const kindViews: Record<ItemKind, KindView> = {
  product: { badge: null, badgeOnTile: false, editor: 'details' },
  group: { badge: 'group', badgeOnTile: true, editor: 'details' },
  virtual: { badge: 'virtual', badgeOnTile: true, editor: 'details' },
  giftCard: { badge: 'giftCard', badgeOnTile: false, editor: 'details' },
  fund: { badge: 'giftCard', badgeOnTile: true, editor: 'fund' },
  outside: { badge: 'outside', badgeOnTile: true, editor: 'outside' },
};
