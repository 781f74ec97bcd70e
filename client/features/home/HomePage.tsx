import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { ShopWindow } from '#shared/contracts/site';
import { paths } from '#shared/paths';
import type { RegistryType } from '#shared/vocabulary';
import { useHasPage, useSite } from '#client/lib/api/site';
import { useApi } from '#client/lib/api/use-api';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { ButtonLink } from '#client/ui/Button';
import { Cluster, Container, Stack } from '#client/ui/Layout';
import { NumberedSteps } from '#client/ui/NumberedSteps';
import { SearchListing } from '#client/ui/SearchListing';
import { PendingPage } from '#client/ui/States';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { Benefits } from './Benefits';
import { FeaturedProducts } from './FeaturedProducts';
import styles from './HomePage.module.css';

const featuredTypes = [
  'wedding',
  'baptism',
  'baby-shower',
  'student-life',
  'lets-event',
  'birthday',
] as const;
const otherEvents = '/other';
const heroTypes = ['wedding', 'baptism', 'birthday', 'baby-shower', 'other'] as const;
const steps = ['signUp', 'create', 'add', 'share', 'track', 'receive'] as const;

function useOffered<Type extends RegistryType>(types: readonly Type[]): Type[] {
  const offered = useSite()?.registryTypes;
  return types.filter((type) => offered?.includes(type) ?? true);
}

function Hero({ headline, photoUrl }: Partial<ShopWindow>): ReactNode {
  const { t } = useTranslation(['home', 'common']);
  const sampleId = useSite()?.sampleRegistryId;
  const [middle, ...others] = useOffered(heroTypes);
  return (
    <Container className={styles.hero}>
      <Stack gap={5}>
        <h1>{headline ?? t('hero.title')}</h1>
        <p className={styles.lead}>{t('hero.lead')}</p>
        <Cluster className={styles.heroActions}>
          <ButtonLink size="large" to={paths.createRegistry()}>
            {t('hero.create')}
          </ButtonLink>
          <ButtonLink size="large" variant="secondary" to={paths.findRegistry}>
            {t('common:nav.findRegistry')}
          </ButtonLink>
          {sampleId && (
            <ButtonLink variant="quiet" className={styles.sample} to={paths.registry(sampleId)}>
              {t('hero.sample')}
            </ButtonLink>
          )}
        </Cluster>
      </Stack>
      {photoUrl ? (
        <img className={styles.photo} src={photoUrl} alt="" />
      ) : (
        <div className={styles.cards} aria-hidden>
          {[others[0], middle, others[1]].map(
            (type) =>
              type && (
                <div key={type} data-event={type} data-middle={type === middle}>
                  <EventArt type={type} />
                  {t(`common:eventType.${type}`)}
                </div>
              ),
          )}
        </div>
      )}
    </Container>
  );
}

function EventCards(): ReactNode {
  const { t } = useTranslation(['home', 'common']);
  const hasPage = useHasPage();
  const types = useOffered(featuredTypes);
  const takesOthers = useOffered(['other']).length > 0;
  if (types.length === 0) return null;
  return (
    <Container className={styles.section}>
      <h2>{t('events.title')}</h2>
      <ul className={styles.events}>
        {types.map((type) => (
          <li key={type} data-event={type}>
            <Link to={paths.createRegistry(type)}>
              <EventArt type={type} />
              <h3>{t(`common:eventType.${type}`)}</h3>
              <p>{t(`events.${type}`)}</p>
            </Link>
          </li>
        ))}
      </ul>
      {takesOthers && (
        <ButtonLink variant="quiet" to={hasPage(otherEvents) ? otherEvents : paths.createRegistry('other')}>
          {t('events.other')}
          <ArrowRight />
        </ButtonLink>
      )}
    </Container>
  );
}

function HowItWorks(): ReactNode {
  const { t } = useTranslation('home');
  return (
    <Container className={styles.section}>
      <h2>{t('how.title')}</h2>
      <NumberedSteps
        className={styles.steps}
        steps={steps.map((step) => ({ title: t(`how.${step}.title`), text: t(`how.${step}.text`) }))}
      />
      <ButtonLink size="large" to={paths.createRegistry()}>
        {t('how.start')}
      </ButtonLink>
    </Container>
  );
}

export default function HomePage(): ReactNode {
  const { t } = useTranslation('home');
  usePageTitle(t('title'));
  const { data, error, mutate } = useApi('GET /site/home', {}, { anyAccount: true, keepPreviousData: true });
  if (!data && !error) return <PendingPage error={error} onRetry={mutate} />;
  return (
    <>
      <SearchListing path={paths.home} description={t('hero.lead')} />
      <Hero {...data} />
      <EventCards />
      <FeaturedProducts products={data?.products ?? []} />
      <Benefits />
      <HowItWorks />
    </>
  );
}
