import type { Address } from '#shared/contracts/address';
import { locales } from '#shared/languages';
import { displayPostcode } from '#shared/rules/address';
import { useLanguage } from '#client/lib/i18n/language';

export function useAddressLine(): (address: Address) => string {
  const countries = new Intl.DisplayNames(locales[useLanguage()], { type: 'region' });
  return ({ address, zip, city, country }) =>
    [address, `${displayPostcode(zip, country)} ${city}`, country !== 'GR' && countries.of(country)]
      .filter(Boolean)
      .join(', ');
}
