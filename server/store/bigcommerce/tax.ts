import { z } from 'zod';
import { sum } from '#shared/money';
import type { TaxArea, TaxRates } from '../store';
import { allV2Rows, allV3Rows } from './paging';
import { inData } from './reply-parts';
import type { RestClient } from './rest-client';

const catchAllZoneId = 1;
const standardClassId = 0;

const location = z.object({
  country_code: z.string(),
  subdivision_codes: z.array(z.string()).nullish(),
  postal_codes: z.array(z.string()).nullish(),
});

const zone = z.object({
  id: z.number(),
  enabled: z.boolean().default(true),
  shopper_target_settings: z
    .object({ locations: z.array(location).nullish(), customer_groups: z.array(z.number()).nullish() })
    .nullish(),
});

const rate = z.object({
  tax_zone_id: z.number(),
  enabled: z.boolean().default(true),
  class_rates: z.array(z.object({ tax_class_id: z.number(), rate: z.number() })),
});

const taxSettings = inData(
  z.object({
    guest_shopper_tax_zone_id: z.number().nullish(),
    tax_entered_with_prices: z.boolean().default(false),
    should_subtract_store_tax: z.boolean().default(true),
  }),
);

/** An area that goes by postcode has no region code, and is left out. */
function regionCodes({ country, regions, postcodes }: TaxArea): string[] {
  if (postcodes.length > 0) return [];
  const codes = regions.length > 0 ? regions.map((code) => `${country}-${code}`) : [country];
  return codes.map((code) => code.toLowerCase());
}

export async function readTaxRates(rest: RestClient): Promise<TaxRates> {
  const [zones, rates, settings] = await Promise.all([
    allV3Rows(rest, '/v3/tax/zones', zone),
    allV3Rows(rest, '/v3/tax/rates', rate),
    rest.request({ method: 'GET', path: '/v3/tax/settings' }, taxSettings),
  ]);
  const standardRateOf = (zoneId: number): number =>
    sum(
      rates
        .filter((candidate) => candidate.enabled && candidate.tax_zone_id === zoneId)
        .flatMap((candidate) => candidate.class_rates)
        .filter((classRate) => classRate.tax_class_id === standardClassId),
      (classRate) => Math.round(classRate.rate * 100),
    );
  const defaultRate = standardRateOf(settings.guest_shopper_tax_zone_id ?? catchAllZoneId);
  // Such a store charges the entered price everywhere, and only the tax inside it varies.
  const hasOnePrice = settings.tax_entered_with_prices && !settings.should_subtract_store_tax;
  const rateOf = (zoneId: number): number => (hasOnePrice ? defaultRate : standardRateOf(zoneId));
  const areas = zones
    // Our guests have no account at the store, so they are in no customer group.
    .filter(({ enabled, shopper_target_settings: target }) => enabled && !target?.customer_groups?.length)
    .flatMap(({ id, shopper_target_settings: target }) =>
      (target?.locations ?? []).map((place): TaxArea => ({
        zoneId: id,
        rate: rateOf(id),
        country: place.country_code,
        regions: place.subdivision_codes ?? [],
        postcodes: place.postal_codes ?? [],
      })),
    );
  const regions = areas.flatMap((area) => regionCodes(area).map((code) => [code, area.rate] as const));
  return {
    defaultRate,
    elsewhereRate: rateOf(catchAllZoneId),
    hasNetPrices: !settings.tax_entered_with_prices,
    byRegion: hasOnePrice ? {} : Object.fromEntries(regions),
    areas,
  };
}

export async function readTaxedClassIds(rest: RestClient): Promise<Set<number>> {
  const rates = (await allV3Rows(rest, '/v3/tax/rates', rate)).filter(({ enabled }) => enabled);
  return new Set(
    rates.flatMap((each) => each.class_rates).flatMap((each) => (each.rate > 0 ? [each.tax_class_id] : [])),
  );
}

/** A class that no zone taxes. The one that stores begin with for this purpose is the likeliest to stay so. */
export async function findUntaxedClassId(rest: RestClient, taxed: Set<number>): Promise<number | undefined> {
  const classes = await allV2Rows(
    rest,
    '/v2/tax_classes',
    z.object({ id: z.coerce.number(), name: z.string() }),
  );
  const untaxed = classes.filter(
    ({ id, name }) => !taxed.has(id) && !/^(shipping|gift wrapping)$/i.test(name),
  );
  return (untaxed.find(({ name }) => /non-?taxable/i.test(name)) ?? untaxed[0])?.id;
}
