import type { Selectable } from 'kysely';
import type { Tables } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { inTransaction, type Tx } from '#server/platform/transaction';

declare const locked: unique symbol;

/** A transaction that holds a registry's lock. Only `lockRegistry` makes one, and every write to a registry needs one. */
export interface RegistryTx<Row = Selectable<Tables['registries']>> extends Tx {
  /** As it was when the lock was taken. */
  registry: Row;
  isChangeRecorded?: true;
  [locked]: true;
}

/** The lock is an increment of the registry's version, which also outdates its cached views. */
export async function lockRegistry(tx: Tx, id: string): Promise<RegistryTx> {
  const registry = await tx.db
    .updateTable('registries')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...tx, registry } as RegistryTx;
}

/** For a checkout or an order, which in personal shopping has no registry to lock. */
export async function lockRegistryIfAny(tx: Tx, id: string | null): Promise<RegistryTx | RegistryTx<null>> {
  return id === null ? ({ ...tx, registry: null } as RegistryTx<null>) : lockRegistry(tx, id);
}

export function withRegistryLock<T>(
  platform: Platform,
  id: string,
  work: (tx: RegistryTx) => Promise<T>,
): Promise<T> {
  return inTransaction(platform, async (tx) => work(await lockRegistry(tx, id)));
}
