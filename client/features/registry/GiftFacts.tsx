import { Check, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import type { Availability } from '#shared/vocabulary';
import { useFormats } from '#client/lib/i18n/format';
import { Muted } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { Funding } from '#client/entities/gift/Funding';
import styles from './GiftTile.module.css';

/** The price and what is left. */
export function GiftFacts({ item, large }: { item: Item; large?: boolean }): ReactNode {
  const { t } = useTranslation('registry');
  const { roundMoney } = useFormats();
  if (item.isOpenEnded && !item.targetCents)
    return <Muted>{t('anyAmount', { amount: roundMoney(item.priceCents) })}</Muted>;
  if (item.takes === 'amount') return <Funding item={item} />;
  return (
    <div className={styles.facts}>
      {(item.priceCents > 0 || item.takes === 'units') && <Money cents={item.priceCents} large={large} />}
      {item.available > 0 && item.quantity > 1 && (
        <Muted>
          {item.available < item.quantity
            ? t('left', { count: item.available, quantity: item.quantity })
            : t('wanted', { count: item.quantity })}
        </Muted>
      )}
    </div>
  );
}

/** Stands where the button would, and says why there is none. */
export function Unavailable({ availability }: { availability: Exclude<Availability, 'open'> }): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.unavailable} data-availability={availability}>
      {availability === 'done' && <Check />}
      {availability === 'held' && <Clock />}
      {t(`gift.${availability}`)}
    </p>
  );
}
