import { daysCancelledOrderIsAwaited } from '#shared/limits';
import { formatCents } from '#shared/money';
import { raiseFlag, resolveFlag } from '#server/platform/alerts/flags';
import { day, later, timestamp } from '#server/platform/clock';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { countPendingOrders } from '../../checkout/orders/queries';
import { canStillBePaid, eraseShippingAddresses } from '../../checkout/queries';
import { deliveriesOf, eraseDeliveryDetails } from '../../custody/delivery-queries';
import { unitTotalsOf } from '../../custody/queries';
import { cardsOf } from '../../gift-money/queries';
import { collectable, registryBalance } from '../../gift-money/rules';
import { deleteKeptContact, findKeptContact } from '../../registries/contacts/queries';
import { type Contact, contactsOf, keepContact } from '../../registries/contacts/service';
import { talliesOf } from '../../registries/items/tally-queries';
import type { RegistryTx } from '../../registries/lock-queries';
import { queueSweep } from '../../registries/queue-sweep';
import { isErased } from '../../registries/rules';
import { deleteClosing, lastCancellation } from '../queries';

export interface Outstanding {
  undeliveredUnits: number;
  balanceCents: number;
  /** The part of the balance that waits for the shop to check an order. */
  withheldCents: number;
  pendingOrders: number;
}

export async function outstandingOf({ db, clock }: Context, registryId: string): Promise<Outstanding> {
  const { held, requested, unknown } = await unitTotalsOf(db, registryId);
  const tallies = await talliesOf(db, registryId, timestamp(clock));
  const balanceCents = Math.max(0, registryBalance(tallies));
  return {
    undeliveredUnits: held + requested + unknown,
    balanceCents,
    withheldCents: balanceCents - collectable(tallies),
    pendingOrders: await countPendingOrders(db, registryId),
  };
}

async function latePaymentAwaitedUntil(
  { db, clock }: Context,
  registryId: string,
): Promise<string | undefined> {
  const cancelledAt = await lastCancellation(db, registryId);
  const until = cancelledAt && later(cancelledAt, daysCancelledOrderIsAwaited * day);
  return until && until > timestamp(clock) ? until : undefined;
}

/** Whether a gift, a card or a mail about either may still have to reach the owner. */
export async function isMoreToCome(ctx: Context, registryId: string): Promise<boolean> {
  const { db, clock } = ctx;
  return (
    Object.values(await outstandingOf(ctx, registryId)).some(Boolean) ||
    (await canStillBePaid(db, registryId, timestamp(clock))) ||
    (await latePaymentAwaitedUntil(ctx, registryId)) !== undefined ||
    (await cardsOf(db, registryId)).some((card) => !card.issued_at || card.mail_waits) ||
    (await deliveriesOf(db, registryId)).some(
      ({ status, recorded_at }) => status === 'dispatched' && !recorded_at,
    )
  );
}

/** True when there is nobody to write to. */
export async function flagIfUnreachable(tx: RegistryTx): Promise<boolean> {
  const { id } = tx.registry;
  const flag = { kind: 'nobody-to-reach', subject: id } as const;
  const isUnreachable = (await contactsOf(tx.db, id)).length === 0;
  const { undeliveredUnits = 0, balanceCents = 0 } = isUnreachable ? await outstandingOf(tx, id) : {};
  const message = `Registry ${id} has ${undeliveredUnits} undelivered gifts and ${formatCents(balanceCents, 'en')}, but its owner's details are erased. Refund the orders, or ask a giver for the owner and run \`contact ${id} <email> <name>\`.`;
  await (undeliveredUnits + balanceCents > 0 ? raiseFlag(tx, flag, message) : resolveFlag(tx, flag));
  return isUnreachable;
}

export async function purgeKeptContact(tx: RegistryTx): Promise<void> {
  const { db, registry } = tx;
  if (!registry.deleted_at) return;
  const kept = await findKeptContact(db, registry.id);
  const isExpecting = await isMoreToCome(tx, registry.id);
  const awaitedUntil = await latePaymentAwaitedUntil(tx, registry.id);
  if (awaitedUntil) await queueSweep(tx, registry.id, awaitedUntil);
  if (kept && isExpecting && timestamp(tx.clock) < kept.keep_until)
    return queueSweep(tx, registry.id, kept.keep_until);
  if (!kept && isExpecting) return;
  await deleteKeptContact(tx);
  await eraseDeliveryDetails(tx);
  await eraseShippingAddresses(tx, registry.id);
  await flagIfUnreachable(tx);
}

/** The remedy for a deleted list with nobody to reach: its money is mailed to this person, and its gifts wait for them at the shop. */
export async function nameContact(tx: RegistryTx, contact: Omit<Contact, 'isConfirmed'>): Promise<void> {
  if (!isErased(tx.registry)) throw new ProblemError('owner_reachable');
  await keepContact(tx, { ...contact, isConfirmed: true });
  await deleteClosing(tx);
  await queueSweep(tx, tx.registry.id);
}
