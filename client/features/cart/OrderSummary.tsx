import { Clock, Heart, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Checkout } from '#shared/contracts/checkout';
import { useFormats } from '#client/lib/i18n/format';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Muted, Stack } from '#client/ui/Layout';
import { isPlaced } from '#client/entities/cart/checkouts';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import { SelectedOptions } from '#client/entities/product/ProductRow';
import styles from './PendingOrder.module.css';

interface Props {
  checkout: Omit<Checkout, 'id' | 'cart' | 'thankYouPath' | 'reference'>;
}

export function HoldNote({ checkout: { heldUntil, unheldItemIds } }: Props): ReactNode {
  const { t } = useTranslation('cart');
  const moment = useMoment();
  const isAllHeld = unheldItemIds.length === 0;
  if (heldUntil)
    return (
      <p suppressHydrationWarning>{t(isAllHeld ? 'hold.all' : 'hold.some', { time: moment(heldUntil) })}</p>
    );
  return !isAllHeld && <p>{t('hold.none')}</p>;
}

export function OrderLines({ checkout }: Props): ReactNode {
  const { money } = useFormats();
  return (
    <ul className={styles.lines}>
      {checkout.lines.map(({ name, primaryImage, selectedOptions, quantity, amountCents }, index) => (
        <li key={index}>
          <ProductPicture src={primaryImage} className={styles.picture} />
          <div>
            <p>{amountCents ? `${name}: ${money(amountCents)}` : `${quantity} × ${name}`}</p>
            <SelectedOptions options={selectedOptions} />
          </div>
        </li>
      ))}
    </ul>
  );
}

/** What an order's status means for the guest. */
export function OrderNotes({ checkout }: Props): ReactNode {
  const { t } = useTranslation('cart');
  const { money } = useFormats();
  const { status, order, registryId } = checkout;
  return (
    <>
      <p>{t(status === 'paid' && checkout.hasSurplus ? 'order.surplus' : `order.${status}.text`)}</p>
      {status === 'paid' && registryId && <p>{t('order.mailed')}</p>}
      {isPlaced(checkout) && order && order.refundedCents > 0 && (
        <p>{t('order.partRefunded', { amount: money(order.refundedCents) })}</p>
      )}
      {status === 'open' && checkout.wasPutBack && <p>{t('order.wasPutBack')}</p>}
    </>
  );
}

/** In the store's own figures, once there are any. */
export function OrderFacts({ checkout }: Props): ReactNode {
  const { t } = useTranslation('cart');
  const { money } = useFormats();
  const { order, registryName } = checkout;
  const totalCents = order ? order.totalCents : checkout.totalCents;
  const facts = [
    registryName,
    order && t('order.number', { id: order.id }),
    totalCents !== null && money(totalCents),
  ];
  return <Muted>{facts.filter(Boolean).join('\u00a0· ')}</Muted>;
}

/** How an order stands, in short. */
export function OrderSummary({ checkout }: Props): ReactNode {
  const { t } = useTranslation('cart');
  const { status, wishes, giverName } = checkout;
  const isThanked = isPlaced(checkout);
  const Icon = status === 'paid' ? Heart : isThanked || status === 'open' ? Clock : Info;

  return (
    <div className={styles.words} aria-live="polite">
      <Icon />
      <Stack gap={1}>
        <p className={styles.title}>{t(`order.${status}.title`)}</p>
        <OrderNotes checkout={checkout} />
        {status !== 'paid' && <OrderLines checkout={checkout} />}
        <HoldNote checkout={checkout} />
        <OrderFacts checkout={checkout} />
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
