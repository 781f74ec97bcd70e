import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '#shared/paths';
import { useFormats } from '#client/lib/i18n/format';
import { isWaiting, useCheckouts } from './checkouts';
import styles from './OrderMark.module.css';

/** Says how much of a gift is in the visitor's own orders that are not paid yet. */
export default function OrderMark({ itemId }: { itemId: string }): ReactNode {
  const { t } = useTranslation('cart');
  const { roundMoney } = useFormats();
  const waiting = useCheckouts({ revalidateIfStale: false }).data?.items.filter(isWaiting) ?? [];
  return waiting.map(({ id, status, lines }) => {
    const line = lines.find((each) => each.itemId === itemId);
    if (!line) return null;
    const size = line.amountCents ? roundMoney(line.amountCents) : line.quantity;
    return (
      <Link key={id} to={paths.cart} className={styles.mark}>
        <Clock />
        {t(status === 'open' ? 'mark.open' : 'mark.awaitingPayment', { size })}
      </Link>
    );
  });
}
