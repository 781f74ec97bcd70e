import { guestFields, type ImportedRow } from '#shared/contracts/guest-import';
import { foldText } from '#shared/rules/text';
import type { GuestRow } from '../guests/queries';
import { guestDetailsOf } from '../guests/service';
import type { Choices } from './choices';
import { EarlierGuests, isLikelySame, matchGuests, nameKey, type Person } from './match-guests';
import { Names } from './name-likeness';
import type { FileRow } from './read-file';

type Details = ImportedRow['guest'];
type Change = ImportedRow['changes'][number];

/** A guest as the import would leave them. */
export type PlannedGuest = Details & { before?: GuestRow };

const detailsOf = (row: GuestRow): PlannedGuest => ({ ...guestDetailsOf(row), before: row });

const described = ({ name, email, phone, partySize }: Details): string =>
  [name, email, phone, `× ${partySize}`].filter(Boolean).join(' · ');

/** A blank cell changes nothing, and nor does a name in capitals or in another order. */
function differences({ guest, blank }: FileRow, known: Details): Change[] {
  const isRewritten =
    nameKey(guest.name) === nameKey(known.name) &&
    (foldText(guest.name) !== foldText(known.name) || guest.name === guest.name.toUpperCase());
  return guestFields
    .filter(
      (field) =>
        guest[field] !== null &&
        guest[field] !== known[field] &&
        !blank.includes(field) &&
        !(field === 'name' && isRewritten),
    )
    .map((field) => ({
      field,
      from: known[field] === null ? null : String(known[field]),
      to: String(guest[field]),
      isApplied: known[field] === null,
    }));
}

/** Decides, row by row, who is new and what changes. It writes nothing. */
export class ImportPlan {
  readonly guests: PlannedGuest[];
  readonly report: ImportedRow[];
  private readonly askedRows = new Set<number>();
  private readonly names = new Names();
  private readonly earlier = new EarlierGuests<PlannedGuest>(this.names);
  /** Addresses are given out last, because a correction further down may free one. */
  private readonly wantedEmails: { guest: PlannedGuest; email: string; row: ImportedRow }[] = [];

  constructor(
    listed: GuestRow[],
    rows: FileRow[],
    private readonly choices: Choices,
  ) {
    this.guests = listed.map(detailsOf);
    const matches = this.confirmedMatches(rows);
    const reported = new Map<FileRow, ImportedRow>();
    // Rows of listed guests go first, so that a later row is compared with those guests as they will be.
    for (const isMatched of [true, false])
      rows.forEach((row, index) => {
        const known = matches.get(row.guest);
        if ((known !== undefined) === isMatched)
          reported.set(row, known ? this.correct(row, index, known) : this.add(row, index));
      });
    this.report = rows.map((row) => reported.get(row) as ImportedRow);
    this.giveOutEmails(listed);
    const corrected = this.report.filter(({ changes }) => changes.some(({ from }) => from !== null)).length;
    if (corrected > 0)
      choices.askWhether({ id: 'corrections', kind: 'corrections', subject: String(corrected) }, false);
  }

  private isSkipped(index: number): boolean {
    return this.choices.answerTo(`r${index}`, ['yes', 'no', 'skip']) === 'skip';
  }

  private askIfSame(row: FileRow, index: number, other: Details, assumed: boolean): boolean {
    this.askedRows.add(index);
    return this.choices.askWhether(
      {
        id: `m${index}`,
        kind: 'sameGuest',
        sheet: row.sheet,
        row: row.row,
        subject: described(row.guest),
        other: described(other),
      },
      assumed,
    );
  }

