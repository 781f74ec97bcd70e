import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '#client/lib/i18n/format';
import { Muted } from '#client/ui/Layout';
import { useStatistics } from './api';
import styles from './RegistryFigures.module.css';

export function RegistryFigures({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation('owner');
  const { money } = useFormats();
  const { data, error } = useStatistics(registryId);
  const isLoading = !data && !error;
  const figures = [
    [t('figures.available'), data?.available.total ?? 0],
    [t('figures.purchased'), data?.purchased.total ?? 0],
    [t('figures.funded'), money(data?.fundedCents ?? 0)],
  ] as const;
  return (
    <div>
      <dl className={styles.figures} aria-busy={isLoading}>
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{isLoading ? '–' : figure}</dd>
          </div>
        ))}
      </dl>
      {error && !data && <Muted>{t('figures.unavailable')}</Muted>}
    </div>
  );
}
