import type { ImportedRow, ImportReport } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import type { TextEncoding } from '#shared/vocabulary';
import type { Platform } from '#server/platform/platform';
import { type RegistryTx, withRegistryLock } from '../../registries/queries';
import { type GuestRow, guestsOf, insertGuests, updateGuestRow } from '../guests/queries';
import { nextGuestRow } from '../guests/service';
import { KnownGuests } from './known-guests';
import { type FileRow, readGuestFile } from './read-file';

function planImport(
  registryId: string,
  listed: GuestRow[],
  rows: FileRow[],
): { report: ImportedRow[]; added: GuestRow[]; completed: GuestRow[] } {
  const known = new KnownGuests();
  listed.forEach((guest) => known.persist(guest));
  const all = [...listed];
  const completed = new Set<GuestRow>();

  const report = rows.map((row): ImportedRow => {
    if (row.problems.length > 0) return { ...row, outcome: 'invalid', sameAs: null };
    const same = known.find(row.guest);
    if (!same) {
      const guest = nextGuestRow(registryId, all, row.guest);
      all.push(guest);
      known.persist(guest);
      return { ...row, outcome: 'new', sameAs: null };
    }
    const contacts = { email: same.email ?? row.guest.email, phone: same.phone ?? row.guest.phone };
    if (contacts.email === same.email && contacts.phone === same.phone)
      return { ...row, outcome: 'duplicate', sameAs: same.name };
    known.complete(same, contacts);
    completed.add(same);
    return { ...row, outcome: 'updated', sameAs: same.name };
  });
  return {
    report,
    added: all.slice(listed.length),
    completed: listed.filter((guest) => completed.has(guest)),
  };
}

export async function importGuests(
  ctx: Platform,
  registryId: string,
  file: Buffer,
  options: { language: Language; preview: boolean; encoding?: TextEncoding },
): Promise<ImportReport> {
  const { language, preview } = options;
  const { rows, ignoredColumns, encoding } = await readGuestFile(file, language, options.encoding);
  const save = async (tx: RegistryTx): Promise<ImportReport['rows']> => {
    const plan = planImport(registryId, await guestsOf(tx.db, registryId), rows);
    for (const { id, email, phone } of plan.completed) await updateGuestRow(tx, id, { email, phone });
    await insertGuests(tx, plan.added);
    return plan.report;
  };
  const report = preview
    ? planImport(registryId, await guestsOf(ctx.db, registryId), rows).report
    : await withRegistryLock(ctx, registryId, save);
  const counts = { new: 0, updated: 0, duplicate: 0, invalid: 0 };
  for (const { outcome } of report) counts[outcome]++;
  return { saved: !preview, encoding, counts, ignoredColumns, rows: report };
}
