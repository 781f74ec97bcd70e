import type { DemoOption, DemoProduct, DemoVariant, Text } from './types';

type Copy = [name: string, description: string];

export interface ValueSpec {
  label: Text;
  hex?: string;
  isDefault?: boolean;
}

export type OptionSpec = { id?: number; name: Text; required: boolean } & (
  | { type: 'choice'; makesVariants: boolean; values: ValueSpec[] }
  | { type: 'checkbox' }
  | { type: 'text'; maxLength: number }
);

interface Details extends Partial<Pick<DemoProduct, 'sku' | 'type' | 'taxClass' | 'featured'>> {
  en: Copy;
  el: Copy;
  saleCents?: number;
  /** Categories to cross-list the product in. */
  alsoIn?: number[];
  options?: OptionSpec[];
  /** Keyed by the English label of a value; applies to every variant with that value. */
  variantCents?: Record<string, number>;
  /** The whole product, or variants named by their English labels, such as 'Blue/M'. */
  soldOut?: true | string[];
}

// Registries store these ids, so they depend only on the product's id and on positions within it.
// The ranges do not overlap, so that an id of the wrong kind never finds anything.
const variantId = (productId: number, index: number): number => productId * 100 + index + 1;
const optionId = (productId: number, index: number): number => productId * 10 + index + 1;
const valueId = (option: number, index: number): number => option * 100 + index + 1;

const slug = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');

function buildOption(spec: OptionSpec, id: number): DemoOption {
  switch (spec.type) {
    case 'choice':
      return { ...spec, id, values: spec.values.map((each, i) => ({ ...each, id: valueId(id, i) })) };
    case 'checkbox':
      return {
        ...spec,
        id,
        checkedByDefault: false,
        checkedValueId: valueId(id, 0),
        uncheckedValueId: valueId(id, 1),
      };
    case 'text':
      return { ...spec, id };
  }
}

function buildVariants(id: number, sku: string, options: DemoOption[], details: Details): DemoVariant[] {
  const { soldOut = [], variantCents = {} } = details;
  let combinations: { id: number; label: Text }[][] = [[]];
  for (const option of options) {
    if (option.type !== 'choice' || !option.makesVariants) continue;
    combinations = combinations.flatMap((chosen) => option.values.map((next) => [...chosen, next]));
  }
  return combinations.map((values, index) => {
    const labels = values.map(({ label }) => label.en);
    const priceCents = labels.map((label) => variantCents[label]).find((cents) => cents !== undefined);
    return {
      id: variantId(id, index),
      sku: [sku, ...labels.map((label) => slug(label).toUpperCase())].join('-'),
      valueIds: values.map((each) => each.id),
      ...(priceCents !== undefined && { priceCents }),
      inStock: soldOut !== true && !soldOut.includes(labels.join('/')),
    };
  });
}

export function product(
  id: number,
  picture: string,
  priceCents: number,
  brandId: number | null,
  unitsSold: number,
  details: Details,
): DemoProduct {
  const { en, el, saleCents, sku = `DR-${id}` } = details;
  const options = (details.options ?? []).map((spec, i) => buildOption(spec, spec.id ?? optionId(id, i)));
  return {
    id,
    sku,
    path: `/products/${slug(en[0])}/`,
    type: details.type ?? 'Physical',
    name: { en: en[0], el: el[0] },
    description: { en: en[1], el: el[1] },
    brandId,
    categoryIds: details.alsoIn ?? [],
    priceCents,
    ...(saleCents !== undefined && { salePriceCents: saleCents }),
    taxClass: details.taxClass ?? 'standard',
    picture,
    featured: details.featured ?? false,
    unitsSold,
    options,
    variants: buildVariants(id, sku, options, details),
  };
}

/** Gives the products their main category and whatever else they all share. */
export function shelf(
  categoryId: number,
  products: DemoProduct[],
  shared: Partial<Pick<DemoProduct, 'type' | 'taxClass'>> = {},
): DemoProduct[] {
  return products.map((each) => ({ ...each, ...shared, categoryIds: [categoryId, ...each.categoryIds] }));
}
