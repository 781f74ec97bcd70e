import { getCountrySpecifications, isValidIBAN } from 'ibantools';

/** Greek keyboards have capitals that look the same, and «ΓΡ» is what their G and R keys type. */
const lookalikes = ['ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ', 'ABEZHIKMNOPTYX'] as const;

const countries = getCountrySpecifications();

function compact(text: string): string {
  return text
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/ΓΡ(?=\d)/g, 'GR')
    .replace(/[Α-Ω]/g, (letter) => lookalikes[1][lookalikes[0].indexOf(letter)] ?? letter);
}

/** An IBAN that a SEPA transfer can reach, without spaces, or null. */
export function parseIban(typed: string): string | null {
  const iban = compact(typed).replace(/^IBAN/, '');
  return isValidIBAN(iban) && countries[iban.slice(0, 2)]?.SEPA ? iban : null;
}

export function holdsIban(text: string): boolean {
  const packed = compact(text);
  return [...packed.matchAll(/[A-Z]{2}(?=\d\d)/g)].some(({ 0: country, index }) =>
    isValidIBAN(packed.slice(index, index + (countries[country]?.chars ?? 0))),
  );
}
