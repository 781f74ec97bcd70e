import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { tidyLine } from './text';

const leadingLabel = /^[\p{L}.: ]+/u;

/** The E.164 form of one phone number, or null. A prefix in the text beats `country`. */
export function normalisePhone(typed: string, country: string): string | null {
  const text = tidyLine(typed).replace(leadingLabel, '');
  if (!/^\(?\+?[\d ().\-‐‑–/]+$/.test(text)) return null;
  const defaultCountry = isSupportedCountry(country) ? country : undefined;
  const readings = [text.replace(/^\(\+/, '+('), text.replace(/^00/, '+')];
  const phone = readings
    .map((reading) => parsePhoneNumberFromString(reading, { defaultCountry, extract: false }))
    .find((candidate) => candidate?.isValid());
  return phone?.number ?? null;
}

/** Null for a landline. Expects E.164. */
export function mobileCountryOf(phone: string): string | null {
  const parsed = parsePhoneNumberFromString(phone);
  const type = parsed?.getType();
  return type === 'MOBILE' || type === 'FIXED_LINE_OR_MOBILE' ? (parsed?.country ?? null) : null;
}
