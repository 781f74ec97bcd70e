import { dateInAthens } from '#shared/calendar';
import type { Language } from '#shared/languages';
import type { Platform } from '#server/platform/platform';
import { type Cell, dialled, toCsv } from '#server/platform/spreadsheets/csv';
import { inTransaction } from '#server/platform/transaction';
import { readAddress } from '../../registries/rules';
import { recordAction } from '../audit/service';
import { scanParcels } from './due-queries';

const words = {
  en: {
    headings: [
      'Reference',
      'List',
      'Recipient',
      'Address',
      'City',
      'Region',
      'Postcode',
      'Country',
      'Phone',
      'Units',
      'Note',
      'State',
    ],
    requested: 'Requested',
    preparing: 'Being prepared',
  },
  el: {
    headings: [
      'Αναφορά',
      'Λίστα',
      'Παραλήπτης',
      'Διεύθυνση',
      'Πόλη',
      'Περιοχή',
      'Τ.Κ.',
      'Χώρα',
      'Τηλέφωνο',
      'Τεμάχια',
      'Σημείωση',
      'Κατάσταση',
    ],
    requested: 'Ζητήθηκε',
    preparing: 'Ετοιμάζεται',
  },
};

/** One line for each delivery, since a courier's software reads a line as a parcel. */
export async function courierCsv(ctx: Platform, actor: string, language: Language): Promise<string> {
  const said = words[language];
  const rows: Cell[][] = [];
  for await (const parcels of scanParcels(ctx.db, dateInAthens(ctx.clock.now()), actor))
    for (const parcel of parcels) {
      const to = readAddress(parcel.address);
      if (!to) continue;
      rows.push([
        parcel.id,
        parcel.list_number,
        parcel.recipient,
        to.address,
        to.city,
        to.region,
        to.zip,
        to.country,
        dialled(parcel.phone ?? to.phone),
        parcel.units,
        parcel.note?.replace(/\s+/g, ' ') ?? null,
        parcel.status === 'preparing' ? said.preparing : said.requested,
      ]);
    }
  await inTransaction(ctx, (tx) =>
    recordAction(tx, { actor, action: 'addressesExported', detail: rows.length }),
  );
  return toCsv([said.headings, ...rows], language);
}
