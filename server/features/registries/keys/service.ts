import type { RegistryKey } from '#shared/contracts/keys';
import { maxKeysPerRegistry } from '#shared/limits';
import type { Key } from '#server/http/route';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest, newId, newSecret } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { requireActivePartner } from '../../partners/service';
import type { OwnerAction } from '../owners/service';
import { withRegistryLock } from '../lock-queries';
import { findKey, insertKey, type KeyRow, keysOf } from './queries';

const prefix = 'doro_read_';

export const toKey = ({ id, name, created_at }: KeyRow): RegistryKey => ({ id, name, createdAt: created_at });

export function createKey(
  ctx: Platform,
  { registryId, userId }: OwnerAction,
  name: string,
): Promise<RegistryKey & { key: string }> {
  const { clock } = ctx;
  const key = prefix + newSecret();
  const row = {
    id: newId(),
    registry_id: registryId,
    created_by: userId,
    key_hash: digest(key),
    name,
    partner_id: null,
    created_at: timestamp(clock),
  };
  return withRegistryLock(ctx, registryId, async (tx) => {
    if ((await keysOf(tx.db, registryId)).length >= maxKeysPerRegistry) throw new ProblemError('key_limit');
    await insertKey(tx, row);
    return { ...toKey(row), key };
  });
}

export async function keyOfToken(db: Db, token: string): Promise<Key | null> {
  if (!token.startsWith(prefix)) return null;
  const key = await findKey(db, digest(token));
  if (!key)
    throw new ProblemError('sign_in_required', { detail: 'This key has been revoked, or is unknown.' });
  if (key.partner_id) await requireActivePartner(db, key.partner_id);
  return { id: key.id, registryId: key.registry_id, partnerId: key.partner_id };
}
