import { products } from '../catalogue/index';
import type { DemoProduct, DemoVariant } from '../catalogue/types';
import type { ProductOverride } from './records';
import type { Shop } from './shop';

export interface Product extends DemoProduct {
  visible: boolean;
}

function withOverride(product: DemoProduct, override: ProductOverride | undefined): Product {
  if (!override) return { ...product, visible: true };
  const repriced = override.priceCents !== undefined;
  return {
    ...product,
    visible: override.visible ?? true,
    priceCents: override.priceCents ?? product.priceCents,
    salePriceCents: repriced ? undefined : product.salePriceCents,
    options: product.options.map((option) =>
      override.pickList && option.type === 'choice' && !option.makesVariants
        ? { ...option, isPickList: true }
        : option,
    ),
    variants: product.variants.map((variant) => ({
      ...variant,
      priceCents: repriced ? undefined : variant.priceCents,
      inStock: override.inStock ?? variant.inStock,
    })),
  };
}

export function findProduct(shop: Shop, id: number): Product | undefined {
  const product = products.find((candidate) => candidate.id === id) ?? shop.storage.createdProducts.get(id);
  return product && withOverride(product, shop.storage.overrides.get(id));
}

export function visibleProducts(shop: Shop): Product[] {
  const overrides = new Map(shop.storage.overrides.all().map((override) => [override.id, override]));
  return [...products, ...shop.storage.createdProducts.all()]
    .map((product) => withOverride(product, overrides.get(product.id)))
    .filter((product) => product.visible)
    .sort((a, b) => a.id - b.id);
}

export function sellingPrice(product: DemoProduct, variant?: DemoVariant): number {
  return variant?.priceCents ?? product.salePriceCents ?? product.priceCents;
}

export function isInStock(product: DemoProduct): boolean {
  return product.variants.some((variant) => variant.inStock);
}

export function pictureUrl(base: string, picture: string): string {
  return `${base}/pictures/${picture}.webp`;
}
