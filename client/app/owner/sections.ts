import type { FlatNamespace } from 'i18next';
import {
  BookUser,
  CalendarHeart,
  CreditCard,
  HeartHandshake,
  LayoutDashboard,
  Link2,
  Lock,
  type LucideIcon,
  MailCheck,
  MailOpen,
  MapPinned,
  Palette,
  Share2,
  Truck,
  UsersRound,
} from 'lucide-react';
import type { Registry } from '#shared/contracts/registries';
import type { OwnerPage } from '#shared/paths';
import { lazyPart } from '#client/lib/routing/lazy-part';

interface OwnerSection {
  /** Names its address in `ownerPagePatterns`, and its texts under `sections` in owner.json. */
  page: OwnerPage;
  icon: LucideIcon;
  Content: ReturnType<typeof lazyPart<{ registry: Registry }>>;
  startsGroup?: boolean;
}

const settingsTexts: FlatNamespace[] = ['settings', 'wizard'];

/** The owner's pages, in the order of their navigation. */
export const sections: OwnerSection[] = [
  {
    page: 'dashboard',
    icon: LayoutDashboard,
    Content: lazyPart(
      () => import('#client/features/dashboard/DashboardPage'),
      ['dashboard', 'gifts', 'list'],
    ),
  },
  {
    page: 'gifts',
    icon: HeartHandshake,
    Content: lazyPart(
      () => import('#client/features/gifts/GiftsPage'),
      ['gifts', 'receiving', 'cards', 'wizard'],
    ),
  },
  {
    page: 'thanks',
    icon: MailCheck,
    Content: lazyPart(() => import('#client/features/thanks/ThanksPage'), ['gifts', 'sharing']),
  },
  {
    page: 'giftCards',
    icon: CreditCard,
    Content: lazyPart(() => import('#client/features/gift-cards/GiftCardsPage'), ['cards']),
  },
  {
    page: 'share',
    icon: Share2,
    startsGroup: true,
    Content: lazyPart(() => import('#client/features/sharing/SharePage'), ['sharing']),
  },
  {
    page: 'guests',
    icon: BookUser,
    Content: lazyPart(
      () => import('#client/features/invitations/guests/GuestsPage'),
      ['guests', 'reply', 'guest-import', 'sharing'],
    ),
  },
  {
    page: 'programme',
    icon: MapPinned,
    Content: lazyPart(() => import('#client/features/invitations/event/EventPage'), ['designer']),
  },
  {
    page: 'invitationSettings',
    icon: MailOpen,
    Content: lazyPart(
      () => import('#client/features/invitations/designer/DesignerPage'),
      ['designer', 'sharing'],
    ),
  },
  {
    page: 'eventSettings',
    icon: CalendarHeart,
    startsGroup: true,
    Content: lazyPart(
      () => import('#client/features/event-settings/DetailsPage'),
      [...settingsTexts, 'receiving', 'cards'],
    ),
  },
  {
    page: 'look',
    icon: Palette,
    Content: lazyPart(() => import('./LookSection'), ['settings', 'registry']),
  },
  {
    page: 'url',
    icon: Link2,
    Content: lazyPart(() => import('#client/features/event-settings/UrlPage'), settingsTexts),
  },
  {
    page: 'address',
    icon: Truck,
    Content: lazyPart(() => import('#client/features/event-settings/AddressPage'), settingsTexts),
  },
  {
    page: 'privacy',
    icon: Lock,
    Content: lazyPart(() => import('#client/features/event-settings/PrivacyPage'), settingsTexts),
  },
  {
    page: 'owners',
    icon: UsersRound,
    Content: lazyPart(() => import('#client/features/event-settings/OwnersPage'), settingsTexts),
  },
];
