import { limits } from '../limits';
import { checkLength, tidyLine } from './text';

export function regionIsRequired(country: string): boolean {
  return ['US', 'CA', 'AU'].includes(country);
}

const postcodeShapes: Record<string, RegExp> = { GR: /^[1-8]\d{4}$/, CY: /^[1-9]\d{3}$/ };
// "Τ.Κ." is typed in either alphabet.
const postcodeLabel = /^(?:[TΤ]\.? ?[KΚ]\.?:?|GR|CY)/u;

/** The stored form of a postcode, or null when the country has no such code. */
export function normalisePostcode(typed: string, country: string): string | null {
  const text = tidyLine(typed).toUpperCase();
  const shape = postcodeShapes[country];
  if (!shape) return checkLength(text, limits.zip) ? null : text;
  const digits = text.replace(postcodeLabel, '').replace(/[ .-]/g, '');
  return shape.test(digits) ? digits : null;
}

export function displayPostcode(postcode: string, country: string): string {
  return country === 'GR' ? `${postcode.slice(0, 3)} ${postcode.slice(3)}` : postcode;
}
