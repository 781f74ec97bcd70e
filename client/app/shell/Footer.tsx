import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMenu, useSite } from '#client/lib/api/site';
import { ContactDetails } from '#client/ui/ContactDetails';
import { Container, Muted } from '#client/ui/Layout';
import { Brand } from './Brand';
import { LanguagePicker } from './LanguagePicker';
import { MenuLinks } from './MenuLinks';
import { NewsletterForm } from './NewsletterForm';
import styles from './Footer.module.css';

export function Footer({ onReviewConsent }: { onReviewConsent: (() => void) | undefined }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  return (
    <footer className={styles.footer}>
      <Container className={styles.footerRow}>
        <div>
          <Brand />
          <Muted>{t('shell.tagline')}</Muted>
          <ContactDetails />
        </div>
        <NewsletterForm />
      </Container>
      <Container className={styles.footerColumns}>
        {useMenu().data?.footer.map(({ name, links }) => (
          <div key={name}>
            <h2>{name}</h2>
            <MenuLinks links={links} />
          </div>
        ))}
      </Container>
      <Container className={styles.footerEnd}>
        {site?.social.map(({ network, url }) => (
          <a key={url} href={url} rel="noreferrer">
            {network}
          </a>
        ))}
        {onReviewConsent && (
          <button type="button" onClick={onReviewConsent}>
            {t('shell.consent')}
          </button>
        )}
        {site?.isDemo && <Muted>{t('shell.demo')}</Muted>}
        <LanguagePicker spelledOut />
      </Container>
    </footer>
  );
}
