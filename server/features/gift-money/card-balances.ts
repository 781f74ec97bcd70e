import { dateInAthens } from '#shared/calendar';
import type { AppContext } from '#server/app-context';
import { later, minute, timestamp } from '#server/platform/clock';
import { readValue, writeValue } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import { type CardRow, hasUnspentCards, issuedCardsWithCodes, saveCardBalance } from './queries';

const checkedName = 'cards-checked-at';
const pageName = 'cards-check-page';

/** When all balances were last read: ever, and within a month. */
export async function cardChecksOf(db: Db, month: string): Promise<string[]> {
  const times = [await readValue(db, checkedName), await readValue(db, `${checkedName}:${month}`)];
  return times.filter((time) => time !== undefined);
}

interface Reading {
  centsByCode: Map<string, number>;
  /** When the store was asked. An answer that was slow to come must not undo a newer one. */
  readAt: string;
  /** The cards were asked for by name, so each keeps the time even if its balance has not moved. */
  isDated?: boolean;
}

async function keepBalances(ctx: Platform, { centsByCode, readAt, isDated }: Reading): Promise<void> {
  const centsOf = (card: CardRow): number => centsByCode.get(card.code) ?? 0;
  const toSave = async (db: Db): Promise<CardRow[]> =>
    (await issuedCardsWithCodes(db, [...centsByCode.keys()])).filter((card) => {
      const last = card.balance_read_at ?? '';
      // A time that has not come yet was written by a clock that has since been set back.
      if (last > readAt && last <= timestamp(ctx.clock)) return false;
      return centsOf(card) !== card.remaining_cents || (isDated && last < later(readAt, -minute));
    });
  if ((await toSave(ctx.db)).length === 0) return;
  await inTransaction(ctx, async (tx) => {
    for (const card of await toSave(tx.db)) await saveCardBalance(tx, card, centsOf(card), readAt);
  });
}

/** Asks the store what is left on a card, and keeps the answer for the books. */
export async function readCardBalance(ctx: AppContext, code: string): Promise<number> {
  const readAt = timestamp(ctx.clock);
  const cents = (await ctx.store.certificate(code))?.balanceCents ?? 0;
  await keepBalances(ctx, { centsByCode: new Map([[code.toUpperCase(), cents]]), readAt, isDated: true });
  return cents;
}

/** Notes what is left on our cards, from the store's list of all certificates. When the quota interrupts it, it goes on from that page. */
export async function checkCardBalances(ctx: AppContext): Promise<void> {
  const { db, store, clock } = ctx;
  if (!(await hasUnspentCards(db))) return;
  for (let page = Number((await readValue(db, pageName)) ?? 1); ; page++) {
    const readAt = timestamp(clock);
    const { balances, hasMore } = await store.quota.spend('idle', 1, () => store.certificateBalances(page));
    await keepBalances(ctx, { centsByCode: balances, readAt });
    await writeValue(db, pageName, String(hasMore ? page + 1 : 1));
    if (hasMore) continue;
    await writeValue(db, `${checkedName}:${dateInAthens(new Date(readAt)).slice(0, 7)}`, readAt);
    return writeValue(db, checkedName, readAt);
  }
}
