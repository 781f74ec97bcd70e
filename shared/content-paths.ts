/** The store's pages that the site links to by name. The menu says which of them a store has. */
export const contentPaths = {
  travel: '/travel-experiences/',
  howItWorks: '/how-it-works/',
  funding: '/funding/',
  events: '/events/',
  invitations: '/invitations/',
  inspiration: '/inspiration/',
  about: '/about-us',
  discoverMore: '/discover-more',
  benefits: '/benefits',
  faq: '/faq',
  deliveryPolicy: '/payment-delivery-returns-policy',
  cookiePolicy: '/cookies-policy',
  contact: '/contact-us',
  blog: '/blog',
  privacy: '/terms-of-use-privacy-policy',
  ownerTerms: '/terms-of-use-registrant',
  guestTerms: '/terms-of-use-gift-purchaser',
  accessibility: '/accessibility',
} as const;
export type ContentName = keyof typeof contentPaths;

/** The store's category that holds the starter collections, under a category for each event type. */
export const starterListsPath = '/starter-lists/';

/** Our own pages that the server's menu, mail and redirects lead to. */
export const shopPaths = {
  registryProducts: '/registryproducts',
  productSearch: '/search.php',
  newsletterForm: '/subscribe.php',
  newsletter: '/newsletter-confirmation',
} as const;

/** A path means the same with and without a trailing slash. */
export function barePath(path: string): string {
  return `/${path.split('/').filter(Boolean).join('/')}`;
}
