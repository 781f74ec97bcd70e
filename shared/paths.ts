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
  createRegistry: (eventType?: string): string => `/create-registry${eventType ? `/${eventType}` : ''}`,
  registry: (registryId: string): string => `/registry/${registryId}`,
  registryProduct: (registryId: string, productId: number): string => `/registry/${registryId}/${productId}`,
  addProducts: (registryId: string): string => `/registry/${registryId}/add`,
} as const;
