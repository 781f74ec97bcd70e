import type { Db, Tables } from '#server/platform/db/schema';
import { revokeKeys } from '../keys/revocation';
import type { RegistryTx } from '../lock-queries';

export type OwnerInvitationRow = Tables['owner_invitations'];

export function findOwnerInvitation(
  db: Db,
  by: 'registry_id' | 'code_hash',
  value: string,
  now: string,
): Promise<OwnerInvitationRow | undefined> {
  return db
    .selectFrom('owner_invitations')
    .selectAll()
    .where(by, '=', value)
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

export async function insertOwnerInvitation(
  { db }: RegistryTx,
  invitation: OwnerInvitationRow,
): Promise<void> {
  await db.insertInto('owner_invitations').values(invitation).execute();
}

export async function deleteOwnerInvitation({ db }: RegistryTx, registryId: string): Promise<void> {
  await db.deleteFrom('owner_invitations').where('registry_id', '=', registryId).execute();
}

export async function insertPartner({ db }: RegistryTx, registryId: string, userId: string): Promise<void> {
  await db
    .insertInto('registry_owners')
    .values({ registry_id: registryId, user_id: userId, role: 'partner' })
    .execute();
}

/** Whoever stays is the founder from now on. */
export async function deleteOwner(tx: RegistryTx, registryId: string, userId: string): Promise<void> {
  const { db } = tx;
  await revokeKeys(tx, { created_by: userId });
  await db
    .deleteFrom('registry_owners')
    .where('registry_id', '=', registryId)
    .where('user_id', '=', userId)
    .execute();
  await db
    .updateTable('registry_owners')
    .set({ role: 'founder' })
    .where('registry_id', '=', registryId)
    .execute();
}

export async function setRemoved(
  { db, registry }: RegistryTx,
  userId: string,
  isRemoved: boolean,
): Promise<void> {
  await db
    .deleteFrom('removed_owners')
    .where('registry_id', '=', registry.id)
    .where('user_id', '=', userId)
    .execute();
  if (isRemoved)
    await db.insertInto('removed_owners').values({ registry_id: registry.id, user_id: userId }).execute();
}

export function removalsOf(db: Db, userId: string): Promise<{ registryId: string }[]> {
  return db
    .selectFrom('removed_owners')
    .select('registry_id as registryId')
    .where('user_id', '=', userId)
    .execute();
}
