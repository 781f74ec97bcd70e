import type { ContentName } from '#shared/content-paths';
import type { Language } from '#shared/languages';

type OwnName =
  'registry' | 'create' | 'find' | 'mine' | 'registryProducts' | 'products' | 'company' | 'help' | 'legal';
export type MenuName = ContentName | OwnName;

/** Ours rather than the store's page titles, which may be too long for a menu or in one language only. */
export const menuNames: Record<MenuName, Record<Language, string>> = {
  registry: { en: 'Registry', el: 'Λίστα δώρων' },
  create: { en: 'Create a registry', el: 'Δημιουργία λίστας' },
  find: { en: 'Find a registry', el: 'Αναζήτηση λίστας' },
  mine: { en: 'My registries', el: 'Οι λίστες μου' },
  registryProducts: { en: 'Registry gifts', el: 'Δώρα για λίστα' },
  products: { en: 'Shop', el: 'Προϊόντα' },
  travel: { en: 'Travel and experiences', el: 'Ταξίδια και εμπειρίες' },
  howItWorks: { en: 'How it works', el: 'Πώς λειτουργεί' },
  funding: { en: 'Funding', el: 'Χρηματοδότηση' },
  events: { en: 'Events', el: 'Εκδηλώσεις' },
  invitations: { en: 'Invitations', el: 'Προσκλήσεις' },
  inspiration: { en: 'Inspiration', el: 'Ιδέες' },
  company: { en: 'Get to know us', el: 'Γνωρίστε μας' },
  about: { en: 'About us', el: 'Ποιοι είμαστε' },
  discoverMore: { en: 'Discover more', el: 'Ανακαλύψτε περισσότερα' },
  benefits: { en: 'Benefits', el: 'Πλεονεκτήματα' },
  blog: { en: 'Blog', el: 'Ιστολόγιο' },
  help: { en: 'Help', el: 'Βοήθεια' },
  faq: { en: 'Common questions', el: 'Συχνές ερωτήσεις' },
  deliveryPolicy: { en: 'Payment, delivery and returns', el: 'Πληρωμές, αποστολές, επιστροφές' },
  contact: { en: 'Contact us', el: 'Επικοινωνία' },
  accessibility: { en: 'Accessibility', el: 'Προσβασιμότητα' },
  legal: { en: 'Terms', el: 'Όροι' },
  privacy: { en: 'Terms of use and privacy', el: 'Όροι χρήσης και απόρρητο' },
  ownerTerms: { en: 'Terms for registry owners', el: 'Όροι για κατόχους λίστας' },
  guestTerms: { en: 'Terms for gift buyers', el: 'Όροι για αγορά δώρου' },
  cookiePolicy: { en: 'Cookie policy', el: 'Πολιτική cookies' },
};
