import { dateInAthens } from '#shared/calendar';
import type { MonthReport } from '#shared/contracts/staff-management';
import { type Language, languages } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import type { Tables } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { isCatchingUp } from '../../checkout/orders/gap';
import { type Actor, recordAction } from '../audit/service';
import { monthAt, yearEnding } from './months';
import { type Closure, closuresOf, insertClosedMonth, isRereadingOrders } from './queries';
import { type NamedRankings, nameRankings } from './rankings';
import { readMonth, type Summary } from './summary';
import type { Closing, MonthTask, WorkbookTask } from './tasks';

/** Products are renamed, so a closed month keeps their names too. */
type ClosedSummary = Summary & { rankings: Record<Language, NamedRankings> };

const summaryOf = ({ summary }: Closure): ClosedSummary => JSON.parse(summary) as ClosedSummary;

export async function monthReport(
  ctx: AppContext,
  actor: Actor,
  asked: string | undefined,
  language: Language,
): Promise<MonthReport> {
  const { db, clock } = ctx;
  const present = monthAt(clock.now());
  const month = asked ?? present;
  await inTransaction(ctx, (tx) => recordAction(tx, { actor, action: 'monthRead', detail: month }));
  const closures = await closuresOf(db);
  const closed = new Map(closures.map((closure) => [closure.month, summaryOf(closure)]));
  const closedAt = closures.find((closure) => closure.month >= month)?.closed_at ?? null;
  const reportOf = (
    { figures, ...summary }: Summary,
    rankings: NamedRankings,
    months: MonthReport['months'],
  ): MonthReport => ({
    ...figures,
    ...summary,
    ...rankings,
    months: months.map((each) => closed.get(each.month)?.figures ?? each),
    closedAt,
    isOver: month < present,
  });

  const kept = closed.get(month);
  if (kept) return reportOf(kept, kept.rankings[language], yearEnding(month));
  const { summary, rankings, months } = await readMonth(db, {
    month,
    today: dateInAthens(clock.now()),
    closures,
  });
  return reportOf(summary, await nameRankings(ctx, rankings, language), months);
}

async function inWorker<T>(
  { config, clock, workers }: Platform,
  name: 'makeWorkbook' | 'readClosing',
  actor: string,
  input: Pick<MonthTask, 'month'> & Partial<WorkbookTask>,
): Promise<T> {
  const source = { databaseUrl: config.databaseUrl, dataDir: config.dataDir };
  try {
    return await workers.reports.run<T>(name, { ...input, source, today: dateInAthens(clock.now()) }, actor);
  } catch (error) {
    // The pool's own problem speaks of a file that was uploaded.
    throw error instanceof ProblemError && error.code === 'too_heavy'
      ? new ProblemError('month_too_heavy')
      : error;
  }
}

export async function monthWorkbook(
  ctx: Platform,
  actor: string,
  month: string,
  language: Language,
): Promise<Buffer> {
  const bytes = await inWorker<Uint8Array>(ctx, 'makeWorkbook', actor, { month, language });
  await inTransaction(ctx, (tx) => recordAction(tx, { actor, action: 'workbookMade', detail: month }));
  return Buffer.from(bytes);
}

/** Answers with when the month was closed, which an earlier request may have done. */
export async function closeMonth(ctx: AppContext, actor: string, month: string): Promise<string> {
  const earlier = (await closuresOf(ctx.db)).find((closure) => closure.month >= month);
  if (earlier) return earlier.closed_at;
  if (month >= monthAt(ctx.clock.now())) throw new ProblemError('month_not_over');
  if ((await isCatchingUp(ctx.db)) || (await isRereadingOrders(ctx.db)))
    throw new ProblemError('orders_unread');

  const { after, lastIds, months } = await inWorker<Closing>(ctx, 'readClosing', actor, { month });
  const closed_at = timestamp(ctx.clock);
  const rows: Tables['closed_months'][] = [];
  for (const { summary, rankings, card_parts, books } of months) {
    const named: Partial<ClosedSummary['rankings']> = {};
    for (const language of languages) named[language] = await nameRankings(ctx, rankings, language);
    const kept = { summary: JSON.stringify({ ...summary, rankings: named }), books: Buffer.from(books) };
    rows.push({ month: summary.figures.month, closed_at, ...lastIds, card_parts, ...kept });
  }
  await inTransaction(ctx, async (tx) => {
    // Another manager closed a month meanwhile, so what was read may be out of date.
    if ((await closuresOf(tx.db)).at(-1)?.month !== after) return;
    for (const row of rows) {
      await insertClosedMonth(tx, row);
      await recordAction(tx, { actor, action: 'monthClosed', detail: row.month });
    }
  });
  return closeMonth(ctx, actor, month);
}
