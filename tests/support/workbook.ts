import readExcelFile from 'read-excel-file/node';
import { expect } from 'vitest';
import { workbookType } from '#shared/facade';
import { sum } from '#shared/money';

/** Each sheet as records under its headings, with the summary as one record of its labels. */
export async function workbookOf(site, { jar }, month, language = 'en') {
  const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
  const response = await fetch(`${site.url}/api/v1/staff/report/workbook?month=${month}&lang=${language}`, {
    headers: { cookie },
  });
  expect([response.status, response.headers.get('content-type')]).toEqual([200, workbookType]);
  const bytes = Buffer.from(await response.arrayBuffer());
  const [summary, ...tables] = await readExcelFile(bytes);
  const recordsOf = ([headings, ...rows]) =>
    rows.map((row) => Object.fromEntries(headings.map((heading, column) => [heading, row[column]])));
  return {
    bytes,
    summary: Object.fromEntries(summary.data),
    ...Object.fromEntries(tables.map(({ sheet, data }) => [sheet, recordsOf(data)])),
  };
}

export const centsIn = (records, heading) => sum(records, (record) => Math.round(record[heading] * 100));

/** Holds an English workbook's rows to its own totals, and those to the month's report. */
export function expectToAddUp({ summary, Rows, VAT, Lists, ...sheets }, report) {
  const said = (label) => centsIn([summary], label);
  const ofType = (...types) => Rows.filter(({ Type }) => types.includes(Type));
  const gross = (...types) => centsIn(ofType(...types), 'Gross (€)');
  const expectSame = (first, ...others) => expect(others).toEqual(others.map(() => first));
  const byCard = centsIn(Rows, 'Paid by card (€)');

  expectSame(gross('Sale'), said('Sales'));
  expectSame(gross('Refund'), said('Refunds'));
  expectSame(gross('Card spent'), said('Cards spent'));
  expectSame(gross('Exchange'), said('Exchanges'), report.exchangedCents);
  expectSame(gross('Card'), said('Cards issued'), report.collectedCents);
  expectSame(gross('Write-off'), said('Write-offs'), report.writtenOffCents);
  expectSame(byCard, said('Paid with gift cards or store credit'), report.paidByCardCents);
  expectSame(
    gross('Sale', 'Refund') - byCard,
    said('Sales less refunds, without what cards paid'),
    report.salesCents,
  );
  expectSame(
    centsIn(Rows, 'Off the store (€)'),
    said('Take off the store’s sales reports'),
    report.countedTwiceCents,
  );
  expectSame(centsIn(Rows, 'Off the till (€)'), said('Take off the tills’ reports'));
  expectSame(
    centsIn(sheets['Unspent cards'], 'Unspent (€)'),
    said('Unspent gift cards'),
    report.owed.unspentCardsCents,
  );
  expectSame(centsIn(sheets['Held goods'], 'Paid (€)'), said('Held goods'), report.owed.heldGoodsCents);
  expectSame(
    centsIn(Lists, 'Opening balance (€)'),
    said('Opening balance'),
    report.months.at(-2).balanceCents,
  );
  expectSame(
    centsIn(Lists, 'Closing balance (€)'),
    said('Closing balance'),
    said('Opening balance') + centsIn(Rows, 'List’s balance (€)'),
    report.balanceCents,
  );
  for (const heading of ['Net (€)', 'VAT (€)', 'Gross (€)'])
    expectSame(centsIn(ofType('Sale', 'Refund', 'Exchange'), heading), centsIn(VAT, heading));
  const taxed = Rows.filter((row) => row['Net (€)'] !== null);
  expectSame(centsIn(taxed, 'Gross (€)'), centsIn(taxed, 'Net (€)') + centsIn(taxed, 'VAT (€)'));
}
