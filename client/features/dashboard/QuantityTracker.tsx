import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { priceBuckets } from '#shared/vocabulary';
import { Muted } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { Skeleton } from '#client/ui/States';
import { useStatistics } from '#client/entities/registry/api';
import styles from './QuantityTracker.module.css';

/** A table with a bar in each row, so the chart reads the same to a screen reader. */
export function QuantityTracker({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation(['dashboard', 'owner', 'common']);
  const { data, error } = useStatistics(registryId);
  const rows = priceBuckets.map((bucket) => ({
    bucket,
    purchased: data?.purchased.buckets[bucket] ?? 0,
    available: data?.available.buckets[bucket] ?? 0,
  }));
  const longest = Math.max(1, ...rows.map(({ purchased, available }) => purchased + available));
  const widthOf = (units: number): { width: string } => ({ width: `${(units / longest) * 100}%` });

  return (
    <Section title={t('tracker.title')} note={t('tracker.note')}>
      {!data && !error ? (
        <Skeleton height="15rem" />
      ) : (
        <table className={styles.chart}>
          <thead>
            <tr>
              <th scope="col">
                <span className="visually-hidden">{t('tracker.price')}</span>
              </th>
              <th scope="col">
                <i className={styles.purchased} /> {t('owner:figures.purchased')}
              </th>
              <th scope="col">
                <i className={styles.available} /> {t('owner:figures.available')}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ bucket, purchased, available }) => (
              <tr key={bucket}>
                <th scope="row">
                  {t(`common:priceBucket.${bucket}`)}
                  <span className={styles.bar}>
                    <i className={styles.purchased} style={widthOf(purchased)} />
                    <i className={styles.available} style={widthOf(available)} />
                  </span>
                </th>
                <td>{purchased}</td>
                <td>{available}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('tracker.total')}</th>
              <td>{data?.purchased.total ?? 0}</td>
              <td>{data?.available.total ?? 0}</td>
            </tr>
          </tfoot>
        </table>
      )}
      {error && !data && <Muted>{t('owner:figures.unavailable')}</Muted>}
      {data && rows[0]?.available === 0 && <Muted>{t('tracker.noSmallGifts')}</Muted>}
    </Section>
  );
}
