import { isCalendarDate } from '#shared/calendar';
import type { FieldIssue } from '#shared/error-codes';
import type { Range } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';

export function validateText(typed: string, range: Range): FieldIssue | null {
  return checkLength(tidyLine(typed), range);
}

/** An empty field counts as none. */
export function validateUnits(typed: string, max: number): FieldIssue | null {
  if (!/^\d*$/.test(typed.trim())) return { code: 'invalid' };
  return Number(typed) > max ? { code: 'too_big', limit: max } : null;
}

/** An order's or a list's number, as people write it: `#1042`, `100 042`. */
export function parseNumber(typed: string): number | undefined {
  const digits = typed.replace(/[\s#]/g, '');
  return /^[1-9]\d{0,8}$/.test(digits) ? Number(digits) : undefined;
}

/** A date field reports the year 0002 on the way to 2027. */
export const dayOrNothing = (typed: string): string | undefined =>
  typed.startsWith('20') && isCalendarDate(typed) ? typed : undefined;
