import type { NewRegistry, RegistryChanges } from '#shared/contracts/registries';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import { queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { invalidField } from '#server/platform/problem';
import { requireRevision } from '#server/platform/revision';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { getUser } from '../accounts/queries';
import { takesUnits } from './items/kinds';
import { listedItemsOf } from './items/queries';
import { watchEnd } from './lifecycle';
import { nextListNumber } from './list-numbers';
import { lockRegistry, type RegistryTx } from './lock-queries';
import { welcomeMail } from './mails';
import { insertRegistry, registriesOf, type RegistryRow, updateRegistryRow } from './queries';
import { requireRoomForRegistry } from './registry-limit';
import { queueSweep } from './queue-sweep';
import { canReceiveGoods, toRegistry, withChanges } from './rules';
import { claimChosenSlug, claimFreeSlug } from './slugs/service';

export async function activeRegistriesOf(db: Db, userId: string): Promise<RegistryRow[]> {
  return (await registriesOf(db, userId)).filter((registry) => !registry.deleted_at);
}

/** Waits for the search index too, so that an owner who looks for their list at once finds it. */
async function saveAndIndex(
  ctx: Platform,
  registryId: string,
  save: (tx: Tx) => Promise<RegistryRow>,
): Promise<RegistryRow> {
  const { jobs } = ctx;
  const saved = await inTransaction(ctx, async (tx) => {
    await tx.jobs.enqueue('index-registry', { registryId }, { subject: registryId });
    return save(tx);
  });
  await jobs.attempt('index-registry', registryId);
  return saved;
}

export function requireOffered({ config }: Platform, type: RegistryRow['type']): void {
  if (!config.shop.registryTypes.includes(type)) throw invalidField('type', 'not_offered');
}

export function createRegistry(
  ctx: Platform,
  userId: string,
  fields: NewRegistry,
  alongside?: (tx: RegistryTx) => Promise<void>,
): Promise<RegistryRow> {
  requireOffered(ctx, fields.type);
  const blank: RegistryRow = {
    id: newId(),
    version: 1,
    list_number: 0,
    shows_programme: 0,
    takes_money: 1,
    takes_transfers: 0,
    paid_cents: 0,
    money_amounts: null,
    slug: '',
    type: fields.type,
    name: fields.name,
    owner_name: fields.ownerName,
    owner_surname: fields.ownerSurname,
    partner_name: null,
    partner_surname: null,
    message: null,
    welcome_text: null,
    welcome_translation: null,
    photo_tag: null,
    theme: 'classic',
    photo_focus_x: 50,
    photo_focus_y: 50,
    guest_count: fields.guestCount,
    event_date: null,
    end_date: null,
    end_date_chosen: 0,
    reminded_for: null,
    privacy: fields.privacy,
    searchable: 1,
    delivery: null,
    home_address: null,
    gifts_address: null,
    equipment_address: null,
    created_at: timestamp(ctx.clock),
    closed_at: null,
    suspended_at: null,
    suspension_reason: null,
    deleted_at: null,
  };
  const registry = withChanges(blank, fields);
  return saveAndIndex(ctx, registry.id, async (tx) => {
    await requireRoomForRegistry(tx.db, userId);
    await insertRegistry(tx, { ...registry, list_number: await nextListNumber(tx) }, userId);
    const locked = await lockRegistry(tx, registry.id);
    await alongside?.(locked);
    await watchEnd(locked);
    const owner = await getUser(tx.db, userId);
    if (owner.email_confirmed_at) await queueMail(tx, owner, welcomeMail, registry);
    return updateRegistryRow(locked, { slug: await claimFreeSlug(locked) });
  });
}

export function updateRegistry(
  ctx: Platform,
  id: string,
  changes: RegistryChanges,
  ifMatch: string | undefined,
): Promise<RegistryRow> {
  return saveAndIndex(ctx, id, async (unlocked) => {
    const tx = await lockRegistry(unlocked, id);
    const before = tx.registry;
    requireRevision(ifMatch, toRegistry(before, true, tx.clock.now()).revision);
    const after = withChanges(before, changes);
    if (after.type !== before.type) requireOffered(ctx, after.type);
    const losesAddress = canReceiveGoods(before) && !canReceiveGoods(after);
    if (losesAddress && (await listedItemsOf(tx.db, id)).some(takesUnits))
      throw invalidField('homeAddress', 'required');
    if (after.end_date !== before.end_date) await watchEnd(tx);
    const addresses = ['home_address', 'gifts_address', 'equipment_address'] as const;
    if (addresses.some((column) => after[column] !== before[column])) await queueSweep(tx, id);
    if (changes.slug) after.slug = await claimChosenSlug(tx, id, changes.slug);
    return updateRegistryRow(tx, after);
  });
}
