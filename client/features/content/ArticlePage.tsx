import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { barePath, contentPaths } from '#shared/content-paths';
import type { ContentPage } from '#shared/contracts/content';
import { paths } from '#shared/paths';
import { type RegistryType, registryTypes } from '#shared/vocabulary';
import { useHasPage } from '#client/lib/api/site';
import { useFormats } from '#client/lib/i18n/format';
import { ButtonLink } from '#client/ui/Button';
import { ContactDetails } from '#client/ui/ContactDetails';
import { cx } from '#client/ui/cx';
import { Cluster, Container, Muted, Page, Stack } from '#client/ui/Layout';
import { StoreHtml } from '#client/ui/StoreHtml';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import { EventArt } from '#client/entities/registry/art/EventArt';
import styles from './Article.module.css';
import { EventLanding } from './EventLanding';

/** The pages that make the case for a registry end with the way to one. */
const persuading = [
  contentPaths.howItWorks,
  contentPaths.funding,
  contentPaths.invitations,
  contentPaths.benefits,
  contentPaths.discoverMore,
].map(barePath);

function RegistryButtons({ type }: { type?: RegistryType }): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  return (
    <Cluster className={styles.buttons}>
      <ButtonLink size="large" to={paths.createRegistry(type)}>
        {t('event.create')}
      </ButtonLink>
      <ButtonLink size="large" variant="secondary" to={`${paths.findRegistry}${type ? `/${type}` : ''}`}>
        {t('common:nav.findRegistry')}
      </ButtonLink>
    </Cluster>
  );
}

function CallToCreate({ type }: { type?: RegistryType }): ReactNode {
  const { t } = useTranslation('content');
  return (
    <Stack className={styles.invitation}>
      <h2>{t('invitation.title')}</h2>
      <p>{t('invitation.text')}</p>
      {type ? (
        <Cluster className={styles.buttons}>
          <ButtonLink size="large" to={paths.createRegistry(type)}>
            {t('event.start')}
          </ButtonLink>
        </Cluster>
      ) : (
        <RegistryButtons />
      )}
    </Stack>
  );
}

function EventHeading({ title, type }: { title: string; type: RegistryType }): ReactNode {
  return (
    <div className={styles.band} data-event={type}>
      <Container className={styles.event}>
        <Stack gap={5}>
          <h1>{title}</h1>
          <RegistryButtons type={type} />
        </Stack>
        <EventArt type={type} />
      </Container>
    </div>
  );
}

function Heading({ page }: { page: ContentPage }): ReactNode {
  const { dayOf } = useFormats();
  return (
    <div className={styles.band}>
      <Container className={styles.heading}>
        <h1>{page.title}</h1>
        {page.publishedAt && (
          <Muted>
            <time dateTime={page.publishedAt}>{dayOf(page.publishedAt)}</time>
          </Muted>
        )}
      </Container>
    </div>
  );
}

function SubPages({ links }: { links: ContentPage['children'] }): ReactNode {
  const { t } = useTranslation('content');
  return (
    <nav aria-label={t('onThisSubject')}>
      <ul className={styles.subPages}>
        {links.map(({ name, path }) => {
          const type = registryTypes.find((candidate) => barePath(path) === `/${candidate}`);
          return (
            <li key={path} data-event={type}>
              <Link to={path} className={cx(type && styles.pictured)}>
                {type && <EventArt type={type} />}
                {name}
                {!type && <ArrowRight />}
              </Link>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}

/** A content page or a blog post. */
export function ArticlePage({ page }: { page: ContentPage }): ReactNode {
  const { t } = useTranslation('content');
  const hasPage = useHasPage();
  const path = barePath(page.path);
  return (
    <article>
      {page.eventType ? <EventHeading title={page.title} type={page.eventType} /> : <Heading page={page} />}
      <Page width="medium" className={styles.body}>
        {page.image && <ProductPicture src={page.image} className={styles.picture} />}
        <StoreHtml html={page.html} className={styles.prose} />
        {path === contentPaths.contact && <ContactDetails className={styles.contact} />}
        {page.children.length > 0 && <SubPages links={page.children} />}
        {persuading.includes(path) && <CallToCreate />}
        {page.kind === 'post' && hasPage(contentPaths.blog) && (
          <Cluster>
            <ButtonLink variant="secondary" to={contentPaths.blog}>
              <ArrowLeft />
              {t('blog.all')}
            </ButtonLink>
          </Cluster>
        )}
      </Page>
      {page.eventType && (
        <EventLanding type={page.eventType}>
          <CallToCreate type={page.eventType} />
        </EventLanding>
      )}
    </article>
  );
}
