import type { NewRegistry, RegistryChanges } from '#shared/contracts/registries';
import { maxRegistriesPerAccount } from '#shared/limits';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { requireRevision } from '#server/platform/revision';
import { watchEnd } from './lifecycle';
import { insertRegistry, lockRegistry, registriesOf, type RegistryRow, updateRegistryRow } from './queries';
import { toRegistry, withChanges } from './rules';
import { claimChosenSlug, claimFreeSlug } from './slugs/service';

export async function activeRegistriesOf(db: Db, userId: string): Promise<RegistryRow[]> {
  return (await registriesOf(db, userId)).filter((registry) => !registry.deleted_at);
}

/** Waits for the search index too, so that an owner who looks for their list at once finds it. */
async function saveAndIndex(
  { db, jobs }: Platform,
  registryId: string,
  save: (trx: Db) => Promise<RegistryRow>,
): Promise<RegistryRow> {
  const saved = await db.transaction().execute(async (trx) => {
    await jobs.enqueue(trx, 'index-registry', { registryId }, { subject: registryId });
    return save(trx);
  });
  await jobs.attempt('index-registry', registryId);
  return saved;
}

export function createRegistry(ctx: Platform, userId: string, fields: NewRegistry): Promise<RegistryRow> {
  const blank: RegistryRow = {
    id: newId(),
    version: 1,
    slug: '',
    type: fields.type,
    name: fields.name,
    owner_name: fields.ownerName,
    owner_surname: fields.ownerSurname,
    partner_name: null,
    partner_surname: null,
    message: null,
    welcome_text: null,
    photo_tag: null,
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
  const registry = withChanges(blank, fields, ctx.config.holdingAddress !== null);
  return saveAndIndex(ctx, registry.id, async (trx) => {
    if ((await activeRegistriesOf(trx, userId)).length >= maxRegistriesPerAccount) {
      throw new ProblemError('registry_limit');
    }
    await insertRegistry(trx, registry, userId);
    await watchEnd(ctx, trx, registry.id);
    return updateRegistryRow(trx, registry.id, { slug: await claimFreeSlug(trx, registry) });
  });
}

export function updateRegistry(
  ctx: Platform,
  id: string,
  changes: RegistryChanges,
  ifMatch: string | undefined,
): Promise<RegistryRow> {
  return saveAndIndex(ctx, id, async (trx) => {
    const before = await lockRegistry(trx, id);
    requireRevision(ifMatch, toRegistry(before, true, ctx.clock.now()).revision);
    const after = withChanges(before, changes, ctx.config.holdingAddress !== null);
    if (after.end_date !== before.end_date) await watchEnd(ctx, trx, id);
    if (changes.slug) after.slug = await claimChosenSlug(trx, id, changes.slug);
    return updateRegistryRow(trx, id, after);
  });
}
