import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '#client/lib/i18n/format';
import styles from './Money.module.css';

interface MoneyProps {
  cents: number;
  /** The price before a sale. */
  regularCents?: number | null;
  /** The lowest of several prices. */
  isFrom?: boolean;
  large?: boolean;
}

export function Money({ cents, regularCents, isFrom, large }: MoneyProps): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <span className={styles.money}>
      {isFrom && <small>{t('price.from')} </small>}
      <span className={large ? styles.large : undefined}>{money(cents)}</span>
      {regularCents ? (
        <s>
          <span className="visually-hidden"> {t('price.was')} </span>
          {money(regularCents)}
        </s>
      ) : null}
    </span>
  );
}
