import { dateInAthens } from '#shared/calendar';
import type { ListFilter } from '#shared/contracts/staff-lists';
import type { Language } from '#shared/languages';
import type { Platform } from '#server/platform/platform';
import { type Cell, csvLines, dialled, toCsv } from '#server/platform/spreadsheets/csv';
import { inTransaction } from '#server/platform/transaction';
import type { RegistryRow } from '../../registries/queries';
import { eventTypeNames } from '../../registries/type-names';
import { recordAction } from '../audit/service';
import { inChunks } from '../chunks';
import { summariserFor } from '../summaries';
import { type Contact, filteredLists, marketingContactsOf, positionOf } from './queries';

const listsAtOnce = 100;

const words = {
  en: {
    list: ['List', 'Name', 'Type', 'Event date', 'State', 'Value (€)'],
    contact: ['Owner', 'E-mail', 'Phone', 'Language', 'Agreed to offers on'],
    states: { open: 'Open', closed: 'Closed', deleted: 'Deleted', suspended: 'Suspended' },
  },
  el: {
    list: ['Λίστα', 'Όνομα', 'Περίσταση', 'Ημερομηνία', 'Κατάσταση', 'Αξία (€)'],
    contact: ['Κάτοχος', 'E-mail', 'Τηλέφωνο', 'Γλώσσα', 'Συναίνεση για προσφορές'],
    states: { open: 'Ανοιχτή', closed: 'Κλειστή', deleted: 'Διαγραμμένη', suspended: 'Σε αναστολή' },
  },
};

function contactCells(contact: Contact | undefined): Cell[] {
  if (!contact?.marketing_since) return words.en.contact.map(() => null);
  const { first_name, last_name, email, phone, language, marketing_since } = contact;
  return [
    `${first_name} ${last_name}`,
    email,
    dialled(phone),
    language,
    dateInAthens(new Date(marketing_since)),
  ];
}

/** Every list that the filter finds. An owner is in it only if they agreed to offers. */
export async function exportLists(
  ctx: Platform,
  actor: string,
  filter: ListFilter,
  language: Language,
): Promise<Buffer> {
  const { db, clock } = ctx;
  const said = words[language];
  const today = dateInAthens(clock.now());
  const summaryOf = await summariserFor(ctx, actor);
  const owners = [1, 2].flatMap((number) => said.contact.map((heading) => `${heading} ${number}`));
  const parts = [Buffer.from(toCsv([[...said.list, ...owners]], language))];
  let count = 0;
  const chunks = inChunks<RegistryRow>((last) =>
    filteredLists(db, filter, { today, after: last && positionOf(filter, last), limit: listsAtOnce }),
  );
  for await (const rows of chunks) {
    const contacts = await marketingContactsOf(
      db,
      rows.filter((row) => !row.deleted_at).map(({ id }) => id),
    );
    const lines = rows.map((row): Cell[] => {
      const { listNumber, name, type, eventDate, state, isSuspended } = summaryOf(row);
      const [first, second] = contacts.filter(({ registry_id }) => registry_id === row.id);
      return [
        listNumber,
        name,
        eventTypeNames[type][language],
        eventDate,
        said.states[isSuspended ? 'suspended' : state],
        { cents: row.paid_cents },
        ...contactCells(first),
        ...contactCells(second),
      ];
    });
    parts.push(Buffer.from(csvLines(lines, language)));
    count += rows.length;
  }
  await inTransaction(ctx, (tx) => recordAction(tx, { actor, action: 'listsExported', detail: count }));
  return Buffer.concat(parts);
}
