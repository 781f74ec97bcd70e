import type { ReactNode, SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits';
import { type Amount, useAmount } from '#client/lib/form/use-amount';
import { AmountField } from '#client/ui/AmountField';
import { Button } from '#client/ui/Button';
import { Stack } from '#client/ui/Layout';
import styles from './Catalogue.module.css';
import { useFilters } from './use-filters';

/** Undefined for an empty field, null for an invalid one. */
function boundOf(amount: Amount): number | null | undefined {
  return amount.field.value.trim() === '' ? undefined : amount.check();
}

function PriceForm(): ReactNode {
  const { t } = useTranslation('catalog');
  const { query, change } = useFilters();
  const lowest = useAmount({ ...limits.amountCents, min: 0 }, query.minPriceCents);
  const highest = useAmount({ ...limits.amountCents, min: lowest.cents ?? 0 }, query.maxPriceCents);

  const apply = (event: SubmitEvent): void => {
    event.preventDefault();
    const [minPriceCents, maxPriceCents] = [boundOf(lowest), boundOf(highest)];
    if (minPriceCents !== null && maxPriceCents !== null) change({ minPriceCents, maxPriceCents });
  };

  return (
    <form noValidate onSubmit={apply}>
      <h2>{t('filters.price')}</h2>
      <Stack gap={3}>
        <div className={styles.bounds}>
          <AmountField amount={lowest} label={t('filters.from')} />
          <AmountField amount={highest} label={t('filters.to')} />
        </div>
        <Button type="submit" variant="secondary">
          {t('filters.apply')}
        </Button>
      </Stack>
    </form>
  );
}

export function PriceFilter(): ReactNode {
  const { minPriceCents = '', maxPriceCents = '' } = useFilters().query;
  return <PriceForm key={`${minPriceCents}-${maxPriceCents}`} />;
}
