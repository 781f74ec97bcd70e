import type { ProductDetails, ProductOption, Variant } from '#shared/contracts/catalog';
import type { OptionChoice, SelectedOption } from '#shared/contracts/items';
import { characterCount } from '#shared/rules/text';
import { invalidField } from '#server/platform/problem';

export interface ChosenOption extends OptionChoice {
  /** Otherwise the variant implies it. */
  isModifier: boolean;
}

/** One way to buy a product: a variant and every option that goes with it, in the order of their ids. */
export interface Selection {
  variantId: number | null;
  options: ChosenOption[];
}

interface Asked {
  variantId?: number | null;
  options?: OptionChoice[];
}

function variantFor(
  product: ProductDetails,
  { variantId, options = [] }: Asked,
  field: string,
): Variant | null {
  const chosenValue = (optionId: number): number | undefined =>
    options.find((choice) => choice.optionId === optionId)?.valueId;
  const agrees = (variant: Variant): boolean =>
    variant.options.every(({ optionId, valueId }) => (chosenValue(optionId) ?? valueId) === valueId);

  if (variantId) {
    const variant = product.variants.find(({ id }) => id === variantId);
    if (!variant || !agrees(variant)) throw invalidField(`${field}variantId`, 'no_such_variant');
    return variant;
  }
  const variantOptions = product.options.filter((option) => option.isVariantOption);
  if (variantOptions.length === 0) return product.variants[0] ?? null;
  if (variantOptions.some(({ id }) => chosenValue(id) === undefined)) {
    throw invalidField(`${field}options`, 'options_required');
  }
  const variant = product.variants.find(agrees);
  if (!variant) throw invalidField(`${field}options`, 'no_such_variant');
  return variant;
}

function modifierFor(option: ProductOption, choice: OptionChoice | undefined, field: string): ChosenOption[] {
  const isUnticked = option.type === 'checkbox' && choice?.valueId === option.values[1]?.id;
  const answer = option.type === 'text' ? choice?.text : choice?.valueId;
  if (!answer || isUnticked || option.type === 'unsupported') {
    if (option.isRequired) throw invalidField(field, 'options_required');
    return [];
  }
  if (typeof answer === 'number') {
    if (!option.values.some(({ id }) => id === answer)) throw invalidField(field, 'invalid');
    return [{ optionId: option.id, valueId: answer, isModifier: true }];
  }
  if (option.maxLength && characterCount(answer) > option.maxLength) {
    throw invalidField(field, 'too_long', option.maxLength);
  }
  return [{ optionId: option.id, text: answer, isModifier: true }];
}

/** `field` prefixes the names of the fields in any error. */
export function resolveSelection(product: ProductDetails, asked: Asked, field = ''): Selection {
  const choices = asked.options ?? [];
  if (choices.some(({ optionId }) => !product.options.some(({ id }) => id === optionId))) {
    throw invalidField(`${field}options`, 'invalid');
  }
  const variant = variantFor(product, asked, field);
  const options = [
    ...(variant?.options ?? []).map((choice) => ({ ...choice, isModifier: false })),
    ...product.options
      .filter((option) => !option.isVariantOption)
      .flatMap((option) =>
        modifierFor(
          option,
          choices.find(({ optionId }) => optionId === option.id),
          `${field}options`,
        ),
      ),
  ];
  return { variantId: variant?.id ?? null, options: options.sort((a, b) => a.optionId - b.optionId) };
}

export function selectionKey(productId: number, { variantId, options }: Selection): string {
  const modifiers = options.filter((option) => option.isModifier);
  return JSON.stringify([
    productId,
    variantId,
    ...modifiers.map((option) => [option.optionId, option.valueId ?? option.text]),
  ]);
}

export function describeSelection(product: ProductDetails, { options }: Selection): SelectedOption[] {
  return product.options.flatMap(({ id, displayName, values }) => {
    const choice = options.find(({ optionId }) => optionId === id);
    if (!choice) return [];
    const label = choice.text ?? values.find((value) => value.id === choice.valueId)?.label ?? '';
    return [{ optionId: id, valueId: choice.valueId ?? null, name: displayName, label }];
  });
}
