import type { RegistryKey } from '#shared/contracts/keys';
import { maxKeysPerRegistry } from '#shared/limits';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest, newId, newSecret } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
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
    created_at: timestamp(clock),
  };
  return withRegistryLock(ctx, registryId, async (tx) => {
    if ((await keysOf(tx.db, registryId)).length >= maxKeysPerRegistry) throw new ProblemError('key_limit');
    await insertKey(tx, row);
    return { ...toKey(row), key };
  });
}

export async function registryOfKey(db: Db, key: string): Promise<string | null> {
  return key.startsWith(prefix) ? ((await findKey(db, digest(key)))?.registry_id ?? null) : null;
}
