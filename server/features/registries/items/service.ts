import type { ItemChanges, NewItem } from '#shared/contracts/items';
import type { Language } from '#shared/languages';
import { limits, maxItemsPerRegistry } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { requireRevision } from '#server/platform/revision';
import { getRegistry, type RegistryTx, withRegistryLock } from '../queries';
import { changedColumns } from './changes';
import { draftItem, type ItemDraft } from './new-item';
import { refOf } from './options';
import { fundedOf, type ItemProgress, itemRevision } from './progress';
import { allItemsOf, findItem, insertItem, type ItemRow, type ItemUpdate, updateItemRow } from './queries';
import { emptyTally, talliesOf, type Tally } from './tally-queries';

interface ItemAddress {
  registryId: string;
  itemId: string;
}

async function tallyOf(ctx: Context, item: ItemRow): Promise<Tally> {
  return (await talliesOf(ctx.db, item.registry_id, timestamp(ctx.clock))).get(item.id) ?? emptyTally;
}

async function requireListedItem(db: Db, { registryId, itemId }: ItemAddress): Promise<ItemRow> {
  const item = await findItem(db, registryId, itemId);
  if (!item || item.archived_at) throw new ProblemError('item_not_found', { itemId });
  return item;
}

/** An item that comes back keeps what was given for it, and money that was given keeps its frozen target. */
function relisted(archived: ItemRow, draft: ItemDraft, tally: Tally): ItemUpdate {
  const keepsTarget = archived.frozen_target_cents !== null && fundedOf(tally) + tally.heldCents > 0;
  if (keepsTarget) return { archived_at: null };
  return {
    ...draft,
    quantity: Math.max(draft.quantity, tally.purchasedUnits),
    frozen_target_cents: null,
    received_elsewhere: 0,
    archived_at: null,
  };
}

export async function addItem(
  ctx: AppContext,
  registryId: string,
  asked: NewItem,
  language: Language,
): Promise<ItemRow> {
  const draft = await draftItem(ctx, await getRegistry(ctx.db, registryId), asked, language);
  return withRegistryLock(ctx, registryId, async (tx) => {
    const items = await allItemsOf(tx.db, registryId);
    const same = items.find((item) => item.identity === draft.identity);
    if (same && !same.archived_at) {
      const quantity =
        same.kind === 'product' ? same.quantity + draft.quantity : Math.max(same.quantity, draft.quantity);
      if (quantity > limits.quantity.max) throw invalidField('quantity', 'too_big', limits.quantity.max);
      return updateItemRow(tx, same.id, changedColumns(same, { quantity }, await tallyOf(tx, same)));
    }
    if (items.filter((item) => !item.archived_at).length >= maxItemsPerRegistry)
      throw new ProblemError('item_limit');
    if (same) return updateItemRow(tx, same.id, relisted(same, draft, await tallyOf(tx, same)));
    return insertItem(tx, {
      ...draft,
      id: newId(),
      registry_id: registryId,
      position: items.length,
      frozen_target_cents: null,
      received_elsewhere: 0,
      most_wanted: 0,
      note: null,
      created_at: timestamp(tx.clock),
      archived_at: null,
    });
  });
}

export async function updateItem(
  ctx: AppContext,
  address: ItemAddress,
  changes: ItemChanges,
  { language, ifMatch }: { language: Language; ifMatch: string | undefined },
): Promise<ItemRow> {
  const [offer] = changes.adoptPrice
    ? await ctx.catalog.offers.fresh(language, [refOf(await requireListedItem(ctx.db, address))])
    : [];
  return withRegistryLock(ctx, address.registryId, async (tx) => {
    const item = await requireListedItem(tx.db, address);
    requireRevision(ifMatch, itemRevision(item));
    const tally = await tallyOf(tx, item);
    return updateItemRow(tx, item.id, changedColumns(item, changes, tally, offer?.priceCents));
  });
}

/** Always archives: even an item that nobody has paid for may be in a cart at the store. */
export async function removeItem(ctx: AppContext, address: ItemAddress): Promise<void> {
  const { clock } = ctx;
  await withRegistryLock(ctx, address.registryId, async (tx) => {
    const item = await requireListedItem(tx.db, address);
    await updateItemRow(tx, item.id, { archived_at: timestamp(clock) });
  });
}

/** From the first checkout on, guests give toward a sum that does not move under them. */
export async function freezeTarget(
  tx: RegistryTx,
  item: ItemRow,
  { priceCents, targetCents }: ItemProgress,
): Promise<boolean> {
  if (targetCents === null || item.frozen_target_cents !== null) return false;
  await updateItemRow(tx, item.id, { own_price_cents: priceCents, frozen_target_cents: targetCents });
  return true;
}

/** Undoes that for a checkout that never reached the store, unless another guest has come to rely on it. */
export async function thawUnusedTargets(
  tx: RegistryTx,
  registryId: string,
  itemIds: string[],
): Promise<void> {
  const tallies = await talliesOf(tx.db, registryId, timestamp(tx.clock));
  for (const id of itemIds.filter((itemId) => !tallies.has(itemId))) {
    await updateItemRow(tx, id, { own_price_cents: null, frozen_target_cents: null });
  }
}
