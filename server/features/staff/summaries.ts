import type { ListSummary } from '#shared/contracts/staff-desk';
import type { Context } from '#server/platform/platform';
import { registriesOf, type RegistryRow } from '../registries/queries';
import { isOpen, ownerNames, readAddress } from '../registries/rules';
import type { Actor } from './audit/service';
import { registriesWithIds } from './queries';

export async function summariserFor(
  { db, clock }: Context,
  actor: Actor,
): Promise<(row: RegistryRow) => ListSummary> {
  const own = new Set((actor ? await registriesOf(db, actor) : []).map(({ id }) => id));
  return (row) => {
    const { id } = row;
    return {
      id,
      listNumber: row.list_number,
      name: row.name,
      type: row.type,
      ownerNames: ownerNames(row).trim(),
      eventDate: row.event_date,
      city: readAddress(row.home_address)?.city ?? null,
      privacy: row.privacy,
      state: row.deleted_at ? 'deleted' : isOpen(row, clock.now()) ? 'open' : 'closed',
      isSuspended: row.suspended_at !== null,
      isOwn: own.has(id),
    };
  };
}

/** Answers with a function that gives the summary of any of these lists. */
export async function summariesOf(
  ctx: Context,
  actor: Actor,
  ids: string[],
): Promise<(id: string) => ListSummary> {
  const rows = new Map((await registriesWithIds(ctx.db, ids)).map((row) => [row.id, row]));
  const summaryOf = await summariserFor(ctx, actor);
  return (id) => summaryOf(rows.get(id) as RegistryRow);
}
