import type { Language } from '../languages';

/** A name in Greek letters is invited in Greek, and any other in the language that the owner is using. */
export function languageForName(name: string, ownersLanguage: Language): Language {
  return /\p{Script=Greek}/u.test(name) ? 'el' : ownersLanguage;
}
