import { CalendarHeart, CreditCard, HeartHandshake, type LucideIcon } from 'lucide-react';
import type { Registry } from '#shared/contracts/registries';
import type { OwnerPage } from '#shared/paths';
import { lazyPart } from '../../lib/lazy-part';

interface OwnerSection {
  /** Names its address in `ownerPagePatterns`, and its texts under `sections` in owner.json. */
  page: OwnerPage;
  icon: LucideIcon;
  Content: ReturnType<typeof lazyPart<{ registry: Registry }>>;
  startsGroup?: boolean;
}

/** The owner's pages, in the order of their navigation. */
export const sections: OwnerSection[] = [
  {
    page: 'gifts',
    icon: HeartHandshake,
    Content: lazyPart(async () => (await import('../../features/gifts/GiftsPage')).GiftsPage, ['gifts']),
  },
  {
    page: 'giftCards',
    icon: CreditCard,
    Content: lazyPart(
      async () => (await import('../../features/gift-cards/GiftCardsPage')).GiftCardsPage,
      ['cards'],
    ),
  },
  {
    page: 'eventSettings',
    icon: CalendarHeart,
    startsGroup: true,
    Content: lazyPart(
      async () => (await import('../../features/event-settings/DetailsPage')).DetailsPage,
      ['settings', 'wizard'],
    ),
  },
];
