import type { MoneyGift } from '#shared/contracts/gift-cards';

export const sections = ['group', 'virtual', 'giftCard', 'exchanges'] as const;

export const sectionOf: Record<MoneyGift['kind'], (typeof sections)[number]> = {
  group: 'group',
  virtual: 'virtual',
  giftCard: 'giftCard',
  fund: 'giftCard',
  product: 'exchanges',
  outside: 'exchanges',
  exchangeCredit: 'exchanges',
};
