import { useTranslation } from 'react-i18next';
import type { Checkout, CheckoutLinks } from '#shared/contracts/checkout';
import { ApiError, isProblem } from '#client/lib/api/api-error';
import { revalidate } from '#client/lib/api/use-api';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { carryUnsavedValues } from '#client/lib/storage';
import { useAction } from '#client/lib/use-action';
import { useLeaving } from '#client/lib/routing/use-leaving';
import { confirm, showAlert } from '#client/ui/confirm';
import { track } from '#client/entities/tracking/events';
import { type Turn, useWaitingLine } from './use-waiting-line';

export interface HandOver {
  /** Sends the browser to the store, unless `getLinks` finds that there is nothing to pay. */
  leave: (lines: Checkout['lines'], getLinks: () => Promise<CheckoutLinks | null>) => void;
  isLeaving: boolean;
  /** While the guest waits in line. */
  turn: Turn | null;
}

function causeOf(error: unknown): 'taken' | 'closed' | 'outage' | 'repriced' | 'other' {
  if (isProblem(error, 'not_enough_left', 'item_not_found', 'product_unavailable')) return 'taken';
  if (isProblem(error, 'registry_closed')) return 'closed';
  if (isProblem(error, 'store_unavailable', 'selling_paused')) return 'outage';
  return isProblem(error, 'price_changed') ? 'repriced' : 'other';
}

/** A dialog covers the cart, so it must name the gifts that it speaks of. */
function namesOf(lines: Checkout['lines'], ids: (string | number | undefined)[]): string {
  const named = lines.filter((line) => line.name && ids.includes(line.itemId ?? line.productId ?? 0));
  return named.map(({ name }) => name).join(', ');
}

export function useHandOver({ isResuming = false } = {}): HandOver {
  const { t } = useTranslation('cart');
  const errorText = useErrorText();
  const [hasLeft, markLeft] = useLeaving();
  const { run, busy } = useAction();
  const { turn, inTurn } = useWaitingLine();

  const explain = (lines: Checkout['lines'], error: unknown): undefined => {
    const problem = error instanceof ApiError ? error.problem : null;
    const name = namesOf(lines, [problem?.itemId ?? problem?.productId]);
    const isRepriced = isProblem(error, 'price_changed');
    const reason = isRepriced && isResuming ? t('price.putBack') : errorText(error);
    showAlert({
      title: t(`refused.${causeOf(error)}`),
      message: name ? `${name}: ${reason}` : reason,
    });
    void revalidate('POST /cart', 'GET /checkouts');
  };

  const accepts = async (lines: Checkout['lines'], links: CheckoutLinks): Promise<boolean> => {
    const { unheldItemIds: unheld, contestedItemIds: contested } = links;
    const ask = (title: string, message: string): Promise<boolean> =>
      confirm({ title, message, action: t('checkout') });
    return (
      (unheld.length === 0 ||
        (await ask(t('hold.unheldTitle'), `${t('hold.unheldText')} ${namesOf(lines, unheld)}`))) &&
      (contested.length === 0 || ask(t('contestedTitle'), `${namesOf(lines, contested)}: ${t('contested')}`))
    );
  };

  return {
    isLeaving: busy || hasLeft,
    turn,
    leave: (lines, getLinks) =>
      run(async () => {
        const links = await inTurn(getLinks).catch((error: unknown) => explain(lines, error));
        if (links === undefined) return;
        window.scrollTo(0, 0);
        if (!links || !(await accepts(lines, links))) return;
        track('leave_to_store_cart');
        carryUnsavedValues();
        window.location.assign(links.checkoutUrl);
        markLeft();
      }),
  };
}
