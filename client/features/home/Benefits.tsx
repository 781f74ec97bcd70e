import { Gift, HandCoins, RefreshCw, Sailboat, Store, Tag, Users, WalletCards } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { contentPaths } from '#shared/content-paths';
import { useHasPage, useSite } from '#client/lib/api/site';
import { ButtonLink } from '#client/ui/Button';
import { Container, Muted } from '#client/ui/Layout';
import styles from './HomePage.module.css';

const benefits = [
  ['variety', Gift],
  ['prices', Tag],
  ['funding', HandCoins],
  ['oneStop', Store],
  ['prepaid', WalletCards],
  ['group', Users],
  ['change', RefreshCw],
  ['activity', Sailboat],
] as const;

export function Benefits(): ReactNode {
  const { t } = useTranslation('home');
  const hasPage = useHasPage();
  const hasActivities = useSite()?.registryTypes.includes('group-activity') ?? true;
  const shown = benefits.filter(([name]) => name !== 'activity' || hasActivities);
  return (
    <div className={styles.band}>
      <Container className={styles.section}>
        <h2>{t('benefits.title')}</h2>
        <ul className={styles.benefits}>
          {shown.map(([name, Icon]) => (
            <li key={name}>
              <Icon />
              <h3>{t(`benefits.${name}.title`)}</h3>
              <Muted>{t(`benefits.${name}.text`)}</Muted>
            </li>
          ))}
        </ul>
        {hasPage(contentPaths.benefits) && (
          <ButtonLink size="large" variant="secondary" to={contentPaths.benefits}>
            {t('benefits.all')}
          </ButtonLink>
        )}
      </Container>
    </div>
  );
}
