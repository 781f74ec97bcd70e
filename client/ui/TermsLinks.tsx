import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '../lib/i18n/language';
import styles from './TermsLinks.module.css';

interface Labels {
  site: string;
  owners?: string;
  newTab: string;
}

/** They open in a new tab, so that the form beside them keeps what was typed. */
export function TermsLinks({ site, owners, newTab }: Labels): ReactNode {
  const language = useLanguage();
  const link = (path: string, label: string): ReactNode => (
    <a href={`${path}?lang=${language}`} target="_blank" rel="noreferrer">
      {label}
      <ExternalLink />
      <span className="visually-hidden"> {newTab}</span>
    </a>
  );
  return (
    <div className={styles.links}>
      {link('/terms-of-use-privacy-policy', site)}
      {owners && link('/terms-of-use-registrant', owners)}
    </div>
  );
}
