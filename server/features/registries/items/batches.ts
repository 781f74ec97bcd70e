import type { SkippedProduct } from '#shared/contracts/list-building';
import { type Language, languages } from '#shared/languages';
import { dearGiftCents } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { withRegistryLock } from '../lock-queries';
import { getRegistry } from '../queries';
import { draftIfPossibleAs, draftPlainItem, type ItemDraft } from './new-item';
import { placeItem, readShelf } from './placing';
import { allItemsOf, listedItemsOf, updateItemRow } from './queries';
import { archiveItem } from './service';

/** Three calls to the store, however many products there are. */
export async function addProducts(
  ctx: AppContext,
  registryId: string,
  { productIds, areStarters }: { productIds: number[]; areStarters?: boolean },
  language: Language,
): Promise<{ itemIds: string[]; skipped: SkippedProduct[] }> {
  const registry = await getRegistry(ctx.db, registryId);
  const ids = [...new Set(productIds)];
  const products = await ctx.store.productSummaries(language, ids);
  const drafts: ItemDraft[] = [];
  const skipped: SkippedProduct[] = [];
  for (const productId of ids) {
    const product = products.find(({ id }) => id === productId);
    if (!product || ctx.catalog.carriesMoney(productId)) skipped.push({ productId, reason: 'unavailable' });
    else if (product.requiresOptions) skipped.push({ productId, reason: 'needsOptions' });
    else {
      const draft = draftPlainItem(ctx, registry, product);
      const isDear = areStarters && product.priceCents >= dearGiftCents;
      drafts.push(isDear ? draftIfPossibleAs(draft, 'group') : draft);
    }
  }
  // From here on the items have a last known name and price in both languages.
  const refs = drafts.map((draft) => ({ productId: draft.product_id, variantId: draft.variant_id }));
  await Promise.all(languages.map((each) => ctx.catalog.offers.fresh(each, refs)));

  return withRegistryLock(ctx, registryId, async (tx) => {
    const shelf = await readShelf(tx);
    const listed = new Set(shelf.items.filter((item) => !item.archived_at).map((item) => item.product_id));
    const itemIds: string[] = [];
    for (const draft of drafts) {
      if (listed.has(draft.product_id)) skipped.push({ productId: draft.product_id, reason: 'listed' });
      else itemIds.push((await placeItem(tx, shelf, draft)).id);
    }
    return { itemIds, skipped };
  });
}

export async function removeItems(ctx: Platform, registryId: string, itemIds: string[]): Promise<void> {
  await withRegistryLock(ctx, registryId, async (tx) => {
    for (const item of await listedItemsOf(tx.db, registryId))
      if (itemIds.includes(item.id)) await archiveItem(tx, item);
  });
}

export async function orderItems(ctx: Platform, registryId: string, itemIds: string[]): Promise<void> {
  await withRegistryLock(ctx, registryId, async (tx) => {
    const items = new Map((await allItemsOf(tx.db, registryId)).map((item) => [item.id, item]));
    const named = [...new Set(itemIds)].map((itemId) => {
      const item = items.get(itemId);
      if (!item) throw new ProblemError('item_not_found', { itemId });
      return item;
    });
    const positions = named.map(({ position }) => position).sort((a, b) => a - b);
    for (const [index, item] of named.entries())
      if (item.position !== positions[index])
        await updateItemRow(tx, item.id, { position: positions[index] });
  });
}
