import { dateInAthens } from '#shared/calendar';
import type { MonthFigures, MonthReport } from '#shared/contracts/staff-management';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import { type RegistryType, registryTypes, type SalesChannel, salesChannels } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import type { Db } from '#server/platform/db/schema';
import type { Context } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import type { OfferRef } from '#server/store/store';
import { tillCartId } from '../../checkout/orders/cart-ids';
import { giftIdOf } from '../../custody/rules';
import { cardsCheckedAt } from '../../gift-money/card-balances';
import type { Entry } from '../../gift-money/queries';
import { balanceOf, followsExchange, followsOrder, isPayout, isWriteOff } from '../../ledger/entry-types';
import { isShopProduct } from '../../registries/items/kinds';
import type { ItemRow } from '../../registries/items/queries';
import { type Actor, recordAction } from '../audit/service';
import { addMonths, startOfMonth, Year } from './months';
import {
  type ListLife,
  type ReportEntry,
  scanCards,
  scanItemsAdded,
  scanLedger,
  scanPlaces,
  scanRegistries,
} from './queries';
import { dateOf, type Takings, takingsSplitter } from './takings';

const rankLength = 10;

class Totals<Key> extends Map<Key, number> {
  add(key: Key, amount: number): void {
    this.set(key, (this.get(key) ?? 0) + amount);
  }
}

class Ranking {
  private readonly counts = new Totals<number>();
  private readonly refs = new Map<number, OfferRef>();

  add({ product_id, variant_id }: Pick<ItemRow, 'product_id' | 'variant_id'>, count: number): void {
    this.counts.add(product_id, count);
    this.refs.set(product_id, { productId: product_id, variantId: variant_id });
  }

  async top({ catalog }: AppContext, language: Language): Promise<MonthReport['mostListed']> {
    const top = [...this.counts]
      .filter(([, count]) => count > 0)
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, rankLength);
    const offers = await catalog.offers.lastKnown(
      language,
      top.map(([id]) => this.refs.get(id) as OfferRef),
    );
    return top.map(([productId, count], index) => ({
      productId,
      count,
      name: offers[index]?.name ?? '',
      sku: offers[index]?.sku ?? '',
    }));
  }
}

/** A list that is open again does not count as closed. Noon UTC is the same day in Athens. */
function closedAt({ closed_at, deleted_at, end_date }: ListLife, today: string): string | undefined {
  const ended = end_date && end_date < today ? `${end_date}T12:00:00.000Z` : null;
  return [closed_at, deleted_at, ended].filter((instant) => instant !== null).sort()[0];
}

async function countLists({ db, clock }: Context, year: Year): Promise<void> {
  const today = dateInAthens(clock.now());
  for await (const lists of scanRegistries(db))
    for (const list of lists) {
      const [opened, closed] = [year.monthOf(list.created_at), year.monthOf(closedAt(list, today) ?? '')];
      if (opened) opened.listsOpened += 1;
      if (closed) closed.listsClosed += 1;
    }
}

function channelOf({ completion, store_cart_id }: ReportEntry): SalesChannel {
  if (completion) return 'completion';
  if (store_cart_id?.startsWith(tillCartId(''))) return 'till';
  return store_cart_id?.startsWith('attached:') ? 'attached' : 'online';
}

function addTakings(figures: MonthFigures, { moneyCents, cardCents }: Takings): void {
  figures.salesCents += moneyCents;
  figures.refundedCents -= Math.min(0, moneyCents);
  figures.paidByCardCents += cardCents;
}

function addToMonth(figures: MonthFigures, entry: Entry): void {
  const cents = entry.amount_cents;
  if (followsExchange(entry)) figures.exchangedCents += cents;
  // Taken off when it is given, since the store does not tell us of a card that is spent outside a list.
  if (followsOrder(entry) || followsExchange(entry)) figures.countedTwiceCents += balanceOf([entry]);
  if (isPayout(entry)) figures.collectedCents -= cents;
  if (isWriteOff(entry)) figures.writtenOffCents += cents;
}

/** Held and requested lines, each with what stands paid for it once the ledger has been added. */
type HeldLines = Map<string, { held: number; units: number; cents: number }>;

async function heldLines(db: Db): Promise<HeldLines> {
  const lines: HeldLines = new Map();
  for await (const chunk of scanPlaces(db))
    for (const place of chunk)
      if (place.held + place.requested > 0)
        lines.set(giftIdOf(place), { held: place.held + place.requested, units: 0, cents: 0 });
  return lines;
}

async function unspentOnCards(db: Db): Promise<number> {
  let cents = 0;
  for await (const cards of scanCards(db))
    cents += sum(cards, (card) => card.remaining_cents ?? card.amount_cents);
  return cents;
}

export async function monthReport(
  ctx: AppContext,
  actor: Actor,
  asked: string | undefined,
  language: Language,
): Promise<MonthReport> {
  const { db, clock } = ctx;
  const month = asked ?? dateInAthens(clock.now()).slice(0, 7);
  await inTransaction(ctx, (tx) => recordAction(tx, { actor, action: 'monthRead', detail: month }));
  const year = new Year(month);
  await countLists(ctx, year);

  const held = await heldLines(db);
  const [byType, byChannel, balances] = [
    new Totals<RegistryType>(),
    new Totals<SalesChannel>(),
    new Totals<string>(),
  ];
  const [listed, bought] = [new Ranking(), new Ranking()];
  const takingsOf = takingsSplitter();
  for await (const entries of scanLedger(db))
    for (const entry of entries) {
      const change = balanceOf([entry]);
      if (change) balances.add(entry.registry_id, change);
      for (const figures of year.endingAfter(dateOf(entry))) figures.balanceCents += change;
      const figures = year.monthOf(dateOf(entry));
      if (figures) addToMonth(figures, entry);
      if (!followsOrder(entry)) continue;
      const takings = takingsOf(entry);
      if (figures) addTakings(figures, takings);
      const line = held.get(giftIdOf({ order_id: entry.order_id, line_id: entry.order_line_id }));
      if (line)
        Object.assign(line, { units: line.units + entry.units, cents: line.cents + entry.units_value_cents });
      if (figures !== year.last) continue;
      byType.add(entry.event_type, takings.moneyCents);
      byChannel.add(channelOf(entry), takings.moneyCents);
      bought.add(entry, entry.units);
    }
  for await (const items of scanItemsAdded(db, startOfMonth(month), startOfMonth(addMonths(month, 1))))
    for (const item of items) if (isShopProduct(item)) listed.add(item, 1);

  return {
    ...year.last,
    months: year.months,
    byEventType: registryTypes.map((type) => ({ type, salesCents: byType.get(type) ?? 0 })),
    byChannel: salesChannels.map((channel) => ({ channel, salesCents: byChannel.get(channel) ?? 0 })),
    mostListed: await listed.top(ctx, language),
    mostBought: await bought.top(ctx, language),
    owed: {
      uncollectedCents: sum([...balances.values()], (cents) => Math.max(0, cents)),
      overdrawnCents: sum([...balances.values()], (cents) => Math.max(0, -cents)),
      unspentCardsCents: await unspentOnCards(db),
      cardsCheckedAt: await cardsCheckedAt(db),
      heldGoodsCents: sum([...held.values()], (line) =>
        line.units > 0 ? Math.ceil((line.cents * line.held) / line.units) : 0,
      ),
      heldUnits: sum([...held.values()], (line) => line.held),
    },
  };
}
