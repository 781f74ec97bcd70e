import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../lib/i18n/language';
import styles from './TermsLinks.module.css';

const pages = { site: '/terms-of-use-privacy-policy', owners: '/terms-of-use-registrant' };

/** They open in a new tab, so that the form beside them keeps what was typed. */
export function TermsLinks({ forOwners }: { forOwners?: boolean }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const link = (page: keyof typeof pages): ReactNode => (
    <a href={`${pages[page]}?lang=${language}`} target="_blank" rel="noreferrer">
      {t(`terms.${page}`)}
      <ExternalLink />
      <span className="visually-hidden"> {t('terms.newTab')}</span>
    </a>
  );
  return (
    <div className={styles.links}>
      {link('site')}
      {forOwners && link('owners')}
    </div>
  );
}
