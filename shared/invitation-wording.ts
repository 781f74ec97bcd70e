import type { Language } from './languages';
import type { RegistryType } from './vocabulary';

export const readyMessages: Record<RegistryType, Record<Language, string>> = {
  wedding: {
    en: 'We are getting married, and the day would not be the same without you.\nCome and celebrate with us.',
    el: 'Παντρευόμαστε, και θέλουμε δίπλα μας τους ανθρώπους που αγαπάμε.\nΘα είναι μεγάλη μας χαρά να γιορτάσετε μαζί μας.',
  },
  baptism: {
    en: 'Our little one is being baptised.\nIt would mean a great deal to have you with us.',
    el: 'Βαπτίζουμε το παιδί μας και του δίνουμε το όνομά του.\nΘα χαρούμε πολύ να είστε κοντά μας.',
  },
  'baby-shower': {
    en: 'Someone very small is on the way.\nJoin us for sweets and good wishes before the big arrival.',
    el: 'Ένα μωράκι είναι καθ’ οδόν!\nΕλάτε να το γιορτάσουμε με γλυκά και ευχές, λίγο πριν το γνωρίσουμε.',
  },
  birthday: {
    en: 'One more candle on the cake!\nCome and help blow them all out.',
    el: 'Ένα κεράκι ακόμη στην τούρτα!\nΕλάτε να τα σβήσουμε όλα μαζί.',
  },
  'student-life': {
    en: 'The exams are over and student life begins.\nCome and raise a glass to the new start.',
    el: 'Οι εξετάσεις τελείωσαν και η φοιτητική ζωή αρχίζει.\nΕλάτε να γιορτάσουμε το νέο ξεκίνημα.',
  },
  'lets-event': {
    en: 'There will be music, food and good company.\nAll that is missing is you.',
    el: 'Θα έχει μουσική, φαγητό και καλή παρέα.\nΛείπετε μόνο εσείς.',
  },
  other: {
    en: 'It would be a joy to have you with us.\nPlease let us know whether you can come.',
    el: 'Θα είναι μεγάλη μας χαρά να σας έχουμε κοντά μας.\nΠείτε μας αν θα μπορέσετε να έρθετε.',
  },
  'group-activity': {
    en: 'We are getting everyone together for a day to remember.\nTell us whether to count you in.',
    el: 'Μαζεύουμε την παρέα για μια μέρα που θα θυμόμαστε.\nΠείτε μας αν θα είστε κι εσείς.',
  },
};

export function isReadyMessage(message: string, language: Language): boolean {
  return Object.values(readyMessages).some((ready) => ready[language] === message);
}
