import { matchPath } from 'react-router-dom';
import { ownerPagePatterns, pagePatterns, paths } from '#shared/paths';
import { lazyPart } from '#client/lib/routing/lazy-part';

interface PageEntry {
  pattern: string;
  Page: ReturnType<typeof lazyPart<object>>;
  needsAccount?: boolean;
  /** The couple comes first on it, and the shop's menus stand back. */
  isForGuests?: boolean;
}

const AccountArea = lazyPart<object>(
  async () => (await import('#client/features/account/AccountArea')).AccountArea,
  ['account', 'auth', 'owner', 'receiving'],
);
const OwnerArea = lazyPart<object>(async () => (await import('./owner/OwnerArea')).OwnerArea, ['owner']);
const FindRegistryPage = lazyPart<object>(
  async () => (await import('#client/features/find-registry/FindRegistryPage')).FindRegistryPage,
  ['search'],
);
const ShopPage = lazyPart<object>(
  async () => (await import('#client/features/catalog/ShopPage')).ShopPage,
  ['catalog'],
);

/** The more specific of two overlapping patterns comes first. */
export const pages: PageEntry[] = [
  {
    pattern: pagePatterns.home,
    Page: lazyPart(async () => (await import('#client/features/home/HomePage')).HomePage, ['home']),
  },
  {
    pattern: pagePatterns.login,
    Page: lazyPart(async () => (await import('#client/features/auth/LoginPage')).LoginPage, ['auth']),
  },
  {
    pattern: pagePatterns.register,
    Page: lazyPart(async () => (await import('#client/features/auth/RegisterPage')).RegisterPage, ['auth']),
  },
  {
    pattern: pagePatterns.emailConfirmation,
    Page: lazyPart(
      async () => (await import('#client/features/auth/EmailConfirmationPage')).EmailConfirmationPage,
      ['auth', 'owner'],
    ),
  },
  {
    pattern: pagePatterns.forgotPassword,
    Page: lazyPart(
      async () => (await import('#client/features/auth/ForgotPasswordPage')).ForgotPasswordPage,
      ['auth', 'owner'],
    ),
  },
  {
    pattern: pagePatterns.resetPassword,
    Page: lazyPart(
      async () => (await import('#client/features/auth/ResetPasswordPage')).ResetPasswordPage,
      ['auth'],
    ),
  },
  {
    pattern: pagePatterns.joinRegistry,
    Page: lazyPart(
      async () => (await import('#client/features/auth/JoinRegistryPage')).JoinRegistryPage,
      ['auth'],
    ),
  },
  { pattern: pagePatterns.settings, Page: AccountArea, needsAccount: true },
  { pattern: pagePatterns.updatePassword, Page: AccountArea, needsAccount: true },
  { pattern: pagePatterns.shop, Page: ShopPage },
  { pattern: pagePatterns.registryProducts, Page: ShopPage },
  { pattern: pagePatterns.productSearch, Page: ShopPage },
  {
    pattern: pagePatterns.newsletter,
    Page: lazyPart(
      async () => (await import('#client/features/content/NewsletterPage')).NewsletterPage,
      ['content'],
    ),
  },
  {
    pattern: pagePatterns.createRegistry,
    Page: lazyPart(async () => (await import('#client/features/wizard/WizardPage')).WizardPage, ['wizard']),
    needsAccount: true,
  },
  { pattern: pagePatterns.findRegistry, Page: FindRegistryPage },
  { pattern: pagePatterns.search, Page: FindRegistryPage },
  {
    pattern: pagePatterns.invitation,
    isForGuests: true,
    Page: lazyPart(
      async () => (await import('#client/features/invitations/reply/InvitationPage')).InvitationPage,
      ['reply'],
    ),
  },
  {
    pattern: pagePatterns.unsubscribe,
    isForGuests: true,
    Page: lazyPart(
      async () => (await import('#client/features/invitations/reply/UnsubscribePage')).UnsubscribePage,
      ['reply'],
    ),
  },
  {
    pattern: pagePatterns.myRegistries,
    Page: lazyPart(
      async () => (await import('#client/features/my-registries/MyRegistriesPage')).MyRegistriesPage,
      ['owner'],
    ),
    needsAccount: true,
  },
  {
    pattern: pagePatterns.addProducts,
    Page: lazyPart(
      async () => (await import('#client/features/catalog/AddProductsPage')).AddProductsPage,
      ['catalog', 'list', 'owner'],
    ),
    needsAccount: true,
  },
  ...Object.values(ownerPagePatterns).map((pattern) => ({ pattern, Page: OwnerArea, needsAccount: true })),
  {
    pattern: pagePatterns.registry,
    isForGuests: true,
    Page: lazyPart(
      async () => (await import('#client/features/registry/RegistryPage')).RegistryPage,
      ['registry'],
      { withErrorTexts: false },
    ),
  },
  {
    pattern: pagePatterns.cart,
    Page: lazyPart(async () => (await import('#client/features/cart/CartPage')).CartPage, ['cart']),
  },
  {
    pattern: paths.notFound,
    Page: lazyPart(
      async () => (await import('#client/features/not-found/NotFoundPage')).NotFoundPage,
      ['content'],
    ),
  },
  { pattern: '*', Page: lazyPart(async () => (await import('./StorePage')).StorePage, ['content']) },
];

export function pageAt(pathname: string): PageEntry | undefined {
  return pages.find(({ pattern }) => matchPath(pattern, pathname));
}

export async function preloadPage(pathname: string): Promise<void> {
  await pageAt(pathname)?.Page.preload();
}
