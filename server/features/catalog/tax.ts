import type { Address } from '#shared/contracts/address';
import { scaleRounded } from '#shared/money';
import { regionIsRequired } from '#shared/rules/address';
import { comparable } from '#shared/rules/text';
import type { Offer, TaxArea, TaxRates } from '#server/store/store';

/** A rate of 100%, in the hundredths of a percent that rates are kept in. */
const whole = 10_000;

export function multiplierOf(rate: number): number {
  return (whole + rate) / whole;
}

const withTax = (netCents: number, rate: number): number => scaleRounded(netCents, whole + rate, whole);

const isSame = (a: string, b: string | null): boolean => comparable(a) === comparable(b ?? '');

/** The narrowest that has the address. With none, it is in the zone that catches the rest of the world. */
function areaOf({ country, region, zip }: Address, { areas }: TaxRates): TaxArea | undefined {
  const inCountry = areas.filter((area) => isSame(area.country, country));
  const wide = inCountry.filter(({ postcodes }) => postcodes.length === 0);
  return (
    inCountry.find(({ postcodes }) => postcodes.some((code) => isSame(code, zip))) ??
    wide.find(({ regions }) => regions.some((code) => isSame(code, region))) ??
    wide.find(({ regions }) => regions.length === 0)
  );
}

/** The store's own price, unless the region's standard rate differs and the product pays the standard rate. */
export function priceDeliveredTo(
  { priceCents, netPriceCents }: Pick<Offer, 'priceCents' | 'netPriceCents'>,
  address: Address,
  rates: TaxRates,
): number {
  const { defaultRate, elsewhereRate } = rates;
  const rate = areaOf(address, rates)?.rate ?? elsewhereRate;
  // The store does not tell a product's tax class, and its net price is already rounded: hence a cent of slack.
  const paysStandardRate = Math.abs(withTax(netPriceCents, defaultRate) - priceCents) <= 1;
  return rate !== defaultRate && paysStandardRate ? withTax(netPriceCents, rate) : priceCents;
}

/**
 * The shop's address, changed by the least that puts it in the owner's tax zone. A guest sees it, so it never has the
 * owner's street, city, phone or postcode. A zone of one postcode cannot be named without that, and gets the shop's tax.
 */
export function shopAddressTaxedAs(owner: Address, shop: Address, rates: TaxRates): Address {
  const [theirs, ours] = [areaOf(owner, rates), areaOf(shop, rates)];
  if (theirs?.zoneId === ours?.zoneId) return shop;
  const neutral = ours?.postcodes.length ? shop.zip.replace(/\d/g, '0') : shop.zip;
  const zip = theirs?.postcodes.length ? theirs.postcodes.find((code) => !isSame(code, owner.zip)) : neutral;
  const needsRegion = Boolean(theirs?.regions.length) || regionIsRequired(owner.country);
  return zip ? { ...shop, country: owner.country, region: needsRegion ? owner.region : null, zip } : shop;
}
