import type { AppContext } from '#server/app-context';
import { inSnapshot } from '#server/platform/db/open';
import type { Db } from '#server/platform/db/schema';
import { type OrderRow, ordersOfRegistry } from '../checkout/orders/queries';
import { type CardRow, cardsOf, entriesOfRegistry, type Entry } from '../gift-money/queries';
import { type ItemNamer, itemNames } from '../registries/items/description';
import { allItemsOf } from '../registries/items/queries';
import { getRegistry, type Owner, ownersOf, type RegistryRow } from '../registries/queries';

export interface RegistrySummary {
  registry: RegistryRow;
  owners: Owner[];
}

export interface MoneyHistory extends RegistrySummary {
  orders: OrderRow[];
  entries: Entry[];
  cards: CardRow[];
  nameOf: ItemNamer;
}

export async function registrySummary(db: Db, registryId: string): Promise<RegistrySummary> {
  return { registry: await getRegistry(db, registryId), owners: await ownersOf(db, registryId) };
}

export async function moneyHistory(ctx: AppContext, registryId: string): Promise<MoneyHistory> {
  const { items, ...history } = await inSnapshot(ctx.db, async (db) => ({
    ...(await registrySummary(db, registryId)),
    items: await allItemsOf(db, registryId),
    orders: await ordersOfRegistry(db, registryId),
    entries: await entriesOfRegistry(db, registryId),
    cards: await cardsOf(db, registryId),
  }));
  return { ...history, nameOf: await itemNames(ctx, items) };
}
