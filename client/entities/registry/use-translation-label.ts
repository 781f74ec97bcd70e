import { useTranslation } from 'react-i18next';
import { languageOfText } from '#shared/rules/translation';
import { useLanguage } from '#client/lib/i18n/language';

/** For the field that holds `text` in the other language. Until there is a text, it is taken to be in the page's. */
export function useTranslationLabel(text: string): { label: string; hint: string } {
  const { t } = useTranslation('owner');
  const language = useLanguage();
  const other = (text.trim() ? languageOfText(text) : language) === 'el' ? 'en' : 'el';
  return { label: t(`translation.${other}.label`), hint: t(`translation.${other}.hint`) };
}
