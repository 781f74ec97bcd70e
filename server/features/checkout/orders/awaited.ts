import type { CartLine } from '#shared/contracts/cart';
import { checkEmail } from '#shared/rules/text';
import type { AppContext } from '#server/app-context';
import { second, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest } from '#server/platform/ids';
import { greetedMail } from '#server/platform/mail/template';
import type { Context } from '#server/platform/platform';
import { itemNames } from '../../registries/items/description';
import { allItemsOf } from '../../registries/items/queries';
import { getRegistry } from '../../registries/queries';
import { cartOf, type CheckoutRow, requireCheckout } from '../queries';
import { awaitedMail } from './mails';
import { findOrder, linesOfOrder } from './queries';

/** The list's gifts in an order, which the guest may have changed at the store. */
export async function orderedLinesOf(db: Db, checkout: CheckoutRow, orderId: number): Promise<CartLine[]> {
  const sent = cartOf(checkout).lines;
  return (await linesOfOrder(db, orderId)).map(({ item_id: itemId, quantity, total_cents }) =>
    sent.some((line) => line.itemId === itemId && line.amountCents)
      ? { itemId, amountCents: total_cents }
      : { itemId, quantity },
  );
}

/** The mail waits a moment, so that an order which only passes through this status gets just its thanks. */
export function planAwaitedMail({ jobs, clock }: Context, orderId: number): Promise<void> {
  return jobs.enqueue('mail-awaited-order', { orderId }, { runAt: timestamp(clock, 5 * second) });
}

export async function mailAwaitedOrder(ctx: AppContext, orderId: number): Promise<void> {
  const order = await findOrder(ctx.db, orderId);
  if (order?.payment_status !== 'awaitingPayment' || !order.registry_id) return;
  const { giver_email: email, registry_id: registryId } = order;
  const checkout = await requireCheckout(ctx.db, order.checkout_id);
  // The buyer of an attached order never dealt with us.
  if (!email || checkEmail(email) || cartOf(checkout).lines.length === 0) return;
  const { language } = checkout;
  const nameOf = await itemNames(ctx, await allItemsOf(ctx.db, registryId));
  const mail = greetedMail(ctx, { email, language }, awaitedMail, {
    orderId,
    registryName: (await getRegistry(ctx.db, registryId)).name,
    totalCents:
      order.total_cents === null ? checkout.total_cents : order.total_cents - (order.card_cents ?? 0),
    gifts: (await orderedLinesOf(ctx.db, checkout, orderId)).map(
      ({ itemId, quantity = 0, amountCents = 0 }) => ({
        name: nameOf(itemId ?? '', language),
        picture: nameOf.pictureOf(itemId ?? ''),
        units: quantity,
        amountCents,
      }),
    ),
  });
  const occasion = { id: digest(`${registryId} ${orderId} awaited`), created_at: order.placed_at };
  await ctx.jobs.enqueue('send-mail', { ...mail, occasion });
}
