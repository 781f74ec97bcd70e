import { daysToAskForGifts } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { raiseFlag, resolveFlag } from '#server/platform/alerts/flags';
import { day, later, timestamp } from '#server/platform/clock';
import { unitTotalsOf } from '../../custody/queries';
import { mailWaitingCards } from '../../gift-money/mails';
import { cardsOf } from '../../gift-money/queries';
import { sweep } from '../../gift-money/sweep';
import { recordListEvent } from '../../partners/feed/record';
import { type ItemNamer, itemNames } from '../../registries/items/description';
import { allItemsOf } from '../../registries/items/queries';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import { getRegistry } from '../../registries/queries';
import { queueSweep } from '../../registries/queue-sweep';
import { closesAt, isOpen } from '../../registries/rules';
import { mailDelivery } from '../deliveries/mails';
import { requestAllUnasked } from '../deliveries/requests';
import { readdressDeliveries, sendOnNewGifts } from '../deliveries/send-on';
import { type Closing, deleteClosing, findClosing, saveClosing } from '../queries';
import { mailClosing, mailHeldGoods } from './announcements';
import { flagIfUnreachable, purgeKeptContact } from './kept-contact';

const askForMs = daysToAskForGifts * day;

/** Counts down to the automatic request, with a mail at the start and a reminder halfway. */
async function watchHeldGoods(tx: RegistryTx, closing: Closing, nameOf: ItemNamer): Promise<void> {
  const { registry, clock } = tx;
  const now = timestamp(clock);
  const isDue =
    registry.deleted_at !== null || (closing.goods_due_at !== null && closing.goods_due_at <= now);
  if (isDue)
    for (const delivery of await requestAllUnasked(tx))
      await mailDelivery(tx, delivery, 'requestedUnasked', nameOf);
  const { held, awaitingStaff } = await unitTotalsOf(tx.db, registry.id);
  if (held === awaitingStaff) return saveClosing(tx, { ...closing, goods_due_at: null, reminded: 0 });

  const dueAt = closing.goods_due_at ?? timestamp(clock, askForMs);
  const remindAt = later(dueAt, -askForMs / 2);
  const reminded = remindAt <= now ? 1 : 0;
  if (!closing.goods_due_at || reminded > closing.reminded) await mailHeldGoods(tx, dueAt, nameOf);
  await saveClosing(tx, { ...closing, goods_due_at: dueAt, reminded });
  await queueSweep(tx, registry.id, reminded ? dueAt : remindAt);
}

async function flagGiftsAwaitingStaff(tx: RegistryTx): Promise<void> {
  const { id } = tx.registry;
  const { awaitingStaff, unknown } = await unitTotalsOf(tx.db, id);
  const flag = { kind: 'held-gifts-due', subject: id } as const;
  const message = `Registry ${id} closed when held gifts were sent by hand. Run \`held gone ${id}\` if they have been sent, or \`held here ${id}\`.`;
  if (awaitingStaff > 0) await raiseFlag(tx, flag, message);
  else if (unknown === 0) await resolveFlag(tx, flag);
}

async function followUpLocked(tx: RegistryTx, nameOf: ItemNamer): Promise<void> {
  const { db, registry } = tx;
  if (isOpen(registry, tx.clock.now())) {
    await mailWaitingCards(tx, nameOf);
    await resolveFlag(tx, { kind: 'sweep-waiting', subject: registry.id });
    return deleteClosing(tx);
  }
  if (registry.suspended_at) return purgeKeptContact(tx);
  await sweep(tx);
  await flagGiftsAwaitingStaff(tx);
  if (await flagIfUnreachable(tx)) return purgeKeptContact(tx);

  const announced = registry.deleted_at ? 'deleted' : 'closed';
  let closing = await findClosing(db, registry.id);
  if (closing?.announced !== announced) {
    if (registry.deleted_at) await requestAllUnasked(tx);
    // The one closing mail waits for the card's code. Issuing the card brings this job back.
    if ((await cardsOf(db, registry.id)).some((card) => card.swept && !card.issued_at)) return;
    const dueAt = timestamp(tx.clock, askForMs);
    await mailClosing(tx, dueAt, nameOf);
    // An owner who closed it before its last day had passed has made the event already.
    const end = closesAt(registry)?.toISOString();
    if (end && end <= (registry.closed_at ?? end)) await recordListEvent(tx, 'registry.closed', {});
    closing = { registry_id: registry.id, announced, goods_due_at: dueAt, reminded: 0 };
  }
  await mailWaitingCards(tx, nameOf);
  await watchHeldGoods(tx, closing, nameOf);
  await purgeKeptContact(tx);
}

/** Does whatever is due for a list that has a gift to send on, has closed or has been deleted, and puts itself off until the next thing is. */
export async function followUp(ctx: AppContext, registryId: string): Promise<void> {
  const { db, clock } = ctx;
  await readdressDeliveries(ctx, registryId);
  await sendOnNewGifts(ctx, registryId);
  const registry = await getRegistry(db, registryId);
  if (isOpen(registry, clock.now())) {
    const end = closesAt(registry);
    if (end) await queueSweep(ctx, registryId, end.toISOString());
    const wasClosed =
      (await findClosing(db, registryId)) ?? (await cardsOf(db, registryId)).find((card) => card.mail_waits);
    if (!wasClosed) return;
  }
  const nameOf = await itemNames(ctx, await allItemsOf(db, registryId));
  await withRegistryLock(ctx, registryId, (tx) => followUpLocked(tx, nameOf));
}
