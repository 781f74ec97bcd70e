import type { Language } from '../languages';

/** By its letters. A Greek text often names a brand or a place in Latin ones, so a third is enough. */
export function languageOfText(text: string): Language {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return count(/\p{Script=Greek}/gu) * 2 > count(/\p{Script=Latin}/gu) ? 'el' : 'en';
}

/** An owner's text for a reader: in their own language if there is one, or else in the other. */
export function inLanguage(text: string | null, translation: string | null, language: Language): string {
  if (!text || !translation) return `${text ?? ''}${translation ?? ''}`;
  return languageOfText(text) === language ? text : translation;
}
