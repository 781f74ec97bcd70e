import type { RegistryKey } from '#shared/contracts/keys';
import { maxKeysPerRegistry } from '#shared/limits';
import type { Key } from '#server/http/route';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest, newId, newSecret } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { type PartnerRow, partnersConnectedTo } from '../../partners/queries';
import { requireActivePartner } from '../../partners/service';
import type { OwnerAction } from '../owners/service';
import { type RegistryTx, withRegistryLock } from '../lock-queries';
import { findKey, type KeyRow, keysOf, saveKey } from './queries';

const prefix = 'doro_read_';

function toKey({ id, name, created_at }: KeyRow, partner?: PartnerRow): RegistryKey {
  return {
    id,
    name: partner?.name ?? name,
    createdAt: created_at,
    partner: partner ? { id: partner.id, isSwitchedOff: partner.switched_off_at !== null } : null,
  };
}

export async function listKeys(db: Db, registryId: string): Promise<RegistryKey[]> {
  const partners = new Map((await partnersConnectedTo(db, registryId)).map((each) => [each.id, each]));
  return (await keysOf(db, registryId)).map((row) => toKey(row, partners.get(row.partner_id ?? '')));
}

/** Answers with the key that the new one would replace, since a partner has only one to a list. */
export async function requireRoomForKey(
  tx: RegistryTx,
  partnerId: string | null,
): Promise<KeyRow | undefined> {
  const keys = await keysOf(tx.db, tx.registry.id);
  const former = partnerId ? keys.find((key) => key.partner_id === partnerId) : undefined;
  if (!former && keys.length >= maxKeysPerRegistry) throw new ProblemError('key_limit');
  return former;
}

export async function issueKey(
  tx: RegistryTx,
  userId: string,
  name: string,
  partnerId: string | null = null,
): Promise<KeyRow & { key: string }> {
  const key = prefix + newSecret();
  const row = {
    // With the former key's id, it still reads the events of that key's checkouts.
    id: (await requireRoomForKey(tx, partnerId))?.id ?? newId(),
    registry_id: tx.registry.id,
    created_by: userId,
    key_hash: digest(key),
    name,
    partner_id: partnerId,
    created_at: timestamp(tx.clock),
  };
  await saveKey(tx, row);
  return { ...row, key };
}

export async function createKey(
  ctx: Platform,
  { registryId, userId }: OwnerAction,
  name: string,
): Promise<RegistryKey & { key: string }> {
  const issued = await withRegistryLock(ctx, registryId, (tx) => issueKey(tx, userId, name));
  return { ...toKey(issued), key: issued.key };
}

export async function keyOfToken(db: Db, token: string): Promise<Key | null> {
  if (!token.startsWith(prefix)) return null;
  const key = await findKey(db, digest(token));
  if (!key)
    throw new ProblemError('sign_in_required', { detail: 'This key has been revoked, or is unknown.' });
  if (key.partner_id) await requireActivePartner(db, key.partner_id);
  return { id: key.id, registryId: key.registry_id, partnerId: key.partner_id };
}
