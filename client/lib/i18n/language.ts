import i18next from 'i18next';
import { useTranslation } from 'react-i18next';
import { defaultLanguage, isLanguage, type Language } from '#shared/languages';
import { createStoredValue } from '../storage';

export const languageParameters = ['lang', 'lng'];

/** Null until the visitor picks a language or follows a link that names one. */
export const chosenLanguage = createStoredValue<Language | null>('doro.language', (found) =>
  isLanguage(found) ? found : null,
);

export function languageInQuery(search: string): Language | undefined {
  const query = new URLSearchParams(search);
  return languageParameters.map((name) => query.get(name)).find(isLanguage);
}

export function currentLanguage(): Language {
  return isLanguage(i18next.language) ? i18next.language : defaultLanguage;
}

export function useLanguage(): Language {
  const { language } = useTranslation().i18n;
  return isLanguage(language) ? language : defaultLanguage;
}
