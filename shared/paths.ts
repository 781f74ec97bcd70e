/** The site's pages, for the router, for links in mail and for the server's 404 status. */
export const pagePatterns = {
  home: '/',
  login: '/login',
  register: '/register',
  createRegistry: '/create-registry/:eventType?',
  myRegistries: '/my-registries',
  addProducts: '/registry/:registryId/add',
  registry: '/registry/:registryId/:productId?',
  cart: '/cart',
} as const;

export const paths = {
  home: pagePatterns.home,
  login: pagePatterns.login,
  register: pagePatterns.register,
  myRegistries: pagePatterns.myRegistries,
  cart: pagePatterns.cart,
  notFound: '/404',
  emailConfirmation: '/email-confirmation',
  forgotPassword: '/forgot-password',
  resetPassword: '/reset-password',
  joinRegistry: '/join-registry',
  createRegistry: (eventType?: string): string => `/create-registry${eventType ? `/${eventType}` : ''}`,
  registry: (registryId: string): string => `/registry/${registryId}`,
  /** One product can be on a list several times, so the item is named too. */
  registryItem: (registryId: string, item: { id: string; productId: number }): string =>
    `/registry/${registryId}/${item.productId}?item=${item.id}`,
  addProducts: (registryId: string): string => `/registry/${registryId}/add`,
  eventSettings: (registryId: string): string => `/registry/${registryId}/edit`,
  gifts: (registryId: string): string => `/registry/${registryId}/edit/gifts`,
  giftCards: (registryId: string): string => `/registry/${registryId}/edit/collected-gift-cards`,
} as const;
