import { Clock, Heart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Checkout } from '#shared/contracts/checkout';
import { putBackInCart } from '../../lib/cart/cart';
import { forgetCheckout, isPlaced, resumeCheckout, usePendingCheckout } from '../../lib/cart/checkout';
import { useFormats } from '../../lib/i18n/format';
import { useAction } from '../../lib/use-action';
import { Button } from '../../ui/Button';
import { confirmCartReplacement } from '../../ui/confirm-cart-replacement';
import { cx } from '../../ui/cx';
import { Cluster, Container, Muted, Stack } from '../../ui/Layout';
import { ErrorNotice } from '../../ui/Notice';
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
          <Button variant={placed ? 'secondary' : 'quiet'} onClick={forgetCheckout}>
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
