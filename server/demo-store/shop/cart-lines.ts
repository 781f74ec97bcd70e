import { randomUUID } from 'node:crypto';
import type { DemoOption, DemoProduct, DemoVariant } from '../catalogue/types';
import { Refusal } from '../errors';
import { sum } from './money';
import { findProduct } from './products';
import type { CartLine, ChosenOption, Language } from './records';
import type { Shop } from './shop';

export const MAX_QUANTITY = 10_000;
export const MAX_PRICE_CENTS = 100_000_000;

type OptionValue = string | number;

export interface WantedLine {
  productId: number;
  variantId?: number;
  quantity: number;
  priceCents?: number;
  name?: string;
  options?: { optionId: number; value: OptionValue }[];
}

function refuse(field: string, message: string): never {
  throw new Refusal(422, message, { [field]: message });
}

function chooseVariant(
  product: DemoProduct,
  variantId: number | undefined,
  given: Map<number, OptionValue>,
): DemoVariant {
  const picks = product.options
    .filter((option) => option.type === 'choice' && option.makesVariants)
    .map((option) => given.get(option.id));
  if (variantId === undefined && picks.includes(undefined)) {
    refuse('variant_id', `Product ${product.id} has options, so a variant id is required.`);
  }
  const variant = product.variants.find(
    ({ id, valueIds }) =>
      (variantId === undefined || id === variantId) &&
      picks.every((pick) => pick === undefined || valueIds.includes(Number(pick))),
  );
  return variant ?? refuse('variant_id', `Product ${product.id} has no such variant.`);
}

/** What a shopper reads for a value, or undefined when the option does not allow it. */
function labelOf(option: DemoOption, value: OptionValue, language: Language): string | undefined {
  switch (option.type) {
    case 'choice':
      return option.values.find(({ id }) => id === Number(value))?.label[language];
    case 'checkbox':
      if (Number(value) === option.checkedValueId) return { en: 'Yes', el: 'Ναι' }[language];
      if (Number(value) === option.uncheckedValueId && !option.required)
        return { en: 'No', el: 'Όχι' }[language];
      return undefined;
    case 'text':
      return typeof value === 'string' && value.trim() && value.length <= option.maxLength
        ? value
        : undefined;
  }
}

function chooseOptions(
  product: DemoProduct,
  variant: DemoVariant,
  given: Map<number, OptionValue>,
  language: Language,
): ChosenOption[] {
  return product.options.flatMap((option) => {
    const value =
      option.type === 'choice' && option.makesVariants
        ? option.values.find(({ id }) => variant.valueIds.includes(id))?.id
        : given.get(option.id);
    if (value === undefined) {
      return option.required ? refuse('option_selections', `Option ${option.id} is required.`) : [];
    }
    const label =
      labelOf(option, value, language) ??
      refuse('option_selections', `Option ${option.id} does not take this value.`);
    return {
      optionId: option.id,
      type: option.type,
      name: option.name[language],
      value: String(value),
      label,
    };
  });
}

function buildLine(shop: Shop, wanted: WantedLine, language: Language): CartLine {
  const product = findProduct(shop, wanted.productId);
  if (!product?.visible) refuse('product_id', `Product ${wanted.productId} is not for sale.`);
  const given = new Map(wanted.options?.map(({ optionId, value }) => [optionId, value]));
  for (const optionId of given.keys()) {
    if (!product.options.some(({ id }) => id === optionId)) {
      refuse('option_selections', `Product ${product.id} has no option ${optionId}.`);
    }
  }
  const variant = chooseVariant(product, wanted.variantId, given);
  if (!variant.inStock) refuse('quantity', `${variant.sku} is out of stock.`);
  return {
    id: randomUUID(),
    productId: product.id,
    variantId: variant.id,
    name: wanted.name ?? product.name[language],
    quantity: wanted.quantity,
    listPriceCents: wanted.priceCents ?? null,
    options: chooseOptions(product, variant, given, language),
  };
}

export function requireWithinMaximums(shop: Shop, lines: Pick<CartLine, 'productId' | 'quantity'>[]): void {
  for (const { productId } of lines) {
    const most = findProduct(shop, productId)?.maxQuantity;
    const units = sum(lines, (line) => (line.productId === productId ? line.quantity : 0));
    if (most && units > most)
      refuse('quantity', `An order may hold at most ${most} of product ${productId}.`);
  }
}

function identityOf(line: CartLine): string {
  return JSON.stringify([line.productId, line.variantId, line.name, line.listPriceCents, line.options]);
}

export function addLines(
  shop: Shop,
  lines: CartLine[],
  wanted: WantedLine[],
  language: Language,
): CartLine[] {
  const merged = new Map<string, CartLine>();
  for (const line of [...lines, ...wanted.map((each) => buildLine(shop, each, language))]) {
    const twin = merged.get(identityOf(line));
    merged.set(identityOf(line), twin ? { ...twin, quantity: twin.quantity + line.quantity } : line);
  }
  return [...merged.values()];
}
