import { addDays, dateInAthens, startInAthens } from '#shared/calendar';
import { daysOpenAfterEvent } from '#shared/limits';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { invalidField } from '#server/platform/problem';
import { eraseItemTexts } from './items/queries';
import { deleteKeysOf } from './keys/queries';
import { endReminderMail } from './mails';
import { deleteOwnerInvitation } from './owners/queries';
import { type OwnerAction, requireFounder } from './owners/service';
import { deletePhoto } from './photo/queries';
import { getRegistry, lockRegistry, ownersOf, type RegistryRow, updateRegistryRow } from './queries';
import { queueSweep } from './queue-sweep';
import { isOpen, withChanges } from './rules';
import { eraseSlugs } from './slugs/queries';

const reminderDays = 7;

/** Both jobs look at the registry as it then is, and put themselves off until their time. */
export async function watchEnd(ctx: Platform, trx: Db, registryId: string): Promise<void> {
  await ctx.jobs.enqueue(trx, 'remind-of-end', { registryId }, { subject: registryId });
  await queueSweep(ctx, trx, registryId);
}

export function closeRegistry(ctx: Platform, id: string): Promise<RegistryRow> {
  return ctx.db.transaction().execute(async (trx) => {
    const { closed_at } = await lockRegistry(trx, id);
    await watchEnd(ctx, trx, id);
    return updateRegistryRow(trx, id, { closed_at: closed_at ?? timestamp(ctx.clock) });
  });
}

export function reopenRegistry(
  ctx: Platform,
  id: string,
  asked: string | null | undefined,
): Promise<RegistryRow> {
  const today = dateInAthens(ctx.clock.now());
  if (asked && asked < today) throw invalidField('endDate', 'in_the_past');
  return ctx.db.transaction().execute(async (trx) => {
    const registry = await lockRegistry(trx, id);
    const hasEnded = registry.end_date !== null && registry.end_date < today;
    const endDate = asked ?? (hasEnded ? addDays(today, daysOpenAfterEvent) : undefined);
    await watchEnd(ctx, trx, id);
    return updateRegistryRow(trx, id, { ...withChanges(registry, { endDate }, true), closed_at: null });
  });
}

/** The row stays for the books and for late payments; the addresses and the photo go. */
export async function archiveRegistry(ctx: Platform, trx: Db, id: string): Promise<void> {
  const { deleted_at, delivery } = await lockRegistry(trx, id);
  await deleteKeysOf(trx, id);
  await deletePhoto(trx, id);
  await deleteOwnerInvitation(trx, id);
  await updateRegistryRow(trx, id, {
    deleted_at: deleted_at ?? timestamp(ctx.clock),
    photo_tag: null,
    delivery: delivery === 'hold' ? delivery : null,
    home_address: null,
    gifts_address: null,
    equipment_address: null,
  });
  await ctx.jobs.enqueue(trx, 'index-registry', { registryId: id }, { subject: id });
  await ctx.jobs.enqueue(trx, 'forget-guests', { registryId: id });
  await watchEnd(ctx, trx, id);
}

export async function deleteRegistry(ctx: Platform, act: OwnerAction): Promise<void> {
  await ctx.db.transaction().execute(async (trx) => {
    await requireFounder(trx, act);
    await archiveRegistry(ctx, trx, act.registryId);
  });
}

/** Leaves nothing of a deleted registry but what its books need. */
export async function eraseRegistryDetails(trx: Db, id: string): Promise<void> {
  await lockRegistry(trx, id);
  await updateRegistryRow(trx, id, {
    slug: '',
    name: '',
    owner_name: '',
    owner_surname: '',
    partner_name: null,
    partner_surname: null,
    message: null,
    welcome_text: null,
    event_date: null,
    end_date: null,
    reminded_for: null,
  });
  await eraseSlugs(trx, id);
  await eraseItemTexts(trx, id);
}

export async function remindOfEnd(ctx: Platform, registryId: string): Promise<void> {
  const { db, clock, jobs } = ctx;
  const registry = await getRegistry(db, registryId);
  const { id, name, end_date: endDate } = registry;
  if (!endDate || !isOpen(registry, clock.now()) || registry.reminded_for === endDate) return;

  const due = startInAthens(addDays(endDate, -reminderDays));
  if (clock.now() < due) {
    return jobs.enqueue(
      db,
      'remind-of-end',
      { registryId },
      { subject: registryId, runAt: due.toISOString() },
    );
  }
  await db.transaction().execute(async (trx) => {
    await lockRegistry(trx, id);
    await updateRegistryRow(trx, id, { reminded_for: endDate });
    for (const owner of await ownersOf(trx, id)) {
      await queueMail(ctx, trx, owner, endReminderMail, { id, name, endDate });
    }
  });
}
