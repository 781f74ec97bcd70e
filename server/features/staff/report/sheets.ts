import { dateInAthens } from '#shared/calendar';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import type { Sheet, SheetCell } from '#server/platform/spreadsheets/workbook';
import type { Books } from './books';
import { athensDays } from './months';
import { type BookRow, isAdjustment, isOfOrder, offStoreCents, offTillCents, type RowKind } from './rows';
import { Totals } from './totals';
import { channelNames, momentText, type Words, workbookWords } from './words';

const euros = (cents: number | undefined): SheetCell => (cents === undefined ? null : { cents });
const unlessZero = (cents: number): SheetCell => (cents === 0 ? null : { cents });
const percent = (rate: number | null | undefined): SheetCell =>
  typeof rate === 'number' ? { percent: rate } : null;

function* lazily<Thing>(
  things: Iterable<Thing>,
  cellsOf: (thing: Thing) => SheetCell[],
): Generator<SheetCell[]> {
  for (const thing of things) yield cellsOf(thing);
}

function table(name: string, headings: string[], rows: Sheet['rows']): Sheet {
  return { name, headings, rows, widths: headings.map((heading) => Math.max(13, heading.length + 3)) };
}

function rowsSheet({ rows }: Books, said: Words, language: Language): Sheet {
  const cellsOf = (row: BookRow): SheetCell[] => [
    { date: row.date },
    said.kinds[row.kind],
    row.orderId ?? null,
    row.listNumber,
    row.branch ?? null,
    euros(row.vatCents === undefined ? undefined : row.grossCents - row.vatCents),
    percent(row.vatPercent),
    euros(row.vatCents),
    euros(row.grossCents),
    unlessZero(row.cardCents),
    unlessZero(row.balanceCents),
    unlessZero(offStoreCents(row)),
    unlessZero(offTillCents(row)),
    row.isMoney === undefined ? null : row.isMoney ? said.money : said.goods,
    row.channel ? channelNames[language][row.channel] : null,
    row.receipt ?? null,
    row.cardNumber ?? null,
    isAdjustment(row) ? said.yes : null,
    row.partner ?? null,
    [row.reason, row.isCancellation && said.cancelled, row.vatGap && said.vatGaps[row.vatGap]]
      .filter(Boolean)
      .join(' '),
  ];
  const sheet = table(said.sheets.rows, said.rowHeadings, lazily(rows, cellsOf));
  return { ...sheet, widths: sheet.widths.with(1, 20).with(4, 20).with(14, 24).with(-2, 24).with(-1, 70) };
}

function listsSheet({ rows, closingBalances }: Books, said: Words): Sheet {
  const moving: RowKind[] = ['sale', 'refund', 'exchange', 'card', 'writeOff'];
  const changes = new Totals<string>();
  const closing = new Totals(closingBalances);
  for (const { listNumber, kind, balanceCents } of rows) {
    closing.add(listNumber, 0);
    changes.add(`${listNumber} ${kind}`, balanceCents);
  }
  const lists = [...closing].sort(([a], [b]) => a - b);
  const cellsOf = ([listNumber, cents]: [number, number]): SheetCell[] => {
    const moved = moving.map((kind) => changes.of(`${listNumber} ${kind}`));
    return [listNumber, ...[cents - sum(moved, (each) => each), ...moved, cents].map(euros)];
  };
  return table(said.sheets.lists, said.listHeadings, lazily(lists, cellsOf));
}

