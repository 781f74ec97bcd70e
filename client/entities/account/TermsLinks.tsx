import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { contentPaths } from '#shared/content-paths';
import { useHasPage } from '#client/lib/api/site';
import { useLanguage } from '#client/lib/i18n/language';
import styles from './TermsLinks.module.css';

interface Labels {
  site: string;
  owners?: string;
  newTab: string;
}

/** They open in a new tab, so that the form beside them keeps what was typed. */
export function TermsLinks({ site, owners, newTab }: Labels): ReactNode {
  const language = useLanguage();
  const hasPage = useHasPage();
  const link = (path: string, label: string): ReactNode =>
    hasPage(path) && (
      <a href={`${path}?lang=${language}`} target="_blank" rel="noreferrer">
        {label}
        <ExternalLink />
        <span className="visually-hidden"> {newTab}</span>
      </a>
    );
  return (
    <div className={styles.links}>
      {link(contentPaths.privacy, site)}
      {owners && link(contentPaths.ownerTerms, owners)}
    </div>
  );
}
