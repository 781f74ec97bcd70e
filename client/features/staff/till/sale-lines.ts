import type { CartLine } from '#shared/contracts/cart';
import type { Item } from '#shared/contracts/items';
import type { FieldIssue } from '#shared/error-codes';
import { limits } from '#shared/limits';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import { validateAmount } from '#client/lib/form/use-amount';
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
