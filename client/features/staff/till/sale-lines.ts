import type { CartLine } from '#shared/contracts/cart';
import type { Item } from '#shared/contracts/items';
import type { FieldIssue } from '#shared/error-codes';
import { limits } from '#shared/limits';
import { readingsOfCode } from '#shared/rules/keyboard';
import { foldText } from '#shared/rules/text';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import { validateAmount } from '#client/lib/form/use-amount';
import { isWanted } from '../lists/item-columns';
import { validateUnits } from '../parts/validation';

interface TypedLine {
  issue: FieldIssue | null;
  /** Null when the field is empty or wrong. */
  line: CartLine | null;
  cents: number;
}

/** Reads what the clerk typed beside an item: units of a product, or an amount of money. */
export function readLine(item: Item, typed: string): TypedLine {
  const nothing = { issue: null, line: null, cents: 0 };
  if (/^0*$/.test(typed.trim())) return nothing;
  if (item.takes === 'units') {
    const issue = validateUnits(typed, item.available);
    const quantity = Number(typed);
    return issue
      ? { ...nothing, issue }
      : { issue, line: { itemId: item.id, quantity }, cents: quantity * item.priceCents };
  }
  const issue = validateAmount(typed, {
    min: item.minCents ?? limits.amountCents.min,
    max: item.maxCents ?? limits.amountCents.max,
  });
  const cents = parseTypedAmount(typed).cents ?? 0;
  return issue ? { ...nothing, issue } : { issue, line: { itemId: item.id, amountCents: cents }, cents };
}

export const oneMore = (typed = ''): string => String((Number(typed) || 0) + 1);

export const allThatIsLeft = ({ maxCents }: Item): string => ((maxCents ?? 0) / 100).toFixed(2);

/** Whether a text holds what was typed, in either keyboard layout. */
export const holds = (text: string, typed: string): boolean =>
  readingsOfCode(typed).some((reading) => foldText(text).includes(foldText(reading)));

/** One product can be listed twice, and a scanner means the one that is still wanted whole. */
export function itemWithCode(items: Item[], typed: string): Item | undefined {
  const codes = readingsOfCode(typed).map(foldText);
  const rank = (item: Item): number => Number(isWanted(item)) * 2 + Number(item.takes === 'units');
  return items
    .filter((item) => !item.isOpenEnded && codes.includes(foldText(item.sku)))
    .sort((a, b) => rank(b) - rank(a))[0];
}
