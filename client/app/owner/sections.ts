import type { FlatNamespace } from 'i18next';
import { BookUser, CalendarHeart, Gift, House, type LucideIcon, Wallet } from 'lucide-react';
import type { Registry } from '#shared/contracts/registries';
import type { Site } from '#shared/contracts/site';
import type { OwnerPage } from '#shared/paths';
import { lazyPart } from '#client/lib/routing/lazy-part';

type Place = 'home' | 'gifts' | 'money' | 'guests' | 'event';
type Part = ReturnType<typeof lazyPart<{ registry: Registry }>>;

/** The owner's navigation. A place opens on its first section, and has its `Action` beside every title. */
export const places: { place: Place; icon: LucideIcon; Action?: Part }[] = [
  { place: 'home', icon: House },
  { place: 'gifts', icon: Gift },
  { place: 'money', icon: Wallet, Action: lazyPart(() => import('./MoneySettingsButton'), ['catalog']) },
  { place: 'guests', icon: BookUser },
  { place: 'event', icon: CalendarHeart },
];

export interface OwnerSection {
  /** Names its address in `ownerPagePatterns`, and its texts under `sections` in owner.json. */
  page: OwnerPage;
  place: Place;
  /** A short name under `tabs`, where the title is too long for a tab. */
  tab?: 'details' | 'photo' | 'link' | 'address' | 'privacy';
  Content: Part;
  /** Without it, the section is always in the navigation. */
  isShown?: (site: Site) => boolean;
}

const settingsTexts: FlatNamespace[] = ['settings', 'wizard'];

/** The owner's pages, in the order of their navigation. */
export const sections: OwnerSection[] = [
  {
    page: 'dashboard',
    place: 'home',
    Content: lazyPart(
      () => import('#client/features/dashboard/DashboardPage'),
      ['dashboard', 'gifts', 'list'],
    ),
  },
  {
    page: 'gifts',
    place: 'gifts',
    Content: lazyPart(
      () => import('#client/features/gifts/GiftsPage'),
      ['gifts', 'receiving', 'cards', 'wizard'],
    ),
  },
  {
    page: 'thanks',
    place: 'gifts',
    Content: lazyPart(() => import('#client/features/thanks/ThanksPage'), ['gifts', 'sharing']),
  },
  {
    page: 'giftCards',
    place: 'money',
    Content: lazyPart(() => import('#client/features/gift-cards/GiftCardsPage'), ['cards']),
  },
  {
    page: 'bankAccount',
    place: 'money',
    Content: lazyPart(() => import('#client/features/bank-account/BankAccountPage'), ['bank', 'auth']),
    isShown: (site) => site.bankTransfers,
  },
  {
    page: 'guests',
    place: 'guests',
    Content: lazyPart(
      () => import('#client/features/invitations/guests/GuestsPage'),
      ['guests', 'reply', 'guest-import', 'sharing'],
    ),
  },
  {
    page: 'share',
    place: 'guests',
    Content: lazyPart(() => import('#client/features/sharing/SharePage'), ['sharing']),
  },
  {
    page: 'programme',
    place: 'guests',
    Content: lazyPart(() => import('#client/features/invitations/event/EventPage'), ['designer']),
  },
  {
    page: 'invitationSettings',
    place: 'guests',
    Content: lazyPart(
      () => import('#client/features/invitations/designer/DesignerPage'),
      ['designer', 'sharing'],
    ),
  },
  {
    page: 'eventSettings',
    place: 'event',
    tab: 'details',
    Content: lazyPart(
      () => import('#client/features/event-settings/DetailsPage'),
      [...settingsTexts, 'receiving', 'cards'],
    ),
  },
  {
    page: 'look',
    place: 'event',
    tab: 'photo',
    Content: lazyPart(() => import('./LookSection'), ['settings', 'registry']),
  },
  {
    page: 'url',
    place: 'event',
    tab: 'link',
    Content: lazyPart(() => import('#client/features/event-settings/UrlPage'), settingsTexts),
  },
  {
    page: 'address',
    place: 'event',
    tab: 'address',
    Content: lazyPart(() => import('#client/features/event-settings/AddressPage'), settingsTexts),
  },
  {
    page: 'privacy',
    place: 'event',
    tab: 'privacy',
    Content: lazyPart(() => import('#client/features/event-settings/PrivacyPage'), settingsTexts),
  },
  {
    page: 'owners',
    place: 'event',
    Content: lazyPart(() => import('#client/features/event-settings/OwnersPage'), settingsTexts),
  },
];