/** Rows that lack their VAT stand apart, so that each line adds up. */
function vatSheet({ rows }: Books, said: Words): Sheet {
  const groups = new Map<string, { first: BookRow; grossCents: number; vatCents: number }>();
  for (const row of rows.filter((each) => isOfOrder(each) || each.kind === 'exchange')) {
    if (row.grossCents === 0) continue;
    const rate = row.vatGap ?? String(Math.round((row.vatPercent ?? 0) * 100)).padStart(5, '0');
    const key = `${isOfOrder(row) ? 1 : 2} ${rate}`;
    const group = groups.get(key) ?? { first: row, grossCents: 0, vatCents: 0 };
    groups.set(key, group);
    group.grossCents += row.grossCents;
    group.vatCents += row.vatCents ?? 0;
  }
  const lines = [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { first, grossCents, vatCents }]): SheetCell[] => [
      isOfOrder(first) ? said.salesLessRefunds : said.totals.exchange,
      percent(first.vatPercent),
      ...(first.vatCents === undefined ? [null, null] : [grossCents - vatCents, vatCents].map(euros)),
      euros(grossCents),
      first.vatGap ? said.vatGaps[first.vatGap] : null,
    ]);
  return { ...table(said.sheets.vat, said.vatHeadings, lines), widths: [32, 18, 14, 14, 14, 70] };
}

function summarySheet({ summary, rows }: Books, closedAt: string | undefined, language: Language): Sheet {
  const said = workbookWords[language];
  const { figures, owed, adjustments } = summary;
  const section = (heading: string, ...lines: SheetCell[][]): SheetCell[][] => [[], [{ heading }], ...lines];
  const line = (label: keyof Words['figures'], cents: number): SheetCell[] => [
    said.figures[label],
    { cents },
  ];
  const [byKind, byBranch] = [new Totals<string>(), new Totals<string>()];
  for (const row of rows) {
    byKind.add(row.kind, row.grossCents);
    if (row.branch && offTillCents(row) !== 0) byBranch.add(row.branch, offTillCents(row));
  }
  const lines: SheetCell[][] = [
    closedAt ? [said.closedOn, { date: dateInAthens(new Date(closedAt)) }] : [said.stillOpen],
    ...section(
      said.sections.rows,
      ...Object.entries(said.totals).map(([kind, label]) => [label, euros(byKind.of(kind))]),
    ),
    ...section(
      said.sections.takings,
      line('sales', figures.salesCents),
      line('adjustments', adjustments.salesCents),
      ...summary.byPartner.map(({ name, salesCents }) => [said.ofPartner(name), euros(salesCents)]),
      line('paidByCard', figures.paidByCardCents),
    ),
    ...section(
      said.sections.twice,
      line('offStore', figures.countedTwiceCents),
      line('offTills', sum(rows, offTillCents)),
      ...[...byBranch].map(([branch, cents]) => [said.ofBranch(branch), euros(cents)]),
    ),
    ...section(
      said.sections.balances,
      line('opening', figures.balanceCents - sum(rows, (row) => row.balanceCents)),
      line('closing', figures.balanceCents),
    ),
    ...section(
      said.sections.owed,
      line('uncollected', owed.uncollectedCents),
      line('overdrawn', owed.overdrawnCents),
      line('unspent', owed.unspentCardsCents),
      [said.cardsRead, owed.cardsCheckedAt && momentText(owed.cardsCheckedAt)],
      line('held', owed.heldGoodsCents),
    ),
    ...section(said.sections.notes, ...said.notes.map((note) => [note])),
  ];
  return { name: said.sheets.summary, headings: [said.title, figures.month], widths: [62, 18], rows: lines };
}

export function sheetsOf(books: Books, closedAt: string | undefined, language: Language): Sheet[] {
  const said = workbookWords[language];
  const dayOf = athensDays();
  return [
    summarySheet(books, closedAt, language),
    rowsSheet(books, said, language),
    vatSheet(books, said),
    listsSheet(books, said),
    table(
      said.sheets.cards,
      said.cardHeadings,
      lazily(books.cards, (card) => [
        card.listNumber,
        card.number,
        { date: dayOf(card.madeAt) },
        euros(card.cents),
      ]),
    ),
    table(
      said.sheets.held,
      said.heldHeadings,
      lazily(books.heldLines, (line) => [line.listNumber, line.orderId, line.units, euros(line.cents)]),
    ),
  ];
}
