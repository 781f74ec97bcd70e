import type { ProductDetails, ProductOption, Variant } from '#shared/contracts/catalog';
import type { OptionChoice } from '#shared/contracts/items';
import type { FieldIssue } from '#shared/error-codes';
import { limits } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';

/** By option id: a value's id, the typed text, or whether the box is ticked. */
export type Answers = Record<string, string | boolean>;

function defaultAnswer({ type, checkedByDefault, values }: ProductOption): string | boolean {
  if (type === 'checkbox') return checkedByDefault;
  const preset = values.length === 1 ? values[0] : values.find((value) => value.isDefault);
  return type === 'choice' && preset ? String(preset.id) : '';
}

/** A value that the option does not have is no answer. Older themes send `on` for a ticked box. */
function sentAnswer({ type, values }: ProductOption, sent: string): string | boolean {
  if (type === 'checkbox') return sent === String(values[0]?.id) || sent === 'on';
  return type === 'text' || values.some(({ id }) => String(id) === sent) ? sent : '';
}

/** `sent` is what the store's own form had, by option id. */
export function firstAnswers(options: ProductOption[], sent: Record<string, string> = {}): Answers {
  return Object.fromEntries(
    options.map((option) => {
      const value = sent[option.id];
      return [option.id, value === undefined ? defaultAnswer(option) : sentAnswer(option, value)];
    }),
  );
}

export function maxLengthOf(option: ProductOption): number {
  return Math.min(option.maxLength ?? Infinity, limits.optionText.max);
}

export function isNeeded(option: ProductOption): boolean {
  return option.isRequired || option.isVariantOption;
}

export function validateOption(option: ProductOption, answers: Answers): FieldIssue | null {
  const answer = answers[option.id] ?? '';
  if (option.type === 'text') {
    return checkLength(tidyLine(String(answer)), {
      min: option.isRequired ? 1 : 0,
      max: maxLengthOf(option),
    });
  }
  return isNeeded(option) && !answer ? { code: 'required' } : null;
}

export function choicesOf(options: ProductOption[], answers: Answers): OptionChoice[] {
  return options.flatMap(({ id: optionId, type, values }): OptionChoice[] => {
    const answer = answers[optionId];
    if (!answer) return [];
    if (type === 'text') return tidyLine(String(answer)) ? [{ optionId, text: String(answer) }] : [];
    return [{ optionId, valueId: type === 'checkbox' ? values[0]?.id : Number(answer) }];
  });
}

export function variantOf(product: ProductDetails, answers: Answers): Variant | undefined {
  return product.variants.find(
    ({ options }) =>
      options.length > 0 && options.every(({ optionId, valueId }) => answers[optionId] === String(valueId)),
  );
}
