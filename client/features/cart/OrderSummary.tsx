import { Clock, Heart, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Checkout } from '#shared/contracts/checkout';
import { useFormats } from '#client/lib/i18n/format';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Muted, Stack } from '#client/ui/Layout';
import { isPlaced } from './checkout';
import styles from './PendingOrder.module.css';

function HoldNote({ checkout: { heldUntil, unheldItemIds } }: { checkout: Checkout }): ReactNode {
  const { t } = useTranslation('cart');
  const moment = useMoment();
  const isAllHeld = unheldItemIds.length === 0;
  if (heldUntil) return <p>{t(isAllHeld ? 'hold.all' : 'hold.some', { time: moment(heldUntil) })}</p>;
  return !isAllHeld && <p>{t('hold.none')}</p>;
}

/** How an order stands, in the store's own figures once there are any. */
export function OrderSummary({ checkout }: { checkout: Checkout }): ReactNode {
  const { t } = useTranslation('cart');
  const { money } = useFormats();
  const { outcome, order, registryId, registryName, wishes, giverName } = checkout;
  const totalCents = order ? order.totalCents : checkout.totalCents;
  const isThanked = isPlaced(checkout) && outcome !== 'refunded';
  const Icon = isThanked ? Heart : outcome === 'open' ? Clock : Info;
  const facts = [
    registryName,
    order && t('order.number', { id: order.id }),
    totalCents !== null && money(totalCents),
  ];

  return (
    <div className={styles.words} aria-live="polite">
      <Icon />
      <Stack gap={1}>
        <p className={styles.title}>{t(`order.${outcome}.title`)}</p>
        <p>{t(outcome === 'paid' && checkout.hasSurplus ? 'order.surplus' : `order.${outcome}.text`)}</p>
        {outcome === 'paid' && registryId && <p>{t('order.mailed')}</p>}
        {isThanked && order && order.refundedCents > 0 && (
          <p>{t('order.partRefunded', { amount: money(order.refundedCents) })}</p>
        )}
        {outcome === 'open' && checkout.wasPutBack && <p>{t('order.wasPutBack')}</p>}
        <HoldNote checkout={checkout} />
        <Muted>{facts.filter(Boolean).join('\u00a0· ')}</Muted>
        {isThanked && wishes && (
          <blockquote className={styles.wishes}>
            <p>{wishes}</p>
            {giverName && <Muted>{giverName}</Muted>}
          </blockquote>
        )}
      </Stack>
    </div>
  );
}
