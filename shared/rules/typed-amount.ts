export type TypedAmount =
  | { cents: number }
  | { cents: null; reason: 'required' | 'invalid' }
  /** `1.250` may be 1250 or 1.25; the form asks, offering the larger reading. */
  | { cents: null; reason: 'ambiguous'; suggestedCents: number };

const euroSign = '(?:€|ευρώ|ευρω|euros?|eur)';
const euroAtEitherEnd = new RegExp(`^${euroSign}|${euroSign}$`, 'u');
const plain = /^(\d{0,12})(?:[.,](\d{0,2}))?$/;
const grouped = /^([1-9]\d{0,2}([., ])\d{3}(?:\2\d{3}){0,2})(?:(?!\2)[.,](\d{1,2}))?$/;
const oneMarkThreeDigits = /^\d{1,3}[.,]\d{3}$/;

function toCents(whole: string, decimals = ''): number {
  return Number(whole.replace(/\D/g, '')) * 100 + Number(decimals.padEnd(2, '0'));
}

/** Reads an amount as people type it, the same in both languages. */
export function parseTypedAmount(typed: string): TypedAmount {
  const text = typed
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\p{DI}\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(euroAtEitherEnd, '')
    .trim();
  if (text === '') return { cents: null, reason: 'required' };

  const simple = /\d/.test(text) ? plain.exec(text) : null;
  if (simple) return { cents: toCents(simple[1] ?? '', simple[2]) };

  const withGroups = grouped.exec(text);
  if (!withGroups) return { cents: null, reason: 'invalid' };
  const cents = toCents(withGroups[1] ?? '', withGroups[3]);
  return oneMarkThreeDigits.test(text)
    ? { cents: null, reason: 'ambiguous', suggestedCents: cents }
    : { cents };
}
