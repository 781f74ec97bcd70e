import type { Address } from '#shared/contracts/address';
import { scaleRounded } from '#shared/money';
import type { Offer, TaxRates } from '#server/store/store';

/** A rate of 100%, in the hundredths of a percent that rates are kept in. */
const whole = 10_000;

export function multiplierOf(rate: number): number {
  return (whole + rate) / whole;
}

const withTax = (netCents: number, rate: number): number => scaleRounded(netCents, whole + rate, whole);

/** The store's own price, unless the region's standard rate differs and the product pays the standard rate. */
export function priceDeliveredTo(
  { priceCents, netPriceCents }: Pick<Offer, 'priceCents' | 'netPriceCents'>,
  { country, region }: Pick<Address, 'country' | 'region'>,
  { defaultRate, elsewhereRate, byRegion }: TaxRates,
): number {
  const rate =
    byRegion[`${country}-${region ?? ''}`.toLowerCase()] ?? byRegion[country.toLowerCase()] ?? elsewhereRate;
  // The store does not tell a product's tax class, and its net price is already rounded: hence a cent of slack.
  const paysStandardRate = Math.abs(withTax(netPriceCents, defaultRate) - priceCents) <= 1;
  return rate !== defaultRate && paysStandardRate ? withTax(netPriceCents, rate) : priceCents;
}
