import { z } from 'zod';
import { addDays, startInAthens } from '#shared/calendar';
import type { StaffHistoryEntry, StaffHistoryQuery } from '#shared/contracts/staff-access';
import type { StaffAction } from '#shared/vocabulary';
import { timestamp } from '#server/platform/clock';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { getUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { lockRegistry, type RegistryTx } from '../../registries/lock-queries';
import { findRegistry, isOwner, type RegistryRow } from '../../registries/queries';
import { partsOf } from './details';
import { appendAction, findActions } from './queries';

/** The id of a member of staff, or null for the operator at the command line. */
export type Actor = string | null;

export interface Act {
  actor: Actor;
  action: StaffAction;
  detail?: string | number | null;
}

export async function recordAction(
  tx: Tx,
  { actor, action, detail = null }: Act,
  registryId: string | null = null,
): Promise<void> {
  await appendAction(tx, {
    at: timestamp(tx.clock),
    staff_id: actor,
    staff_name: actor && fullName(await getUser(tx.db, actor)),
    action,
    registry_id: registryId,
    detail: detail === null ? null : String(detail),
  });
}

/** Staff reach a list of any privacy or state, except their own. */
export async function requireOthersList(db: Db, actor: Actor, idOrSlug: string): Promise<RegistryRow> {
  const registry = await findRegistry(db, idOrSlug);
  if (!registry) throw new ProblemError('registry_not_found');
  if (await isOwner(db, registry.id, actor)) throw new ProblemError('own_registry');
  return registry;
}

/** Does something to a list and notes it in the history, so that both happen or neither does. */
export function actOnList<T>(
  platform: Platform,
  registryId: string,
  act: Act,
  work: (tx: RegistryTx) => Promise<T>,
): Promise<T> {
  return inTransaction(platform, async (unlocked) => {
    const { id } = await requireOthersList(unlocked.db, act.actor, registryId);
    const tx = await lockRegistry(unlocked, id);
    const result = await work(tx);
    await recordAction(tx, act, id);
    return result;
  });
}

/** Notes that a customer's data is about to be shown. It takes no lock, so guests' cached views stay. */
export async function openList(platform: Platform, registryId: string, act: Act): Promise<RegistryRow> {
  const registry = await requireOthersList(platform.db, act.actor, registryId);
  await inTransaction(platform, (tx) => recordAction(tx, act, registry.id));
  return registry;
}

export async function staffHistory(
  db: Db,
  { cursor, limit = 50, from, to, ...filter }: StaffHistoryQuery,
): Promise<{ items: StaffHistoryEntry[]; nextCursor: string | null }> {
  const rows = await findActions(db, {
    ...filter,
    since: from && startInAthens(from).toISOString(),
    until: to && startInAthens(addDays(to, 1)).toISOString(),
    beforeId: cursor ? decodeCursor(cursor, z.int32()) : undefined,
    limit: limit + 1,
  });
  return {
    items: rows.slice(0, limit).map(({ staff_id, staff_name, registry_id, list_number, ...row }) => ({
      ...row,
      staffId: staff_id,
      staffName: staff_name,
      registryId: registry_id,
      listNumber: list_number,
      parts: partsOf(row.action, row.detail),
    })),
    nextCursor: rows.length > limit ? encodeCursor(rows[limit - 1]?.id) : null,
  };
}
