import type { FormValues } from '#shared/served-page';
import type { AppContext } from '#server/app-context';
import type { Outcome, PageCall } from '#server/http/pages/served/page';
import { ProblemError } from '#server/platform/problem';
import { askToCancel, askToDismiss, askToResume } from '../checkout/requests';

/** The buttons under an order that a guest took to the store. */
export async function actOnOrder(
  ctx: AppContext,
  call: PageCall,
  { orderAction, checkoutId = '', totalCents }: FormValues,
): Promise<Outcome> {
  try {
    if (orderAction === 'resume')
      return { location: (await askToResume(ctx, call, checkoutId, Number(totalCents))).checkoutUrl };
    await (orderAction === 'giveUp'
      ? askToCancel(ctx, call.caller, checkoutId)
      : askToDismiss(ctx, checkoutId));
  } catch (error) {
    // The order was paid or has ended meanwhile, which the page then shows.
    const isOver =
      error instanceof ProblemError && ['checkout_already_paid', 'checkout_gone'].includes(error.code);
    if (!isOver) throw error;
  }
  return { location: call.address };
}
