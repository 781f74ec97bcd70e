import { Clock, Heart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Checkout } from '#shared/contracts/checkout';
import { useFormats } from '#client/lib/i18n/format';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { cx } from '#client/ui/cx';
import { Cluster, Container, Muted, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { putBackInCart } from '#client/entities/cart/cart';
import { confirmCartReplacement } from '#client/entities/cart/confirm-cart-replacement';
import { dismissCheckout, isPlaced, resumeCheckout, usePendingCheckout } from './checkout';
import styles from './PendingOrder.module.css';
import { useHandOver } from './use-hand-over';

/** The checkout that a guest took to the store: unfinished, lapsed or paid. */
export function PendingOrder({ checkout }: { checkout: Checkout }): ReactNode {
  const { t } = useTranslation(['cart', 'common']);
  const { money } = useFormats();
  const { leave, isLeaving } = useHandOver();
  const restoring = useAction();
  const { status, registryName } = checkout;
  const placed = isPlaced(checkout);

  const putBack = async (): Promise<void> => {
    if (await confirmCartReplacement(checkout.registryId)) await putBackInCart(checkout.cart);
  };

  return (
    <section className={cx(styles.order, placed && styles.placed)} aria-label={t('order.label')}>
      <div className={styles.words} aria-live="polite">
        {placed ? <Heart /> : <Clock />}
        <Stack gap={1}>
          <p className={styles.title}>{t(`order.${status}.title`)}</p>
          <p>{t(`order.${status}.text`)}</p>
          <Muted>{[registryName, money(checkout.totalCents)].filter(Boolean).join(' · ')}</Muted>
        </Stack>
      </div>
      <Cluster gap={2} className={styles.actions}>
        {status === 'open' && (
          <Button busy={isLeaving} onClick={() => leave(() => resumeCheckout(checkout.id))}>
            {t('order.resume')}
          </Button>
        )}
        {!placed && (
          <Button variant="secondary" busy={restoring.busy} onClick={() => restoring.run(putBack)}>
            {t('order.putBack')}
          </Button>
        )}
        {status !== 'open' && (
          <Button variant={placed ? 'secondary' : 'quiet'} onClick={dismissCheckout}>
            {t('common:action.close')}
          </Button>
        )}
      </Cluster>
      <ErrorNotice error={restoring.error} />
    </section>
  );
}

/** For pages other than the cart: a reminder, which turns into thanks if the payment arrives meanwhile. */
export function PendingOrderBanner(): ReactNode {
  const { checkout } = usePendingCheckout();
  const [wasUnfinished, setWasUnfinished] = useState(false);
  if (checkout && !isPlaced(checkout) && !wasUnfinished) setWasUnfinished(true);
  if (!checkout || !wasUnfinished) return null;
  return (
    <Container className={styles.banner}>
      <PendingOrder checkout={checkout} />
    </Container>
  );
}