  private confirmedMatches(rows: FileRow[]): Map<Person, PlannedGuest> {
    const valid = rows
      .filter(({ problems }, index) => problems.length === 0 && !this.isSkipped(index))
      .map(({ guest }) => guest);
    const matches = matchGuests(valid, this.guests, this.names);
    // In a file that mostly repeats the list, a known name with other contacts is a correction. In a new one it is a namesake.
    const isMendedFile = [...matches.values()].filter(({ isUnsure }) => !isUnsure).length >= valid.length / 2;
    const confirmed = new Map<Person, PlannedGuest>();
    rows.forEach((row, index) => {
      const { listed, isUnsure } = matches.get(row.guest) ?? {};
      if (!listed) return;
      if (
        !isUnsure ||
        this.askIfSame(row, index, listed, isLikelySame(row.guest, listed, this.names, isMendedFile))
      )
        confirmed.set(row.guest, listed);
    });
    return confirmed;
  }

  private static reportOf(
    { row, sheet, guest, problems, warnings }: FileRow,
    index: number,
    outcome: ImportedRow['outcome'],
  ): ImportedRow {
    return {
      id: `r${index}`,
      row,
      sheet,
      guest: { ...guest },
      problems,
      warnings: [...warnings],
      outcome,
      sameAs: null,
      changes: [],
    };
  }

  /** What the guest lacks is filled in. What they have is overwritten only at the owner's word. */
  private correct(row: FileRow, index: number, known: PlannedGuest, isRepeat = false): ImportedRow {
    const report = { ...ImportPlan.reportOf(row, index, 'duplicate'), sameAs: known.name };
    const isAccepted = this.choices.isYes(report.id) ?? this.choices.isYes('corrections');
    report.changes = differences(row, known).filter(({ from }) => !isRepeat || from === null);
    for (const change of report.changes) {
      change.isApplied = this.choices.isYes(report.id) !== false && (change.isApplied || isAccepted === true);
      if (!change.isApplied) continue;
      Object.assign(known, { [change.field]: row.guest[change.field] });
      if (change.field === 'email') this.wantedEmails.push({ guest: known, email: change.to, row: report });
      report.outcome = 'updated';
    }
    this.earlier.add(known);
    return report;
  }

  private add(row: FileRow, index: number): ImportedRow {
    if (row.problems.length > 0) return ImportPlan.reportOf(row, index, 'invalid');
    if (this.isSkipped(index)) return ImportPlan.reportOf(row, index, 'skipped');
    const { listed: same, isUnsure } = this.earlier.find(row.guest) ?? {};
    const wasAsked = this.askedRows.has(index);
    const isLikely =
      same !== undefined &&
      isLikelySame(row.guest, same, this.names, nameKey(row.guest.name) === nameKey(same.name)) &&
      (row.blank.includes('partySize') || row.guest.partySize === same.partySize);
    if (same && (!isUnsure || (!wasAsked && this.askIfSame(row, index, same, isLikely))))
      return this.correct(row, index, same, true);
    const [guest, report] = [{ ...row.guest }, ImportPlan.reportOf(row, index, 'new')];
    this.guests.push(guest);
    this.earlier.add(guest);
    if (guest.email) this.wantedEmails.push({ guest, email: guest.email, row: report });
    return report;
  }

  /** One address is one guest's. Whoever comes second is listed without it, or keeps the one that they had. */
  private giveOutEmails(listed: GuestRow[]): void {
    const movers = new Set(this.wantedEmails.map(({ guest }) => guest.before));
    const taken = new Set(listed.filter((row) => !movers.has(row)).map(({ email }) => email));
    const refused = this.wantedEmails.filter(({ email }) => taken.has(email) || !taken.add(email));
    for (const { guest, email, row } of refused) {
      const old = guest.before?.email ?? null;
      guest.email = taken.has(old) ? null : old;
      row.guest.email = guest.email;
      row.changes = row.changes.filter(({ field }) => field !== 'email');
      row.warnings.push({ code: 'email_taken', value: email });
      if (row.outcome === 'updated' && !row.changes.some(({ isApplied }) => isApplied))
        row.outcome = 'duplicate';
    }
  }
}
