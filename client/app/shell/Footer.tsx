import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '../../lib/api/site';
import { Container, Muted } from '../../ui/Layout';
import { Brand } from './Brand';
import { LanguagePicker } from './LanguagePicker';
import { MainLinks } from './Links';
import styles from './Shell.module.css';

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  return (
    <footer className={styles.footer}>
      <Container className={styles.footerColumns}>
        <div>
          <Brand />
          <Muted>{t('shell.tagline')}</Muted>
          {site?.isDemo && <Muted>{t('shell.demo')}</Muted>}
        </div>
        <MainLinks />
        <LanguagePicker spelledOut />
      </Container>
    </footer>
  );
}
