import type { Text } from '../catalogue/types';
import { body } from './page';

/** By path, for the categories that the main menu leads to. */
export const categoryDescriptions: Record<string, Text | undefined> = {
  '/travel-experiences/': body({
    en: `<p>A weekend on an island, a dinner, a flight in a balloon. Guests give what they like towards it, and you
      receive the sum as store credit, not as cash.</p>`,
    el: `<p>Ένα Σαββατοκύριακο σε νησί, ένα δείπνο, μια πτήση με αερόστατο. Οι καλεσμένοι σας δίνουν όσα θέλουν
      και εσείς παίρνετε το ποσό σε δωροκάρτα του καταστήματος, όχι σε μετρητά.</p>`,
  }),
  '/inspiration/': body({
    en: '<p>Not sure where to begin? We have picked gifts for a first home, a new baby and a student flat.</p>',
    el: `<p>Δεν ξέρετε από πού να αρχίσετε; Διαλέξαμε δώρα για το πρώτο σας σπίτι, για το μωρό που έρχεται και
      για τα φοιτητικά χρόνια.</p>`,
  }),
};
