import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import type { Checkout } from '#shared/contracts/checkout';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { isProblem } from '#client/lib/api/api-error';
import { useApi } from '#client/lib/api/use-api';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { confirm, showAlert } from '#client/ui/confirm';
import { cx } from '#client/ui/cx';
import { Cluster, Container } from '#client/ui/Layout';
import { passFocusOn } from '#client/ui/pass-focus-on';
import { dismissCheckout, giveUp, isPlaced, putBack, usePendingCheckout } from './checkout';
import { OrderSummary } from './OrderSummary';
import styles from './PendingOrder.module.css';
import { resumeCheckout } from './start-checkout';
import { useHandOver } from './use-hand-over';
import { useRefreshOnReturn } from './use-refresh-on-return';

/** The checkout that a guest took to the store, with what they can still do about it. */
export function PendingOrder({ checkout }: { checkout: Checkout }): ReactNode {
  const { t } = useTranslation(['cart', 'common']);
  const errorText = useErrorText();
  const { leave, isLeaving } = useHandOver();
  const report = (error: unknown): void =>
    showAlert({
      title: t('order.label'),
      message: isProblem(error, 'store_unavailable') ? t('order.cannotAsk') : errorText(error),
    });
  const restoring = useAction(report);
  const ending = useAction(report);
  const { outcome } = checkout;
  const isOpen = outcome === 'open';
  const placed = isPlaced(checkout);

  const askToGiveUp = async (): Promise<void> => {
    const question = {
      title: t('common:areYouSure'),
      message: t('order.giveUpQuestion'),
      action: t('order.giveUp'),
      cancelLabel: t('order.keep'),
    };
    if (await confirm({ ...question, destructive: true })) ending.run(() => giveUp(checkout.id));
  };

  return (
    <section
      ref={passFocusOn}
      className={cx(styles.order, placed && outcome !== 'refunded' && styles.placed)}
      aria-label={t('order.label')}
    >
      <OrderSummary checkout={checkout} />
      <Cluster gap={2} className={styles.actions}>
        {isOpen && (
          <Button busy={isLeaving} onClick={() => leave(checkout.cart, () => resumeCheckout(checkout))}>
            {t('order.resume')}
          </Button>
        )}
        {!placed && (
          <Button
            variant="secondary"
            busy={restoring.busy}
            onClick={() => restoring.run(() => putBack(checkout))}
          >
            {t('order.putBack')}
          </Button>
        )}
        <Button
          variant={placed ? 'secondary' : 'quiet'}
          busy={ending.busy}
          onClick={isOpen ? () => void askToGiveUp() : dismissCheckout}
        >
          {t(isOpen ? 'order.giveUp' : 'common:action.close')}
        </Button>
      </Cluster>
    </section>
  );
}

/** The address may hold a slug. The page has asked for that registry already. */
function useShownListId(): string | undefined {
  const id = useMatch('/registry/:id/*')?.params.id;
  const options = { anyLanguage: true, revalidateIfStale: false };
  return useApi('GET /registries/{id}', id ? { params: { id } } : null, options).data?.id;
}

/** For pages other than the cart: a reminder anywhere, and the thanks on its own list or wherever the payment arrives. */
export function PendingOrderBanner(): ReactNode {
  const { checkout } = usePendingCheckout();
  useRefreshOnReturn();
  const shownListId = useShownListId();
  const [wasUnfinished, setWasUnfinished] = useState(false);
  if (checkout && !isPlaced(checkout) && !wasUnfinished) setWasUnfinished(true);
  if (!checkout || !(wasUnfinished || checkout.registryId === shownListId)) return null;
  return (
    <Container className={styles.banner}>
      <PendingOrder checkout={checkout} />
    </Container>
  );
}
