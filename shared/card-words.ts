import type { Language } from './languages';

/** The lines that the preview, the mail, the reply page and the printed invitation add to the owner's words. */
export const cardWords: Record<Language, Record<'map' | 'calendar' | 'replyBy' | 'goodToKnow', string>> = {
  en: {
    map: 'Open the map',
    calendar: 'Add to calendar',
    replyBy: 'Please reply by',
    goodToKnow: 'Good to know',
  },
  el: {
    map: 'Άνοιγμα χάρτη',
    calendar: 'Προσθήκη στο ημερολόγιο',
    replyBy: 'Παρακαλούμε απαντήστε έως',
    goodToKnow: 'Χρήσιμες πληροφορίες',
  },
};
