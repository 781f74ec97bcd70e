import { defaultLanguage } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import type { Offer } from '#server/store/store';
import { withDescendants } from '../../catalog/categories';
import type { LineAtStore } from '../../custody/store-records';
import { takesUnits } from '../../registries/items/kinds';
import type { ItemRow } from '../../registries/items/queries';
import type { RegistryTx } from '../../registries/lock-queries';
import { destinationOfLine } from '../destinations';
import type { CheckoutRow } from '../queries';
import type { Match } from './matching';
import type { OrderReport } from './report';

/** A payment is never kept waiting for the category tree: without it, only the named categories count. */
export async function bulkyItemIds(
  { catalog, store }: AppContext,
  items: ItemRow[],
  offers: Offer[],
): Promise<Set<string>> {
  if (!items.some(takesUnits)) return new Set();
  const named = store.traits.equipmentCategoryIds;
  const tree = await catalog.categories(defaultLanguage).catch(() => []);
  const bulky = new Set([...named, ...withDescendants(tree, named)]);
  return new Set(
    items
      .filter((item, index) => takesUnits(item) && offers[index]?.categoryIds.some((id) => bulky.has(id)))
      .map(({ id }) => id),
  );
}

interface OrderFacts {
  checkout: CheckoutRow;
  report: OrderReport;
  matches: Match[];
  bulkyIds: Set<string>;
}

export function linesAtStore(
  tx: RegistryTx,
  { checkout, report, matches, bulkyIds }: OrderFacts,
): LineAtStore[] {
  const shipments = report.shipments.filter(
    (shipment) => shipment.deliveryId !== null || destinationOfLine(tx, checkout, shipment) !== 'held',
  );
  return matches
    .filter(({ line }) => line.kind === 'product')
    .map(({ line, item }) => ({
      lineId: line.id,
      itemId: item.id,
      origin: destinationOfLine(tx, checkout, line),
      isBulky: bulkyIds.has(item.id),
      exchangedUnits: report.exchanges[line.id] ?? 0,
      shipments,
    }));
}
