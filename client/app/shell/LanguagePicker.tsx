import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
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

type Choice = Pick<ComponentProps<'button'>, 'type' | 'name' | 'value' | 'onClick'>;

/** For a button in a form, which asks for the page in that language where no script runs. */
function useLanguageChoice(): (language: Language) => Choice {
  const { t } = useTranslation();
  const { search } = useLocation();
  const navigate = useNavigate();

  const choose = (language: Language): void => {
    switchLanguage(language).catch(() => toast(t('failure.noResponse'), 'info'));
    // The address outranks the stored choice, so it must not bring the old language back on reload.
    if (!languageInQuery(search)) return;
    const query = new URLSearchParams(search);
    for (const name of languageParameters) if (query.has(name)) query.set(name, language);
    void navigate({ search: query.toString() }, { replace: true });
  };
  return (value) => ({
    type: 'submit',
    name: 'lang',
    value,
    onClick: (event) => {
      event.preventDefault();
      choose(value);
    },
  });
}

export function LanguagePicker({ spelledOut }: { spelledOut?: boolean }): ReactNode {
  const { t } = useTranslation();
  const current = useLanguage();
  const choiceOf = useLanguageChoice();
  return (
    <form method="get">
      <div
        className={cx(styles.languages, spelledOut && styles.spelledOut)}
        role="group"
        aria-label={t('shell.language')}
      >
        {languages.map((language) => (
          <button
            key={language}
            lang={language}
            aria-label={names[language].full}
            aria-pressed={language === current}
            {...choiceOf(language)}
          >
            {names[language][spelledOut ? 'full' : 'short']}
          </button>
        ))}
      </div>
    </form>
  );
}

export function GreekOffer(): ReactNode {
  const { t } = useTranslation();
  const choiceOf = useLanguageChoice();
  const hasChosen = useStore(chosenLanguage) !== null;
  const served = useServedPage();
  const isOffered = useIsHydrated()
    ? !hasChosen && navigator.languages.some((tag) => /^el\b/i.test(tag))
    : served?.offersGreek;
  if (!isOffered) return null;
  return (
    <aside aria-label={t('shell.language')}>
      <form method="get" className={styles.offer}>
        <Button lang="el" {...choiceOf('el')}>
          Συνέχεια στα ελληνικά
        </Button>
        <IconButton icon={X} label={t('shell.keepLanguage')} {...choiceOf('en')} />
      </form>
    </aside>
  );
}
