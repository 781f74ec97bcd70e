import { isDeepStrictEqual } from 'node:util';
import type { ImportQuery, ImportQuestion, ImportReport } from '#shared/contracts/guest-import';
import type { Language } from '#shared/languages';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import type { OwnerAction } from '../../registries/owners/service';
import { type GuestRow, guestsOf, insertGuests, updateGuestRow } from '../guests/queries';
import { guestUpdateOf, nextGuestRow } from '../guests/service';
import { Choices } from './choices';
import { ImportPlan, type PlannedGuest } from './plan';
import type { GuestFile } from './read-file';

export interface GuestFileTask {
  bytes: Buffer;
  language: Language;
  query: ImportQuery;
}

function columnsOf({
  name,
  email,
  phone,
  partySize,
  children,
  language,
  group,
  table,
  notes,
}: PlannedGuest): Partial<GuestRow> {
  return {
    name,
    email,
    phone,
    party_size: partySize,
    children,
    language,
    group_name: group,
    table_name: table,
    notes,
  };
}

function newRowsOf(registryId: string, listed: GuestRow[], { guests }: ImportPlan): GuestRow[] {
  const all = [...listed];
  for (const guest of guests) if (!guest.before) all.push(nextGuestRow(registryId, all, guest));
  return all.slice(listed.length);
}

async function saveChanges(tx: RegistryTx, { guests }: ImportPlan): Promise<void> {
  const changed = guests.flatMap(({ before, ...guest }) =>
    before && !isDeepStrictEqual({ ...before, ...columnsOf(guest) }, { ...before })
      ? [{ before, guest }]
      : [],
  );
  // Two guests may be trading addresses, and no two may have the same one at any moment.
  for (const { before, guest } of changed)
    if (before.email && before.email !== guest.email) await updateGuestRow(tx, before.id, { email: null });
  for (const { before, guest } of changed)
    await updateGuestRow(tx, before.id, guestUpdateOf(before, columnsOf(guest)));
}

export async function importGuests(
  ctx: Platform,
  { registryId, userId }: OwnerAction,
  bytes: Buffer,
  language: Language,
  query: ImportQuery,
): Promise<ImportReport> {
  const task: GuestFileTask = { bytes, language, query };
  const { rows, asked, ...file } = await ctx.workers.uploads.run<GuestFile>('readGuestFile', task, userId);
  const choices = new Choices(query.choices);
  const planOn = async (db: Db): Promise<[ImportPlan, GuestRow[]]> => {
    const listed = await guestsOf(db, registryId);
    const plan = new ImportPlan(listed, rows, choices);
    return [plan, newRowsOf(registryId, listed, plan)];
  };
  const saved = query.preview !== 'true';
  const [{ report }] = saved
    ? await withRegistryLock(ctx, registryId, async (tx): Promise<[ImportPlan]> => {
        const [plan, added] = await planOn(tx.db);
        await saveChanges(tx, plan);
        await insertGuests(tx, added);
        return [plan];
      })
    : await planOn(ctx.db);

  const counts = { new: 0, updated: 0, duplicate: 0, invalid: 0, skipped: 0 };
  for (const { outcome } of report) counts[outcome]++;
  const questionsWhere = (isAnswered: boolean): ImportQuestion[] =>
    [...asked, ...choices.asked]
      .filter((each) => each.isAnswered === isAnswered)
      .map(({ question }) => question);
  return {
    ...file,
    saved,
    counts,
    rows: report,
    questions: questionsWhere(false),
    answered: questionsWhere(true),
  };
}
