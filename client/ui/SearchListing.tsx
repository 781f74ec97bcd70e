import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { type Language, languages } from '#shared/languages';
import { useSite } from '#client/lib/api/site';
import { useLanguage } from '#client/lib/i18n/language';
import { dropServedHead } from '#client/lib/routing/served-head';
import { useIsHydrated } from '#client/lib/served/served-page';

/** Describes a page that search engines may list. React moves the tags into the head. */
export function SearchListing({ path, description }: { path: string; description: string }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const defaultLanguage = useSite()?.defaultLanguage;
  useEffect(dropServedHead, []);
  // A served page has them in its head until then.
  if (!useIsHydrated() || !defaultLanguage) return null;
  const addressIn = (wanted: Language): string =>
    `${window.location.origin}${path}${wanted === defaultLanguage ? '' : `?lang=${wanted}`}`;
  return (
    <>
      <meta name="description" content={description || t('shell.tagline')} />
      <link rel="canonical" href={addressIn(language)} />
      {languages.map((other) => (
        <link key={other} rel="alternate" hrefLang={other} href={addressIn(other)} />
      ))}
      <link rel="alternate" hrefLang="x-default" href={addressIn(defaultLanguage)} />
    </>
  );
}
