import type { NewItem } from '#shared/contracts/items';
import { limits } from '#shared/limits';
import { pagePatterns } from '#shared/paths';

/** What the address `/add?productId=&quantity=&option[ID]=` asks for. */
export interface Wish {
  productId: number | null;
  /** Null if it names one that a list cannot have. */
  quantity: number | null;
  /** By option id: a value's id, or the typed text. */
  options: Record<string, string>;
}

function wholeNumber(text: string | null, max: number): number | null {
  return text && /^\d+$/.test(text.trim()) && Number(text) >= 1 && Number(text) <= max ? Number(text) : null;
}

export function wishIn(query: URLSearchParams): Wish {
  const options = [...query].flatMap(([name, value]) => {
    const id = /^option\[(\d+)\]$/.exec(name)?.[1];
    return id ? [[id, value] as const] : [];
  });
  return {
    productId: wholeNumber(query.get('productId'), 2 ** 31 - 1),
    quantity: wholeNumber(query.get('quantity') || '1', limits.quantity.max),
    options: Object.fromEntries(options),
  };
}

/** The address that brings this choice back. An option that was left out stays out, whatever its default. */
export function addressOf(
  { productId, quantity, options = [] }: NewItem,
  optionIds: number[],
  attempt: string,
): string {
  const query = new URLSearchParams({ productId: String(productId), quantity: String(quantity), attempt });
  for (const id of optionIds) {
    const { text, valueId } = options.find(({ optionId }) => optionId === id) ?? {};
    query.set(`option[${id}]`, String(text ?? valueId ?? ''));
  }
  return `${pagePatterns.addFromStore}?${query.toString()}`;
}
