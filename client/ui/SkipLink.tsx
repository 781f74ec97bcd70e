import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './SkipLink.module.css';

/** The first stop of the Tab key, which leads past the header to `#main`. */
export function SkipLink(): ReactNode {
  const { t } = useTranslation();
  return (
    <a href="#main" className={styles.skip}>
      {t('shell.skip')}
    </a>
  );
}
