import { matchPath } from 'react-router-dom';
import { ownerPagePatterns, pagePatterns, paths } from '#shared/paths';
import type { ServedPage } from '#shared/served-page';
import { lazyPart } from '#client/lib/routing/lazy-part';

interface PageEntry {
  pattern: string;
  Page: ReturnType<typeof lazyPart<object>>;
  needsAccount?: boolean;
  /** The couple or one question comes first on it, and the shop's menus stand back. */
  isForGuests?: boolean;
  /** It shows the visitor's orders itself, or must show no price, so the reminder of them stays away. */
  showsOrders?: boolean;
}

const AccountArea = lazyPart(
  () => import('#client/features/account/AccountArea'),
  ['account', 'auth', 'owner', 'receiving'],
);
const OwnerArea = lazyPart(() => import('./owner/OwnerArea'), ['owner']);
const FindRegistryPage = lazyPart(
  () => import('#client/features/find-registry/FindRegistryPage'),
  ['search'],
);
const ShopPage = lazyPart(() => import('#client/features/catalog/ShopPage'), ['catalog']);

/** The more specific of two overlapping patterns comes first. */
export const pages: PageEntry[] = [
  { pattern: pagePatterns.home, Page: lazyPart(() => import('#client/features/home/HomePage'), ['home']) },
  { pattern: pagePatterns.login, Page: lazyPart(() => import('#client/features/auth/LoginPage'), ['auth']) },
  {
    pattern: pagePatterns.register,
    Page: lazyPart(() => import('#client/features/auth/RegisterPage'), ['auth']),
  },
  {
    pattern: pagePatterns.emailConfirmation,
    Page: lazyPart(() => import('#client/features/auth/EmailConfirmationPage'), ['auth', 'owner']),
  },
  {
    pattern: pagePatterns.forgotPassword,
    Page: lazyPart(() => import('#client/features/auth/ForgotPasswordPage'), ['auth', 'owner']),
  },
  {
    pattern: pagePatterns.resetPassword,
    Page: lazyPart(() => import('#client/features/auth/ResetPasswordPage'), ['auth']),
  },
  {
    pattern: pagePatterns.joinRegistry,
    Page: lazyPart(() => import('#client/features/auth/JoinRegistryPage'), ['auth']),
  },
  { pattern: pagePatterns.settings, Page: AccountArea, needsAccount: true },
  { pattern: pagePatterns.updatePassword, Page: AccountArea, needsAccount: true },
  { pattern: pagePatterns.shop, Page: ShopPage },
  { pattern: pagePatterns.registryProducts, Page: ShopPage },
  { pattern: pagePatterns.productSearch, Page: ShopPage },
  {
    pattern: pagePatterns.newsletter,
    Page: lazyPart(() => import('#client/features/content/NewsletterPage'), ['content']),
  },
  {
    pattern: pagePatterns.createRegistry,
    Page: lazyPart(() => import('#client/features/wizard/WizardPage'), ['wizard']),
    needsAccount: true,
  },
  { pattern: pagePatterns.findRegistry, Page: FindRegistryPage },
  { pattern: pagePatterns.search, Page: FindRegistryPage },
  {
    pattern: pagePatterns.invitation,
    isForGuests: true,
    Page: lazyPart(() => import('#client/features/invitations/reply/InvitationPage'), ['reply']),
  },
  {
    pattern: pagePatterns.replyLink,
    isForGuests: true,
    Page: lazyPart(() => import('#client/features/invitations/reply/ReplyLinkPage'), ['reply']),
  },
  {
    pattern: pagePatterns.unsubscribe,
    isForGuests: true,
    Page: lazyPart(() => import('#client/features/invitations/reply/UnsubscribePage'), ['reply']),
  },
  {
    pattern: pagePatterns.myRegistries,
    Page: lazyPart(() => import('#client/features/my-registries/MyRegistriesPage'), ['owner']),
    needsAccount: true,
  },
  {
    pattern: pagePatterns.addProducts,
    Page: lazyPart(() => import('#client/features/catalog/AddProductsPage'), ['catalog', 'list', 'owner']),
    needsAccount: true,
  },
  ...Object.values(ownerPagePatterns).map((pattern) => ({ pattern, Page: OwnerArea, needsAccount: true })),
  {
    pattern: pagePatterns.give,
    isForGuests: true,
    Page: lazyPart(() => import('#client/features/cart/give/GivePage'), ['give', 'cart']),
  },
  {
    pattern: pagePatterns.registry,
    isForGuests: true,
    Page: lazyPart(() => import('#client/features/registry/RegistryPage'), ['registry'], {
      withErrorTexts: false,
    }),
  },
  {
    pattern: pagePatterns.cart,
    showsOrders: true,
    Page: lazyPart(() => import('#client/features/cart/CartPage'), ['cart']),
  },
  {
    pattern: pagePatterns.thankYou,
    isForGuests: true,
    showsOrders: true,
    Page: lazyPart(() => import('#client/features/cart/thank-you/ThankYouPage'), ['cart']),
  },
  {
    pattern: pagePatterns.greetingCard,
    isForGuests: true,
    showsOrders: true,
    Page: lazyPart(() => import('#client/features/cart/thank-you/GreetingCardPage'), ['cart']),
  },
  {
    pattern: pagePatterns.promise,
    isForGuests: true,
    Page: lazyPart(() => import('#client/features/cart/give/PromisePage'), ['give', 'cart']),
  },
  {
    pattern: pagePatterns.transfer,
    isForGuests: true,
    Page: lazyPart(() => import('#client/features/cart/give/TransferPage'), ['give', 'cart']),
  },
  {
    pattern: pagePatterns.addFromStore,
    Page: lazyPart(() => import('#client/features/catalog/AddFromStorePage'), ['catalog']),
  },
  {
    pattern: pagePatterns.connect,
    isForGuests: true,
    Page: lazyPart(() => import('#client/features/sharing/ConnectPage'), ['sharing', 'catalog']),
  },
  {
    pattern: paths.notFound,
    Page: lazyPart(() => import('#client/features/not-found/NotFoundPage'), ['content']),
  },
  { pattern: '*', Page: lazyPart(() => import('./StorePage'), ['content']) },
];

export function pageAt(pathname: string): PageEntry | undefined {
  return pages.find(({ pattern }) => matchPath(pattern, pathname));
}

export const PendingOrderBanner = lazyPart(() => import('#client/features/cart/PendingOrder'), ['cart']);

export const hasOrders = (served: ServedPage | null): boolean => Boolean(served?.answers['GET /checkouts']);

export async function preloadPage(pathname: string, served: ServedPage | null): Promise<void> {
  await Promise.all([pageAt(pathname)?.Page.preload(), hasOrders(served) && PendingOrderBanner.preload()]);
}
