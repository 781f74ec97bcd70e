import type { Checkout, Hold } from '#shared/contracts/checkout';
import type { Language } from '#shared/languages';
import { maxHeldLinesPerCheckout, partnerHoldShare } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { digest } from '#server/platform/ids';
import type { Context, Platform } from '#server/platform/platform';
import { itemNames } from '../registries/items/description';
import { isOpenEnded } from '../registries/items/kinds';
import { allItemsOf, findItem } from '../registries/items/queries';
import { withRegistryLock } from '../registries/lock-queries';
import { queueSweep } from '../registries/queue-sweep';
import { isOpen } from '../registries/rules';
import {
  cartOf,
  type CheckoutRow,
  type CheckoutTx,
  heldLinesOf,
  replaceHeldLines,
  updateCheckout,
  type WantedHold,
} from './queries';

/** A sweep may be waiting for the hold to end. */
export async function changeCheckout(
  tx: CheckoutTx,
  id: string,
  changes: Partial<CheckoutRow>,
): Promise<void> {
  if (tx.registry && changes.hold_until && !isOpen(tx.registry, tx.clock.now()))
    await queueSweep(tx, tx.registry.id);
  await updateCheckout(tx, id, changes);
}

/** Begins the `address_hash` of a checkout that was made with a partner's secret. */
export const partnerHolder = 'partner:';

/** Holds the first of `wanted` that the limits allow, so that nobody can freeze a list. The rest is sold without a hold. */
export async function holdWithinLimits(
  tx: CheckoutTx,
  checkout: Pick<CheckoutRow, 'id' | 'address_hash'>,
  wanted: WantedHold[],
): Promise<void> {
  if (!tx.registry) return;
  const { id, address_hash } = checkout;
  const held = await heldLinesOf(tx.db, tx.registry.id, timestamp(tx.clock), { address_hash });
  const others = held.filter((line) => line.checkout_id !== id).length;
  const share = address_hash?.startsWith(partnerHolder) ? partnerHoldShare : 1;
  const addressRoom = address_hash ? share * tx.config.heldLinesPerAddress - others : Infinity;
  await replaceHeldLines(
    tx,
    id,
    wanted.slice(0, Math.max(0, Math.min(maxHeldLinesPerCheckout, addressRoom))),
  );
}

export async function describeHold(
  { db, clock }: Context,
  checkout: CheckoutRow,
): Promise<Pick<Checkout, 'heldUntil' | 'unheldItemIds'>> {
  if (!checkout.registry_id || checkout.state === 'paid' || checkout.state === 'expired')
    return { heldUntil: null, unheldItemIds: [] };
  const held = await heldLinesOf(db, checkout.registry_id, timestamp(clock), { id: checkout.id });
  const unheldItemIds: string[] = [];
  for (const { itemId } of cartOf(checkout).lines) {
    if (!itemId || held.some((line) => line.item_id === itemId)) continue;
    const item = await findItem(db, checkout.registry_id, itemId);
    if (!item || !isOpenEnded(item)) unheldItemIds.push(itemId);
  }
  return { heldUntil: held[0]?.hold_until ?? null, unheldItemIds };
}

/** A checkout's id lets its bearer resume it or give it up, so owners see another. */
const holdIdOf = (checkoutId: string): string => digest(checkoutId).slice(0, 26);

export async function listHolds(ctx: AppContext, registryId: string, language: Language): Promise<Hold[]> {
  const nameOf = await itemNames(ctx, await allItemsOf(ctx.db, registryId));
  const holds = new Map<string, Hold>();
  for (const line of await heldLinesOf(ctx.db, registryId, timestamp(ctx.clock))) {
    if (line.completion) continue;
    const hold = holds.get(line.checkout_id) ?? {
      id: holdIdOf(line.checkout_id),
      heldUntil: line.hold_until,
      awaitingPayment: line.state === 'awaitingPayment',
      giverName: line.giver_name,
      lines: [],
    };
    hold.lines.push({
      itemId: line.item_id,
      name: nameOf(line.item_id, language),
      quantity: line.units,
      amountCents: line.amount_cents,
    });
    holds.set(line.checkout_id, hold);
  }
  return [...holds.values()];
}

export function releaseHold(ctx: Platform, registryId: string, holdId: string): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const now = timestamp(tx.clock);
    const line = (await heldLinesOf(tx.db, registryId, now)).find(
      ({ checkout_id }) => holdIdOf(checkout_id) === holdId,
    );
    if (line)
      await changeCheckout(tx, line.checkout_id, { hold_until: now, hold_limit: now, released_at: now });
  });
}
