export const languages = ['en', 'el'] as const;
export type Language = (typeof languages)[number];
export const defaultLanguage: Language = 'en';

/** Plain `en` would print 12 June as 6/12. */
export const locales: Record<Language, string> = { en: 'en-GB', el: 'el-GR' };

export function isLanguage(value: unknown): value is Language {
  return languages.includes(value as Language);
}

export const otherLanguage = (language: Language): Language => (language === 'el' ? 'en' : 'el');
