import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Collection } from '#shared/contracts/collections';
import type { RegistryType } from '#shared/vocabulary';
import { Container, Muted, Stack } from '#client/ui/Layout';
import { NumberedSteps } from '#client/ui/NumberedSteps';
import { Pending } from '#client/ui/Pending';
import { useCollections } from '#client/entities/collection/api';
import { CollectionCard } from './CollectionCard';
import styles from './EventLanding.module.css';
import { SampleList } from './SampleList';

const steps = ['choose', 'share', 'receive'] as const;

function Part({ title, lead, children }: { title: string; lead?: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.part}>
      <Stack gap={1}>
        <h2>{title}</h2>
        {lead && <Muted>{lead}</Muted>}
      </Stack>
      {children}
    </section>
  );
}

function FromTheShop({ type, collections }: { type: RegistryType; collections: Collection[] }): ReactNode {
  const { t } = useTranslation('content');
  return (
    <>
      <Part title={t('event.sample.title')} lead={t('event.sample.lead')}>
        <SampleList type={type} collections={collections} />
      </Part>
      <Part title={t('event.collections.title')} lead={t('event.collections.lead')}>
        <ul className={styles.collections}>
          {collections.map((collection) => (
            <CollectionCard key={collection.id} collection={collection} />
          ))}
        </ul>
      </Part>
    </>
  );
}

/** What follows the shop's own words on an event type's page. Every product and price is the store's. */
export function EventLanding({ type, children }: { type: RegistryType; children: ReactNode }): ReactNode {
  const { t } = useTranslation('content');
  const read = useCollections(type);
  const collections = read.data?.items.filter(({ products }) => products.length > 0) ?? [];
  return (
    <Container className={styles.landing} data-event={type}>
      <Part title={t('event.how.title')}>
        <NumberedSteps
          className={styles.steps}
          steps={steps.map((step) => ({
            title: t(`event.how.${step}.title`),
            text: t(`event.how.${step}.text`),
          }))}
        />
      </Part>
      <Pending read={read} height="24rem" />
      {collections.length > 0 && <FromTheShop type={type} collections={collections} />}
      {children}
    </Container>
  );
}
