import type { Db } from '#server/platform/db/schema';
import type { HeldLine } from './held-goods';
import type { BookRow } from './rows';
import { type Question, type Reading, readMonth, type Summary } from './summary';
import type { UnspentCard } from './unspent-cards';

/** All that a workbook shows. Closing a month stores it, so later releases must be able to read this shape. It names no person. */
export interface Books {
  summary: Summary;
  rows: BookRow[];
  closingBalances: [listNumber: number, cents: number][];
  cards: UnspentCard[];
  heldLines: HeldLine[];
}

interface ReadBooks extends Pick<Reading, 'rankings'> {
  books: Books;
  cardParts: [entryId: number, cents: number][];
}

/** The ledger has an entry for each gift that a card's money comes from. */
const continuesCard = (last: BookRow | undefined, row: BookRow): last is BookRow =>
  last?.kind === 'card' &&
  row.kind === 'card' &&
  last.cardId === row.cardId &&
  Math.min(last.grossCents, row.grossCents) > 0;

export async function readBooks(db: Db, question: Question): Promise<ReadBooks> {
  const parts: Pick<Books, 'rows' | 'cards' | 'heldLines'> = { rows: [], cards: [], heldLines: [] };
  const cardParts: ReadBooks['cardParts'] = [];
  const { summary, rankings, balances } = await readMonth(db, question, {
    row(row, entry) {
      if (entry && row.cardCents !== 0) cardParts.push([entry.id, row.cardCents]);
      const last = parts.rows.at(-1);
      if (!continuesCard(last, row)) return void parts.rows.push(row);
      last.grossCents += row.grossCents;
      last.balanceCents += row.balanceCents;
    },
    card: (card) => void parts.cards.push(card),
    heldLine: (line) => void parts.heldLines.push(line),
  });
  parts.rows.sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
  parts.cards.sort((a, b) => a.listNumber - b.listNumber || a.number - b.number);
  parts.heldLines.sort((a, b) => a.listNumber - b.listNumber);
  const closingBalances = [...balances].filter(([, cents]) => cents !== 0);
  return { books: { summary, ...parts, closingBalances }, rankings, cardParts };
}
