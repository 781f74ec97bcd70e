import { CircleCheck, CirclePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProductQuery } from '#shared/contracts/catalog';
import type { Checklist as ChecklistReply } from '#shared/contracts/list-building';
import type { PriceBucket } from '#shared/vocabulary';
import { Button } from '#client/ui/Button';
import { Muted } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { ProgressBar } from '#client/ui/ProgressBar';
import { Section } from '#client/ui/Section';
import { useChecklist } from '../api';
import styles from './Ideas.module.css';

interface Props {
  checklist: ChecklistReply;
  onBrowse: (query: ProductQuery) => void;
}

const bucketPrices: Record<PriceBucket, ProductQuery> = {
  '0-50': { maxPriceCents: 4999 },
  '50-100': { minPriceCents: 5000, maxPriceCents: 9999 },
  '100-150': { minPriceCents: 10_000, maxPriceCents: 14_999 },
  '150+': { minPriceCents: 15_000 },
};

function Needs({ checklist: { needs }, onBrowse }: Props): ReactNode {
  const { t } = useTranslation('list');
  const covered = needs.filter(({ gifts }) => gifts > 0).length;
  return (
    <Section title={t('checklist.title')} note={t('checklist.covered', { covered, total: needs.length })}>
      <ul className={styles.needs}>
        {needs.map(({ categoryId, name, gifts }) => (
          <li key={categoryId}>
            <button type="button" onClick={() => onBrowse({ category: String(categoryId) })}>
              {gifts > 0 ? <CircleCheck className={styles.covered} /> : <CirclePlus />}
              <span>{name}</span>{' '}
              <small>{gifts > 0 ? t('gifts', { count: gifts }) : t('checklist.nothing')}</small>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Prices({ checklist: { bands, guestCount, takesAnyAmount }, onBrowse }: Props): ReactNode {
  const { t } = useTranslation(['list', 'common']);
  return (
    <Section title={t('checklist.prices')} note={t('checklist.rule', { count: guestCount })}>
      <ul className={styles.bands}>
        {bands.map(({ bucket, units, suggestedUnits }) => {
          const price = t(`common:priceBucket.${bucket}`);
          const isEnough = units >= suggestedUnits;
          const standing = t(isEnough ? 'checklist.enough' : 'checklist.short', { units, suggestedUnits });
          return (
            <li key={bucket}>
              <p>
                {price} <small className={isEnough ? styles.covered : undefined}>{standing}</small>
              </p>
              <Button
                variant="quiet"
                aria-label={`${t('checklist.browse')}: ${price}`}
                onClick={() => onBrowse(bucketPrices[bucket])}
              >
                {t('checklist.browse')}
              </Button>
              <ProgressBar label={price} value={isEnough ? 1 : units} max={isEnough ? 1 : suggestedUnits} />
            </li>
          );
        })}
      </ul>
      <Muted>{t(takesAnyAmount ? 'checklist.anyAmount' : 'checklist.noAnyAmount')}</Muted>
    </Section>
  );
}

export function Checklist({
  registryId,
  onBrowse,
}: { registryId: string } & Pick<Props, 'onBrowse'>): ReactNode {
  const read = useChecklist(registryId);
  if (!read.data) return <Pending read={read} height="20rem" />;
  return (
    <div className={styles.checklist}>
      <Needs checklist={read.data} onBrowse={onBrowse} />
      <Prices checklist={read.data} onBrowse={onBrowse} />
    </div>
  );
}
