import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import type { Checkout } from '#shared/contracts/checkout';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { type ApiError, isProblem } from '#client/lib/api/api-error';
import { useApi } from '#client/lib/api/use-api';
import { useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { confirm, showAlert } from '#client/ui/confirm';
import { cx } from '#client/ui/cx';
import { Container } from '#client/ui/Layout';
import { passFocusOn } from '#client/ui/pass-focus-on';
import { isPlaced } from '#client/entities/cart/checkouts';
import { dismiss, giveUp, putBack, resumeCheckout } from './checkout';
import { OrderSummary } from './OrderSummary';
import styles from './PendingOrder.module.css';
import { usePricedCart } from './priced-cart';
import { TurnNotice } from './TurnNotice';
import { useFollowedCheckouts } from './use-followed-checkouts';
import { useHandOver } from './use-hand-over';
import { useIsHydrated } from '#client/lib/served/served-page';
import { useServedForm } from '#client/lib/served/use-served-form';
import { ErrorNotice } from '#client/ui/Notice';

/** What the button asks of the server where no script runs. */
const posting = (value: 'resume' | 'giveUp' | 'dismiss'): ComponentProps<'button'> => ({
  type: 'submit',
  name: 'orderAction',
  value,
});

/** The checkout that a guest took to the store, with what they can still do about it. */
export function PendingOrder({ checkout }: { checkout: Checkout }): ReactNode {
  const { t } = useTranslation(['cart', 'common']);
  const errorText = useErrorText();
  const { leave, isLeaving, turn } = useHandOver({ isResuming: true });
  const report = (error: unknown): void =>
    showAlert({
      title: t('order.label'),
      message:
        isProblem(error, 'store_unavailable') && !(error as ApiError).problem?.retryAfter
          ? t('order.cannotAsk')
          : errorText(error),
    });
  const restoring = useAction(report);
  const ending = useAction(report);
  const isOpen = checkout.status === 'open';
  const placed = isPlaced(checkout);
  const isHydrated = useIsHydrated();
  const { values: sent, refusal } = useServedForm();

  const askToGiveUp = async (): Promise<void> => {
    const question = {
      title: t('common:areYouSure'),
      message: t('order.giveUpQuestion'),
      action: t('order.giveUp'),
      cancelLabel: t('order.keep'),
    };
    if (await confirm({ ...question, destructive: true })) ending.run(() => giveUp(checkout));
  };

  return (
    <section
      ref={passFocusOn}
      className={cx(styles.order, checkout.status === 'paid' && styles.paid)}
      aria-label={t('order.label')}
    >
      <OrderSummary checkout={checkout} />
      <form method="post" className={styles.actions} onSubmit={(event) => event.preventDefault()}>
        <input type="hidden" name="checkoutId" value={checkout.id} />
        <input type="hidden" name="totalCents" value={checkout.totalCents} />
        {isOpen && (
          <Button
            {...posting('resume')}
            busy={isLeaving}
            onClick={() => leave(checkout.lines, () => resumeCheckout(checkout))}
          >
            {t('order.resume')}
          </Button>
        )}
        {checkout.thankYouPath && (
          <ButtonLink to={checkout.thankYouPath}>
            {t(checkout.status === 'paid' && checkout.registryId ? 'order.viewWithCard' : 'order.view')}
          </ButtonLink>
        )}
        {isHydrated && !placed && checkout.status !== 'refunded' && (
          <Button
            variant="secondary"
            busy={restoring.busy}
            onClick={() => restoring.run(() => putBack(checkout))}
          >
            {t('order.putBack')}
          </Button>
        )}
        <Button
          {...posting(isOpen ? 'giveUp' : 'dismiss')}
          variant={placed ? 'secondary' : 'quiet'}
          busy={ending.busy}
          onClick={() => (isOpen ? void askToGiveUp() : ending.run(() => dismiss(checkout)))}
        >
          {t(isOpen ? 'order.giveUp' : 'common:action.close')}
        </Button>
      </form>
      {refusal && sent.checkoutId === checkout.id && (
        <div className={styles.turn}>
          <ErrorNotice
            error={refusal}
            text={isProblem(refusal, 'price_changed') ? t('price.startAgain') : undefined}
          />
        </div>
      )}
      <TurnNotice turn={turn} />
    </section>
  );
}

/** The address may hold a slug. The page has asked for that registry already. */
function useShownListId(): string | undefined {
  const id = useMatch('/registry/:id/*')?.params.id;
  const options = { anyLanguage: true, revalidateIfStale: false };
  return useApi('GET /registries/{id}', id ? { params: { id } } : null, options).data?.id;
}

/** A reminder anywhere, and the thanks on its own list or wherever the payment arrives. */
function Reminder({ checkout }: { checkout: Checkout }): ReactNode {
  const shownListId = useShownListId();
  const [wasUnfinished, setWasUnfinished] = useState(false);
  if (!isPlaced(checkout) && !wasUnfinished) setWasUnfinished(true);
  if (!wasUnfinished && checkout.registryId !== shownListId) return null;
  return (
    <Container className={styles.banner}>
      <PendingOrder checkout={checkout} />
    </Container>
  );
}

/** For pages other than the cart. */
export default function PendingOrderBanner(): ReactNode {
  // Pricing takes out of the cart what a checkout with a lost reply took.
  usePricedCart();
  return useFollowedCheckouts()?.map((checkout) => <Reminder key={checkout.id} checkout={checkout} />);
}
