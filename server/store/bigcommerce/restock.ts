import { z } from 'zod';
import { newId } from '#server/platform/ids';
import { isStoreFailure, StoreQuotaError, StoreScopeError } from '../errors';
import type { RestockLine, RestockLog } from '../store';
import { readHead } from './exchanges';
import { contentOf, readMetafields, saveMetafield } from './metafields';
import { completed, shipped } from './order-statuses';
import { inData } from './reply-parts';
import type { RestClient } from './rest-client';

// The store cannot tell a repeated adjustment from a new one. So each is announced in a metafield of its order before it
// is sent, and ticked off there after. One that is found announced, with no known outcome, is never sent again.

const key = 'restock';
const defaultLocationId = 1;

const attempt = z.object({ id: z.string(), lineId: z.int(), units: z.int(), total: z.int() });
const record = z.object({ settled: z.record(z.string(), z.int()), attempt: attempt.optional() });
type Attempt = z.output<typeof attempt>;

type StockItem = { product_id: number } | { variant_id: number };

export async function takesStockAtShipment(rest: RestClient): Promise<boolean> {
  const settings = await rest.request(
    { method: 'GET', path: '/v3/settings/inventory' },
    inData(z.object({ update_stock_behavior: z.string() })),
  );
  return settings.update_stock_behavior === 'order_completed_or_shipped';
}

/** Null when the store does not count the product, or no longer has it. */
async function stockItemOf(
  rest: RestClient,
  { productId, variantId }: RestockLine,
): Promise<StockItem | null> {
  const product = await rest.requestUnlessMissing(
    { method: 'GET', path: `/v3/catalog/products/${productId}` },
    inData(z.object({ inventory_tracking: z.string() })),
  );
  if (product?.inventory_tracking === 'product') return { product_id: productId };
  return product?.inventory_tracking === 'variant' && variantId ? { variant_id: variantId } : null;
}

class Restocking {
  private metafieldId: number | undefined;
  private settled: Record<string, number> = {};

  constructor(
    private readonly rest: RestClient,
    private readonly orderId: number,
    private readonly log: RestockLog,
  ) {}

  /** Reads the order's record, and ends an attempt that was left open. */
  async resume(): Promise<void> {
    const found = (await readMetafields(this.rest, this.orderId)).find((metafield) => metafield.key === key);
    if (!found) return;
    const { settled, attempt: open } = contentOf(found, record);
    [this.metafieldId, this.settled] = [found.id, settled];
    if (!open) return;
    const wasAdded = await this.log.recall(open.id);
    if (wasAdded === undefined) await this.log.leaveToPerson(open);
    await (wasAdded === false ? this.save() : this.settle(open));
  }

  settledOf({ lineId }: RestockLine): number {
    return this.settled[lineId] ?? 0;
  }

  settle({ lineId, total }: Pick<Attempt, 'lineId' | 'total'>): Promise<void> {
    this.settled[lineId] = total;
    return this.save();
  }

  async add(item: StockItem, open: Attempt): Promise<void> {
    const giveUp = async (error: unknown): Promise<never> => {
      await this.log.remember(open.id, false);
      throw error;
    };
    await this.save(open).catch(giveUp);
    const body = {
      reason: `Gift list: exchanged from order ${this.orderId}`,
      items: [{ ...item, location_id: defaultLocationId, quantity: open.units }],
    };
    try {
      await this.rest.request(
        { method: 'POST', path: '/v3/inventory/adjustments/relative', body },
        z.unknown(),
      );
      await this.log.remember(open.id, true);
    } catch (error) {
      if (error instanceof StoreQuotaError || error instanceof StoreScopeError) return giveUp(error);
      if (!isStoreFailure(error)) throw error;
      await this.log.leaveToPerson(open);
    }
    await this.settle(open);
  }

  private async save(open?: Attempt): Promise<void> {
    const content = { settled: this.settled, attempt: open };
    this.metafieldId = await saveMetafield(this.rest, this.orderId, { id: this.metafieldId, key, content });
  }
}

export async function restock(
  rest: RestClient,
  orderId: number,
  lines: RestockLine[],
  log: RestockLog,
): Promise<void> {
  const restocking = new Restocking(rest, orderId, log);
  await restocking.resume();
  const due = lines.filter((line) => line.units > restocking.settledOf(line));
  if (due.length === 0) return;
  try {
    // Such a store takes all of an order's units when it ends, the exchanged ones too, and none before.
    const isLate = await takesStockAtShipment(rest);
    if (isLate && ![shipped, completed].includes((await readHead(rest, orderId)).status_id)) return;
    for (const line of due) {
      const { lineId, units: total } = line;
      const units = total - Math.max(restocking.settledOf(line), line.unitsLeftToStaff);
      const item = units > 0 && (await stockItemOf(rest, line));
      await (item
        ? restocking.add(item, { id: newId(), lineId, units, total })
        : restocking.settle({ lineId, total }));
    }
  } catch (error) {
    if (!(error instanceof StoreScopeError)) throw error;
    // Without the scope it is staff's work, which a later token must not repeat.
    for (const { lineId, units } of due) await restocking.settle({ lineId, total: units });
  }
}
