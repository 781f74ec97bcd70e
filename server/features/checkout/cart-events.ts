import { second, timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import type { CartEdit } from '#server/store/store';
import { findCheckout, saveOwnEdits } from './queries';

// The store sends the same event for a change of ours as for a guest's, and only the guest's is worth a read.

interface OwnEdit {
  lineId: string;
  /** Its event may be lost, and must not excuse the guest's next edit for long. */
  until: string;
}

/** It answers whether there are now fewer. */
function changeOwnEdits(
  ctx: Platform,
  cartId: string,
  change: (edits: OwnEdit[]) => OwnEdit[],
): Promise<boolean> {
  return inTransaction(ctx, async (tx) => {
    const checkout = await findCheckout(tx.db, 'store_cart_id', cartId);
    if (!checkout) return false;
    const saved = JSON.parse(checkout.own_edits ?? '[]') as OwnEdit[];
    const edits = saved.filter(({ until }) => until > timestamp(tx.clock));
    const changed = change(edits);
    await saveOwnEdits(tx, checkout.id, changed.length > 0 ? JSON.stringify(changed) : null);
    return changed.length < edits.length;
  });
}

export async function expectOwnEdit(ctx: Platform, cartId: string, lineId: string): Promise<void> {
  const edit = { lineId, until: timestamp(ctx.clock, 15 * second) };
  await changeOwnEdits(ctx, cartId, (edits) => [...edits.filter((each) => each.lineId !== lineId), edit]);
}

export async function queueCartEdit(ctx: Platform, { cartId, lineId, isAdded }: CartEdit): Promise<void> {
  const checkout = await findCheckout(ctx.db, 'store_cart_id', cartId);
  if (!checkout) return;
  const isOurs = isAdded
    ? (JSON.parse(checkout.store_line_ids ?? '[]') as string[]).includes(lineId)
    : checkout.own_edits !== null &&
      (await changeOwnEdits(ctx, cartId, (edits) => edits.filter((each) => each.lineId !== lineId)));
  if (!isOurs) await ctx.jobs.enqueue('follow-cart', { checkoutId: checkout.id }, { subject: checkout.id });
}
