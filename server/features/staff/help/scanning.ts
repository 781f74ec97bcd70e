import type { ProductDetails } from '#shared/contracts/catalog';
import type { ScannedProduct } from '#shared/contracts/staff-help';
import type { Language } from '#shared/languages';
import { readingsOfCode } from '#shared/rules/keyboard';
import type { AppContext } from '#server/app-context';
import type { Db } from '#server/platform/db/schema';
import { ProblemError } from '#server/platform/problem';
import { describeItem } from '../../registries/items/description';
import { draftItem } from '../../registries/items/new-item';
import { newItemRow, placeItem, readShelf } from '../../registries/items/placing';
import { type PricedItem, priceItems } from '../../registries/items/pricing';
import type { ItemRow } from '../../registries/items/queries';
import { withRegistryLock } from '../../registries/lock-queries';
import type { RegistryRow } from '../../registries/queries';
import { canReceiveGoods } from '../../registries/rules';
import { addedDetail } from '../audit/details';
import { recordAction, requireOthersList } from '../audit/service';
import { consentGivenAt } from './queries';

interface Scan {
  actor: string;
  registryId: string;
  code: string;
  language: Language;
}

interface Found {
  productId: number;
  variantId: number | undefined;
  sku: string;
}

/** A product's own code does not say which variant is meant, and no code holds an engraving. */
function selectionOf(product: ProductDetails, sku: string): Found {
  const { variants, options } = product;
  const coded =
    variants.length > 1 ? variants.filter((each) => each.sku.toUpperCase() === sku.toUpperCase()) : variants;
  const needsChoice = options.some(({ isRequired, isVariantOption }) => isRequired && !isVariantOption);
  if (needsChoice || (variants.length > 1 && coded.length !== 1))
    throw new ProblemError('product_needs_options');
  return { productId: product.id, variantId: coded[0]?.id, sku };
}

async function findProduct(
  { store, catalog }: AppContext,
  { code, language }: Scan,
): Promise<Found & Pick<ProductDetails, 'type'>> {
  for (const sku of readingsOfCode(code)) {
    const id = await store.productIdOfSku(language, sku);
    const product = id !== null && !catalog.carriesMoney(id) && (await catalog.product(language, id));
    if (product) return { ...selectionOf(product, sku), type: product.type };
  }
  throw new ProblemError('code_unknown');
}

export async function scanProduct(ctx: AppContext, scan: Scan): Promise<ScannedProduct> {
  const { language } = scan;
  const registry = await requireOthersList(ctx.db, scan.actor, scan.registryId);
  const { productId, variantId, type } = await findProduct(ctx, scan);
  if (type === 'Physical' && !canReceiveGoods(registry)) throw new ProblemError('goods_not_taken');
  const draft = await draftItem(ctx, registry, { kind: 'product', productId, variantId }, language);
  const item = newItemRow({ registry, clock: ctx.clock }, 0, draft);
  const [{ offer, livePriceCents }] = (await priceItems(ctx, registry, [item], language, 'fresh')) as [
    PricedItem,
  ];
  return { ...describeItem(item, offer, language), productId, priceCents: livePriceCents };
}

async function requireConsent(db: Db, { id, deleted_at, suspended_at }: RegistryRow): Promise<void> {
  if (deleted_at) throw new ProblemError('registry_not_found');
  if (suspended_at) throw new ProblemError('registry_suspended');
  if (!(await consentGivenAt(db, id))) throw new ProblemError('consent_missing');
}

export async function addScannedProduct(ctx: AppContext, scan: Scan): Promise<ItemRow> {
  const { actor, language } = scan;
  const registry = await requireOthersList(ctx.db, actor, scan.registryId);
  await requireConsent(ctx.db, registry);
  const { productId, variantId, sku } = await findProduct(ctx, scan);
  const draft = await draftItem(ctx, registry, { productId, variantId }, language);
  return withRegistryLock(ctx, registry.id, async (tx) => {
    // An owner may have withdrawn it while the store was asked.
    await requireConsent(tx.db, tx.registry);
    const item = await placeItem(tx, await readShelf(tx), draft);
    await recordAction(tx, { actor, action: 'productAdded', detail: addedDetail(item.id, sku) }, registry.id);
    return item;
  });
}
