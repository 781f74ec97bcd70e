import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { tidyLine, visibleOnly } from './text';

const leadingLabel = /^[\p{L}.: ]+/u;

/** The E.164 form of one phone number, or null. A prefix in the text beats `country`. */
export function normalisePhone(typed: string, country: string): string | null {
  const text = tidyLine(visibleOnly(typed)).replace(leadingLabel, '');
  if (!/^\(?\+?[\d ().\-‐‑–/]+$/.test(text)) return null;
  const defaultCountry = isSupportedCountry(country) ? country : undefined;
  const readings = [text.replace(/^\(\+/, '+('), text.replace(/^00/, '+')];
  for (const reading of new Set(readings)) {
    const phone = parsePhoneNumberFromString(reading, { defaultCountry, extract: false });
    if (phone?.isValid()) return phone.number;
  }
  return null;
}

/** Null for a landline. Expects E.164. */
export function mobileCountryOf(phone: string): string | null {
  const parsed = parsePhoneNumberFromString(phone);
  const type = parsed?.getType();
  return type === 'MOBILE' || type === 'FIXED_LINE_OR_MOBILE' ? (parsed?.country ?? null) : null;
}
