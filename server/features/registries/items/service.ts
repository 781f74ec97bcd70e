import type { ItemChanges, NewItem } from '#shared/contracts/items';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { requireRevision } from '#server/platform/revision';
import { type RegistryTx, withRegistryLock } from '../lock-queries';
import { getRegistry } from '../queries';
import { changedColumns } from './changes';
import { changeKind } from './kind-change';
import { isOpenEnded } from './kinds';
import { draftIfPossibleAs, draftItem } from './new-item';
import { storeRefsOf } from './options';
import { saveItemPicture } from './picture-queries';
import { placeItem, readShelf } from './placing';
import { type ItemProgress, itemRevision } from './progress';
import { findItem, type ItemRow, updateItemRow } from './queries';
import { emptyTally, talliesOf, type Tally } from './tally-queries';

export interface ItemAddress {
  registryId: string;
  itemId: string;
}

async function tallyOf(ctx: Context, item: ItemRow): Promise<Tally> {
  return (await talliesOf(ctx.db, item.registry_id, timestamp(ctx.clock))).get(item.id) ?? emptyTally;
}

export async function requireListedItem(db: Db, { registryId, itemId }: ItemAddress): Promise<ItemRow> {
  const item = await findItem(db, registryId, itemId);
  if (!item || item.archived_at) throw new ProblemError('item_not_found', { itemId });
  return item;
}

/** Always archives: even an item that nobody has paid for may be in a cart at the store. */
export async function archiveItem(tx: RegistryTx, item: ItemRow): Promise<void> {
  if (item.picture_tag) await saveItemPicture(tx, item, null);
  await updateItemRow(tx, item.id, { archived_at: timestamp(tx.clock) });
}

export async function addItem(
  ctx: AppContext,
  registryId: string,
  asked: NewItem,
  language: Language,
): Promise<ItemRow> {
  const draft = await draftItem(ctx, await getRegistry(ctx.db, registryId), asked, language);
  return withRegistryLock(ctx, registryId, async (tx) => {
    const old = asked.replaces
      ? await requireListedItem(tx.db, { registryId, itemId: asked.replaces })
      : null;
    if (old) await archiveItem(tx, old);
    const placed = old && !asked.kind ? draftIfPossibleAs(draft, old.kind) : draft;
    let item = await placeItem(tx, await readShelf(tx), placed);
    // A list has one gift card, so adding it again can only mean its amount.
    if (isOpenEnded(item) && asked.amountCents)
      item = await updateItemRow(tx, item.id, { own_price_cents: asked.amountCents });
    if (!old) return item;
    await updateItemRow(tx, old.id, { position: item.position });
    return updateItemRow(tx, item.id, {
      position: old.position,
      most_wanted: old.most_wanted || item.most_wanted,
    });
  });
}

export async function updateItem(
  ctx: AppContext,
  address: ItemAddress,
  changes: ItemChanges,
  { language, ifMatch }: { language: Language; ifMatch: string | undefined },
): Promise<ItemRow> {
  const read = changes.adoptPrice ? 'fresh' : changes.kind && 'lastKnown';
  const [offer] = read
    ? await ctx.catalog.offers[read](language, storeRefsOf([await requireListedItem(ctx.db, address)]))
    : [];
  const adoptedCents = changes.adoptPrice ? offer?.priceCents : undefined;
  return withRegistryLock(ctx, address.registryId, async (tx) => {
    const listed = await requireListedItem(tx.db, address);
    requireRevision(ifMatch, itemRevision(listed));
    const item = await changeKind(tx, listed, changes.kind ?? listed.kind, offer?.type);
    const tally = await tallyOf(tx, item);
    return updateItemRow(tx, item.id, changedColumns(item, changes, tally, adoptedCents));
  });
}

export async function removeItem(ctx: AppContext, address: ItemAddress): Promise<void> {
  await withRegistryLock(ctx, address.registryId, async (tx) =>
    archiveItem(tx, await requireListedItem(tx.db, address)),
  );
}

/** From the first checkout on, guests give toward a sum that does not move under them. */
export async function freezeTarget(
  tx: RegistryTx,
  item: ItemRow,
  { priceCents, targetCents }: ItemProgress,
): Promise<boolean> {
  if (targetCents === null || item.frozen_target_cents !== null) return false;
  await updateItemRow(tx, item.id, {
    own_price_cents: priceCents,
    frozen_target_cents: priceCents * item.quantity,
  });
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
