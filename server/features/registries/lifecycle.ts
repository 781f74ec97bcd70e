import { addDays, dateInAthens, startInAthens } from '#shared/calendar';
import { daysOpenAfterEvent } from '#shared/limits';
import { timestamp } from '#server/platform/clock';
import { queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { invalidField } from '#server/platform/problem';
import { recordListEvent } from '../partners/feed/record';
import { keepContact } from './contacts/service';
import { deleteItemPictures } from './items/picture-queries';
import { eraseItemTexts } from './items/queries';
import { revokeKeys } from './keys/revocation';
import { endReminderMail } from './mails';
import { deleteOwnerInvitation } from './owners/queries';
import { type OwnerAction, requireFounder } from './owners/service';
import { deletePhoto } from './photo/queries';
import { type RegistryTx, withRegistryLock } from './lock-queries';
import { getRegistry, ownersOf, type RegistryRow, updateRegistryRow } from './queries';
import { queueSweep } from './queue-sweep';
import { isOpen, withChanges } from './rules';
import { eraseSlugs } from './slugs/queries';

const reminderDays = 7;

/** Both jobs look at the registry as it then is, and put themselves off until their time. */
export async function watchEnd(tx: RegistryTx): Promise<void> {
  const registryId = tx.registry.id;
  await tx.jobs.enqueue('remind-of-end', { registryId }, { subject: registryId });
  await queueSweep(tx, registryId);
}

export function closeRegistry(ctx: Platform, id: string): Promise<RegistryRow> {
  return withRegistryLock(ctx, id, async (tx) => {
    const { closed_at } = tx.registry;
    await watchEnd(tx);
    if (isOpen(tx.registry, tx.clock.now())) await recordListEvent(tx, 'registry.closed', {});
    return updateRegistryRow(tx, { closed_at: closed_at ?? timestamp(tx.clock) });
  });
}

export function reopenRegistry(
  ctx: Platform,
  id: string,
  asked: string | null | undefined,
): Promise<RegistryRow> {
  const today = dateInAthens(ctx.clock.now());
  if (asked && asked < today) throw invalidField('endDate', 'in_the_past');
  return withRegistryLock(ctx, id, async (tx) => {
    const { registry } = tx;
    const hasEnded = registry.end_date !== null && registry.end_date < today;
    const endDate = asked ?? (hasEnded ? addDays(today, daysOpenAfterEvent) : undefined);
    await watchEnd(tx);
    return updateRegistryRow(tx, { ...withChanges(registry, { endDate }), closed_at: null });
  });
}

/** The row stays for the books and for late payments; the photo goes, and the addresses move to the kept contact. */
export async function archiveRegistry(tx: RegistryTx): Promise<void> {
  const { id, deleted_at, delivery } = tx.registry;
  await keepContact(tx);
  await recordListEvent(tx, 'registry.deleted', {});
  await revokeKeys(tx, {});
  await deleteItemPictures(tx);
  await deletePhoto(tx, id);
  await deleteOwnerInvitation(tx, id);
  await updateRegistryRow(tx, {
    deleted_at: deleted_at ?? timestamp(tx.clock),
    photo_tag: null,
    delivery: delivery === 'hold' ? delivery : null,
    home_address: null,
    gifts_address: null,
    equipment_address: null,
  });
  await tx.jobs.enqueue('index-registry', { registryId: id }, { subject: id });
  await tx.jobs.enqueue('forget-guests', { registryId: id });
  await watchEnd(tx);
}

export async function deleteRegistry(ctx: Platform, act: OwnerAction): Promise<void> {
  await withRegistryLock(ctx, act.registryId, async (tx) => {
    await requireFounder(tx.db, act);
    await archiveRegistry(tx);
  });
  await ctx.jobs.attempt('sweep', act.registryId);
}

/** Leaves nothing of a deleted registry but what its books need. */
export async function eraseRegistryDetails(tx: RegistryTx): Promise<void> {
  const { id } = tx.registry;
  await updateRegistryRow(tx, {
    slug: '',
    name: '',
    owner_name: '',
    owner_surname: '',
    partner_name: null,
    partner_surname: null,
    message: null,
    welcome_text: null,
    welcome_translation: null,
    event_date: null,
    end_date: null,
    reminded_for: null,
  });
  await eraseSlugs(tx, id);
  await eraseItemTexts(tx, id);
  await tx.jobs.enqueue('index-registry', { registryId: id }, { subject: id });
  await tx.jobs.enqueue('forget-staff-notes', { registryId: id });
}

export async function remindOfEnd(ctx: Platform, registryId: string): Promise<void> {
  const { db, clock, jobs } = ctx;
  const registry = await getRegistry(db, registryId);
  const { id, name, end_date: endDate } = registry;
  if (!endDate || !isOpen(registry, clock.now()) || registry.reminded_for === endDate) return;

  const due = startInAthens(addDays(endDate, -reminderDays));
  if (clock.now() < due) {
    return jobs.enqueue('remind-of-end', { registryId }, { subject: registryId, runAt: due.toISOString() });
  }
  await withRegistryLock(ctx, id, async (tx) => {
    await updateRegistryRow(tx, { reminded_for: endDate });
    for (const owner of await ownersOf(tx.db, id)) {
      await queueMail(tx, owner, endReminderMail, { id, name, endDate });
    }
  });
}
