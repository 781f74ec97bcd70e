import type { GuestDetails, ImportedRow, ImportReport } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { foldText } from '#shared/rules/text';
import type { Platform } from '#server/platform/platform';
import { lockRegistry } from '../../registries/queries';
import { type GuestRow, guestsOf, insertGuests, updateGuestRow } from '../guests/queries';
import { nextGuestRow } from '../guests/service';
import { type FileRow, readGuestFile } from './read-file';

const nameKey = (name: string): string => foldText(name).split(/[ ,]+/).sort().join(' ');

/** One address is one guest. So is one name, unless the contacts differ: cousins often share a name. */
class KnownGuests {
  private readonly byEmail = new Map<string | null, GuestRow>();
  private readonly byName = new Map<string, Set<GuestRow>>();

  remember(guest: GuestRow): void {
    if (guest.email) this.byEmail.set(guest.email, guest);
    const key = nameKey(guest.name);
    this.byName.set(key, (this.byName.get(key) ?? new Set<GuestRow>()).add(guest));
  }

  find({ name, email, phone }: GuestDetails): GuestRow | undefined {
    const agree = (ours: string | null, theirs: string | null): boolean =>
      !ours || !theirs || ours === theirs;
    const namesakes = [...(this.byName.get(nameKey(name)) ?? [])];
    return (
      this.byEmail.get(email) ??
      namesakes.find((known) => agree(known.email, email) && agree(known.phone, phone))
    );
  }
}

function planImport(
  registryId: string,
  listed: GuestRow[],
  rows: FileRow[],
): { report: ImportedRow[]; added: GuestRow[]; completed: GuestRow[] } {
  const known = new KnownGuests();
  listed.forEach((guest) => known.remember(guest));
  const all = [...listed];
  const completed = new Set<GuestRow>();

  const report = rows.map((row): ImportedRow => {
    if (row.problems.length > 0) return { ...row, outcome: 'invalid', sameAs: null };
    const same = known.find(row.guest);
    if (!same) {
      const guest = nextGuestRow(registryId, all, row.guest);
      all.push(guest);
      known.remember(guest);
      return { ...row, outcome: 'new', sameAs: null };
    }
    const contacts = { email: same.email ?? row.guest.email, phone: same.phone ?? row.guest.phone };
    if (contacts.email === same.email && contacts.phone === same.phone)
      return { ...row, outcome: 'duplicate', sameAs: same.name };
    known.remember(Object.assign(same, contacts));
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
  { db }: Platform,
  registryId: string,
  file: Buffer,
  { language, preview }: { language: Language; preview: boolean },
): Promise<ImportReport> {
  const { rows, ignoredColumns } = await readGuestFile(file, language);
  const report = await db.transaction().execute(async (trx) => {
    if (!preview) await lockRegistry(trx, registryId);
    const plan = planImport(registryId, await guestsOf(trx, registryId), rows);
    if (preview) return plan.report;
    for (const { id, email, phone } of plan.completed) await updateGuestRow(trx, id, { email, phone });
    await insertGuests(trx, plan.added);
    return plan.report;
  });
  const counts = { new: 0, updated: 0, duplicate: 0, invalid: 0 };
  for (const { outcome } of report) counts[outcome]++;
  return { saved: !preview, counts, ignoredColumns, rows: report };
}
