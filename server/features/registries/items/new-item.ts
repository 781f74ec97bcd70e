import type { Product } from '#shared/contracts/catalog';
import type { NewItem } from '#shared/contracts/items';
import { type Language, languages } from '#shared/languages';
import { limits } from '#shared/limits';
import type { ItemKind } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { invalidField, ProblemError } from '#server/platform/problem';
import type { ProductSummary } from '#server/store/store';
import { describeSelection, resolveSelection, selectionKey } from '../../catalog/selection';
import type { RegistryRow } from '../queries';
import { canReceiveGoods } from '../rules';
import { canBecome, isFromElsewhere, isOpenEnded, isShopProduct, kindOf, takesUnits } from './kinds';
import { optionsOf, type StoredOptions } from './options';
import { draftOutsideItem } from './outside';
import type { ItemRow } from './queries';

export type ItemDraft = Pick<
  ItemRow,
  'kind' | 'identity' | 'product_id' | 'variant_id' | 'options' | 'quantity' | 'own_price_cents'
> &
  Partial<Pick<ItemRow, 'note' | 'fund_name' | 'name_translation' | 'fund_target_cents' | 'link'>>;

function chooseKind(
  { store, catalog }: AppContext,
  registry: RegistryRow,
  product: Product,
  asked?: ItemKind,
): ItemKind {
  const isGiftCard = store.traits.giftCardProductIds.includes(product.id);
  const usual = registry.type === 'group-activity' ? 'group' : 'product';
  const kind = asked ?? (isGiftCard ? 'giftCard' : product.isVirtual ? 'virtual' : usual);
  const isSold = !catalog.carriesMoney(product.id);
  const fits = { any: isSold, virtual: isSold && product.isVirtual, giftCard: isGiftCard, none: false };
  if (!fits[kindOf({ kind }).product]) throw invalidField('kind', 'wrong_kind');
  if (takesUnits({ kind }) && product.type === 'Physical' && !canReceiveGoods(registry))
    throw invalidField('homeAddress', 'required');
  return kind;
}

/** The same product and options as another kind of gift. */
export function draftAs<Draft extends ItemDraft>(draft: Draft, kind: ItemKind): Draft {
  const selection = { variantId: draft.variant_id, options: optionsOf(draft).chosen };
  return { ...draft, kind, identity: `${kind}:${selectionKey(draft.product_id, selection)}` };
}

/** A product becomes a group gift or the reverse. Any other draft stays as it is. */
export function draftIfPossibleAs(draft: ItemDraft, kind: ItemKind): ItemDraft {
  return canBecome(draft, kind) ? draftAs(draft, kind) : draft;
}

/** One unit of a product that needs no options. */
export function draftPlainItem(ctx: AppContext, registry: RegistryRow, product: ProductSummary): ItemDraft {
  const { id, variantId } = product;
  const kind = chooseKind(ctx, registry, product);
  const options: StoredOptions = { chosen: [], labels: { en: [], el: [] } };
  return {
    kind,
    identity: `${kind}:${selectionKey(id, { variantId, options: [] })}`,
    product_id: id,
    variant_id: variantId,
    options: JSON.stringify(options),
    quantity: 1,
    own_price_cents: null,
  };
}

/** Checks what the owner asked for against the store. */
export async function draftItem(
  ctx: AppContext,
  registry: RegistryRow,
  asked: NewItem,
  language: Language,
): Promise<ItemDraft> {
  if (asked.kind && isFromElsewhere({ kind: asked.kind })) return draftOutsideItem(ctx, asked);
  const isOfGiftCard = asked.kind !== undefined && !isShopProduct({ kind: asked.kind });
  const productId = asked.productId ?? (isOfGiftCard ? ctx.store.traits.giftCardProductIds[0] : undefined);
  if (!productId) throw invalidField('productId', 'required');
  const [en, el] = await Promise.all(languages.map((each) => ctx.catalog.product(each, productId)));
  const product = { en, el }[language];
  if (!product) throw new ProblemError('product_not_found', { productId });
  if (product.options.some((option) => option.isRequired && option.type === 'unsupported')) {
    throw new ProblemError('product_unavailable', { productId });
  }

  const kind = chooseKind(ctx, registry, product, asked.kind);
  const selection = resolveSelection(product, asked);
  const options: StoredOptions = {
    chosen: selection.options,
    labels: {
      en: describeSelection(en ?? product, selection),
      el: describeSelection(el ?? product, selection),
    },
  };
  // From here on the item has a last known name and price in both languages.
  const ref = { productId, variantId: selection.variantId };
  await Promise.all(languages.map((each) => ctx.catalog.offers.fresh(each, [ref])));

  const draft = {
    kind,
    product_id: productId,
    variant_id: selection.variantId,
    options: JSON.stringify(options),
  };
  if (!isOpenEnded({ kind })) {
    const identity = `${kind}:${selectionKey(productId, selection)}`;
    return { ...draft, identity, quantity: asked.quantity ?? 1, own_price_cents: null };
  }
  const { min, max } = limits.giftCardCents;
  const suggested = asked.amountCents ?? Math.min(max, Math.max(min, product.priceCents));
  return { ...draft, identity: kind, quantity: 1, own_price_cents: suggested };
}
