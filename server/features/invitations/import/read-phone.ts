import { limits } from '#shared/limits';
import { mobileCountryOf, normalisePhone } from '#shared/rules/phone';

/** Where guests whose numbers are written without a country's code most often live. */
export const likelyCountries = ['CY', 'GB', 'DE', 'US', 'AU', 'FR', 'NL', 'BE', 'CH', 'SE'] as const;

/** Excel adds decimals or thousands marks. */
function plainDigits(typed: string): string {
  const text = typed.replace(/ \(?\p{L}+\.?\)?$/u, '');
  const isFormatted = /^\d{1,3}(?:,\d{3}){3}(?:\.0+)?$|^\d{10,}[.,]0+$|^\d{1,3}(?:\.\d{3}){3},0+$/.test(text);
  return isFormatted ? text.replace(/[.,]0{1,2}$/, '').replace(/\D/g, '') : text;
}

function readOne(typed: string): string | null {
  if (typed.length > limits.phone.max) return null;
  const text = plainDigits(typed);
  // A spreadsheet drops the plus. A Greek number with a digit too many must not pass for a foreign one.
  const hasLostPlus = /^(?!2|69|0)\d{11,15}$/.test(text.replaceAll(' ', ''));
  return normalisePhone(text, 'GR') ?? (hasLostPlus ? normalisePhone(`+${text}`, 'GR') : null);
}

/** Of several numbers, the mobile is the one that Viber and SMS reach. */
export const bestPhone = (phones: string[]): string | null =>
  (phones.length > 1 ? phones.find(mobileCountryOf) : undefined) ?? phones[0] ?? null;

export function readPhoneText(text: string): string | null {
  const pieces = text.split(/[/,;]| - | ή | or |:::/, 4);
  const several = pieces.length > 1 ? pieces.flatMap((piece) => readOne(piece.trim()) ?? []) : [];
  return several.length === pieces.length ? bestPhone(several) : readOne(text);
}

/** The countries in which a number that is not Greek would be a valid local one. */
export function countriesOf(text: string): string[] {
  const digits = plainDigits(text).replace(/[ ().-]/g, '');
  const fits = (country: string): boolean =>
    country === 'CY'
      ? /^\d{8}$/.test(digits)
      : country === 'US'
        ? /^(?!69)[2-9]\d{9}$/.test(digits)
        : /^0[1-9]\d{8,10}$/.test(digits);
  return likelyCountries.filter((country) => fits(country) && normalisePhone(digits, country));
}
