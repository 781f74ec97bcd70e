import { shopPaths } from './content-paths';

/** The pages inside the owner's frame. */
export const ownerPagePatterns = {
  dashboard: '/registry/:registryId/dashboard',
  gifts: '/registry/:registryId/edit/gifts',
  thanks: '/registry/:registryId/edit/thanks',
  giftCards: '/registry/:registryId/edit/collected-gift-cards',
  bankAccount: '/registry/:registryId/edit/bank-account',
  share: '/registry/:registryId/edit/share',
  guests: '/registry/:registryId/edit/guests',
  programme: '/registry/:registryId/edit/time-and-place',
  invitationSettings: '/registry/:registryId/edit/invitation-settings',
  eventSettings: '/registry/:registryId/edit',
  look: '/registry/:registryId/edit/look',
  url: '/registry/:registryId/edit/registry-url',
  address: '/registry/:registryId/edit/registry-shipping-address',
  privacy: '/registry/:registryId/edit/privacy-settings',
  owners: '/registry/:registryId/edit/owners',
} as const;
export type OwnerPage = keyof typeof ownerPagePatterns;

function ownerPage(page: OwnerPage, registryId: string): string {
  return ownerPagePatterns[page].replace(':registryId', registryId);
}

/** The site's pages, for the router, for links in mail and for the server's 404 status. */
export const pagePatterns = {
  home: '/',
  login: '/login',
  register: '/register',
  emailConfirmation: '/email-confirmation',
  forgotPassword: '/forgot-password',
  resetPassword: '/reset-password',
  joinRegistry: '/join-registry',
  settings: '/settings',
  updatePassword: '/settings/update-password',
  shop: '/categories',
  registryProducts: shopPaths.registryProducts,
  productSearch: shopPaths.productSearch,
  newsletter: shopPaths.newsletter,
  createRegistry: '/create-registry/:eventType?',
  findRegistry: '/find-registry/:eventType?',
  search: '/search',
  invitation: '/invitation/:token',
  replyLink: '/reply/:token',
  unsubscribe: '/unsubscribe/:token',
  myRegistries: '/my-registries',
  addProducts: '/registry/:registryId/add',
  ...ownerPagePatterns,
  give: '/registry/:registryId/give/:itemId?',
  registry: '/registry/:registryId/:productId?',
  cart: '/cart',
  thankYou: '/thank-you/:token',
  greetingCard: '/wishes/:token',
  promise: '/promise/:token',
  transfer: '/transfer/:token',
  addFromStore: '/add',
  connect: '/oauth/authorize',
  staff: '/staff/:section?/:id?',
} as const;

export const paths = {
  home: pagePatterns.home,
  login: pagePatterns.login,
  register: pagePatterns.register,
  myRegistries: pagePatterns.myRegistries,
  cart: pagePatterns.cart,
  staff: '/staff',
  notFound: '/404',
  contact: '/contact-us',
  findRegistry: '/find-registry',
  shop: pagePatterns.shop,
  emailConfirmation: pagePatterns.emailConfirmation,
  forgotPassword: pagePatterns.forgotPassword,
  resetPassword: pagePatterns.resetPassword,
  settings: pagePatterns.settings,
  updatePassword: pagePatterns.updatePassword,
  createRegistry: (eventType?: string): string => `/create-registry${eventType ? `/${eventType}` : ''}`,
  registry: (registryId: string): string => `/registry/${registryId}`,
  guestView: (registryId: string): string => `/registry/${registryId}?view=guest`,
  /** One product can be on a list several times, so the item is named too. */
  registryItem: (registryId: string, item: { id: string; productId: number }): string =>
    `/registry/${registryId}/${item.productId}?item=${item.id}`,
  /** Without an item, it is the sheet for giving money. */
  give: (registryId: string, itemId?: string): string =>
    `/registry/${registryId}/give${itemId ? `/${itemId}` : ''}`,
  addProducts: (registryId: string): string => `/registry/${registryId}/add`,
  ownerPage,
  eventSettings: (registryId: string): string => ownerPage('eventSettings', registryId),
  gifts: (registryId: string): string => ownerPage('gifts', registryId),
} as const;

/** The pages that only the server links to. They stand apart so that no browser downloads them. */
export const sentPaths = {
  invitation: (token: string): string => `/invitation/${token}`,
  replyLink: (token: string): string => `/reply/${token}`,
  unsubscribe: (token: string): string => `/unsubscribe/${token}`,
  joinRegistry: (code: string): string => `${pagePatterns.joinRegistry}?code=${code}`,
  claimList: (code: string): string => `${pagePatterns.joinRegistry}?claim=${code}`,
  thankYou: (storeCartId: string): string => `/thank-you/${storeCartId}`,
  promise: (token: string): string => `/promise/${token}`,
  transfer: (token: string): string => `/transfer/${token}`,
  greetingCard: (token: string): string => `/wishes/${token}`,
} as const;
