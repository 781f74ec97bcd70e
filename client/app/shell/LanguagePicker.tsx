import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { type Language, languages } from '#shared/languages';
import { chosenLanguage, languageInQuery, languageParameters, useLanguage } from '#client/lib/i18n/language';
import { switchLanguage } from '#client/lib/i18n/setup';
import { useIsHydrated, useServedPage } from '#client/lib/served/served-page';
import { useStore } from '#client/lib/store';
import { Button, IconButton } from '#client/ui/Button';
import { cx } from '#client/ui/cx';
import { toast } from '#client/ui/toast';
import styles from './LanguagePicker.module.css';

// Each language is named in itself, for the reader who cannot read the current one.
const names: Record<Language, { full: string; short: string }> = {
  en: { full: 'English', short: 'EN' },
  el: { full: 'Ελληνικά', short: 'ΕΛ' },
};

function useLanguageChoice(): (language: Language) => void {
  const { t } = useTranslation();
  const { search } = useLocation();
  const navigate = useNavigate();

  return (language) => {
    switchLanguage(language).catch(() => toast(t('failure.noResponse'), 'info'));
    // The address outranks the stored choice, so it must not bring the old language back on reload.
    if (!languageInQuery(search)) return;
    const query = new URLSearchParams(search);
    for (const name of languageParameters) if (query.has(name)) query.set(name, language);
    void navigate({ search: query.toString() }, { replace: true });
  };
}

export function LanguagePicker({ spelledOut }: { spelledOut?: boolean }): ReactNode {
  const { t } = useTranslation();
  const current = useLanguage();
  const choose = useLanguageChoice();
  return (
    <div
      className={cx(styles.languages, spelledOut && styles.spelledOut)}
      role="group"
      aria-label={t('shell.language')}
    >
      {languages.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-label={names[language].full}
          aria-pressed={language === current}
          onClick={() => choose(language)}
        >
          {names[language][spelledOut ? 'full' : 'short']}
        </button>
      ))}
    </div>
  );
}

export function GreekOffer(): ReactNode {
  const { t } = useTranslation();
  const choose = useLanguageChoice();
  const hasChosen = useStore(chosenLanguage) !== null;
  const served = useServedPage();
  const isOffered = useIsHydrated()
    ? !hasChosen && navigator.languages.some((tag) => /^el\b/i.test(tag))
    : served?.offersGreek;
  if (!isOffered) return null;
  return (
    <aside className={styles.offer} aria-label={t('shell.language')}>
      <Button lang="el" onClick={() => choose('el')}>
        Συνέχεια στα ελληνικά
      </Button>
      <IconButton icon={X} label={t('shell.keepLanguage')} onClick={() => choose('en')} />
    </aside>
  );
}
