import type { MonthFigures, MonthReport } from '#shared/contracts/staff-management';
import { sum } from '#shared/money';
import { type RegistryType, registryTypes, type SalesChannel, salesChannels } from '#shared/vocabulary';
import type { Db } from '#server/platform/db/schema';
import { isShopProduct } from '../../registries/items/kinds';
import { HeldGoods, type HeldLine } from './held-goods';
import { athensDays, endOfMonth, startOfMonth, yearEnding } from './months';
import { type Closure, type ListLife, type ReportEntry, scanItemsAdded, scanRegistries } from './queries';
import { type Ranked, Ranking, type Rankings } from './rankings';
import { type BookRow, isAdjustment, isOfOrder, offStoreCents, readRows } from './rows';
import { Totals } from './totals';
import { type UnspentCard, UnspentCards } from './unspent-cards';

/** What a month's report says of that month alone. */
export interface Summary extends Pick<
  MonthReport,
  'byEventType' | 'byChannel' | 'byBranch' | 'byPartner' | 'owed' | 'adjustments'
> {
  figures: MonthFigures;
}

export interface Reading {
  summary: Summary;
  rankings: Rankings<Ranked>;
  /** The twelve that end with it. Those that are closed must be taken from their closures. */
  months: MonthFigures[];
  /** At the month's end, by list number. */
  balances: Totals<number>;
}

/** Hears of everything behind the month's figures. */
export interface Listener {
  row(row: BookRow, entry?: ReportEntry): void;
  card(card: UnspentCard): void;
  heldLine(line: HeldLine): void;
}

export interface Question {
  month: string;
  today: string;
  closures: Closure[];
}

function addRow(figures: MonthFigures, row: BookRow): void {
  figures.countedTwiceCents += offStoreCents(row);
  if (row.kind === 'exchange') figures.exchangedCents += row.grossCents;
  if (row.kind === 'card') figures.collectedCents += row.grossCents;
  if (row.kind === 'writeOff') figures.writtenOffCents += row.grossCents;
  if (!isOfOrder(row)) return;
  const moneyCents = row.grossCents - row.cardCents;
  figures.salesCents += moneyCents;
  figures.paidByCardCents += row.cardCents;
  if (row.kind === 'refund') figures.refundedCents -= moneyCents;
}

/** A list that is open again does not count as closed. Noon UTC is the same day in Athens. */
function closedAt({ closed_at, deleted_at, end_date }: ListLife, today: string): string | undefined {
  const ended = end_date && end_date < today ? `${end_date}T12:00:00.000Z` : null;
  return [closed_at, deleted_at, ended].filter((instant) => instant !== null).sort()[0];
}

async function countLists(db: Db, today: string, year: Map<string, MonthFigures>): Promise<void> {
  const dayOf = athensDays();
  const monthOf = (instant?: string): MonthFigures | undefined =>
    instant ? year.get(dayOf(instant).slice(0, 7)) : undefined;
  for await (const lists of scanRegistries(db))
    for (const list of lists) {
      const [opened, closed] = [monthOf(list.created_at), monthOf(closedAt(list, today))];
      if (opened) opened.listsOpened += 1;
      if (closed) closed.listsClosed += 1;
    }
}

async function mostListedIn(db: Db, month: string): Promise<Ranked[]> {
  const listed = new Ranking();
  for await (const items of scanItemsAdded(db, startOfMonth(month), endOfMonth(month)))
    for (const item of items) if (isShopProduct(item)) listed.add(item, 1);
  return listed.top();
}

/** By name, and what has no branch last. */
function branchFigures(totals: Totals<string | null>): Summary['byBranch'] {
  const names = [...totals.keys()].filter((name) => name !== null).sort();
  const all = names.length > 0 && totals.has(null) ? [...names, null] : names;
  return all.map((name) => ({ name, salesCents: totals.of(name) }));
}

/** Adds up an open month. */
export async function readMonth(
  db: Db,
  { month, today, closures }: Question,
  listener?: Listener,
): Promise<Reading> {
  const months = yearEnding(month);
  const year = new Map(months.map((figures) => [figures.month, figures]));
  await countLists(db, today, year);

  const [byType, byChannel] = [new Totals<RegistryType>(), new Totals<SalesChannel>()];
  const [byBranch, byPartner] = [new Totals<string | null>(), new Totals<string>()];
  const [balances, bought] = [new Totals<number>(), new Ranking()];
  const [cards, goods] = [new UnspentCards(month), new HeldGoods(month)];
  const adjustments = { count: 0, salesCents: 0 };
  await readRows(db, closures, (row, entry) => {
    cards.add(row);
    if (entry) goods.add(row, entry);
    if (row.month > month) return;
    if (row.balanceCents) balances.add(row.listNumber, row.balanceCents);
    for (const figures of months) if (row.month <= figures.month) figures.balanceCents += row.balanceCents;
    const figures = year.get(row.month);
    if (figures) addRow(figures, row);
    if (row.month !== month) return;
    listener?.row(row, entry);
    if (isAdjustment(row)) adjustments.count += 1;
    if (!entry || !row.channel) return;
    const moneyCents = row.grossCents - row.cardCents;
    if (isAdjustment(row)) adjustments.salesCents += moneyCents;
    byType.add(entry.event_type, moneyCents);
    byChannel.add(row.channel, moneyCents);
    if (row.channel === 'till') byBranch.add(entry.branch, moneyCents);
    if (row.partner) byPartner.add(row.partner, moneyCents);
    bought.add(entry, row.units ?? 0);
  });

  const owed: Summary['owed'] = {
    uncollectedCents: sum([...balances.values()], (cents) => Math.max(0, cents)),
    overdrawnCents: sum([...balances.values()], (cents) => Math.max(0, -cents)),
    unspentCardsCents: 0,
    cardsCheckedAt: null,
    heldGoodsCents: 0,
    heldUnits: 0,
  };
  owed.cardsCheckedAt = await cards.read(db, (card) => {
    owed.unspentCardsCents += card.cents;
    listener?.card(card);
  });
  await goods.read(db, endOfMonth(month), (line) => {
    owed.heldGoodsCents += line.cents;
    owed.heldUnits += line.units;
    listener?.heldLine(line);
  });
  return {
    summary: {
      figures: year.get(month) as MonthFigures,
      byEventType: registryTypes.map((type) => ({ type, salesCents: byType.of(type) })),
      byChannel: salesChannels.map((channel) => ({ channel, salesCents: byChannel.of(channel) })),
      byBranch: branchFigures(byBranch),
      byPartner: [...byPartner.keys()].sort().map((name) => ({ name, salesCents: byPartner.of(name) })),
      owed,
      adjustments,
    },
    rankings: { mostListed: await mostListedIn(db, month), mostBought: bought.top() },
    months,
    balances,
  };
}
