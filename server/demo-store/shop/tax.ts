import type { DemoProduct } from '../catalogue/types';
import { scale } from './money';
import type { Panel } from './records';

type TaxClass = DemoProduct['taxClass'];

export interface TaxZone {
  id: number;
  name: string;
  countryCode: string | null;
  postcodes?: string[];
  percent: Record<TaxClass, number>;
  customerGroupId?: number;
}

export const TAX_CLASS_IDS: [TaxClass, number][] = [
  ['standard', 0],
  ['none', 1],
  ['reduced', 2],
  ['books', 3],
];

const HOME_ZONE: TaxZone = {
  id: 1,
  name: 'Default Tax Zone',
  countryCode: null,
  percent: { standard: 24, reduced: 13, books: 6, none: 0 },
};

const NO_TAX = { standard: 0, reduced: 0, books: 0, none: 0 };
const CYPRUS: TaxZone = {
  id: 2,
  name: 'Cyprus',
  countryCode: 'CY',
  percent: { standard: 19, reduced: 5, books: 3, none: 0 },
};
const GREECE: TaxZone = { ...HOME_ZONE, id: 3, name: 'Greece', countryCode: 'GR' };
const EXEMPT: TaxZone = {
  id: 4,
  name: 'Exempt buyers',
  countryCode: 'GR',
  percent: NO_TAX,
  customerGroupId: 5,
};

const ISLANDS: TaxZone = {
  id: 5,
  name: 'Islands',
  countryCode: 'GR',
  postcodes: ['81100', '82100', '83100', '85300'],
  percent: { standard: 17, reduced: 9, books: 4, none: 0 },
};

/** Zone 1 catches every address that no other zone does. */
export function taxZones({ untaxedElsewhere, exemptGroup, islandZone }: Panel): TaxZone[] {
  const zones = untaxedElsewhere ? [{ ...HOME_ZONE, percent: NO_TAX }, CYPRUS, GREECE] : [HOME_ZONE, CYPRUS];
  return [...zones, ...(exemptGroup ? [EXEMPT] : []), ...(islandZone ? [ISLANDS] : [])];
}

export function zoneOf(panel: Panel, countryCode = 'GR', postcode = ''): TaxZone {
  const zones = taxZones(panel).filter((zone) => !zone.customerGroupId);
  const inCountry = zones.filter((zone) => zone.countryCode === countryCode);
  return (
    inCountry.find((zone) => zone.postcodes?.includes(postcode)) ??
    inCountry.find((zone) => !zone.postcodes) ??
    zones[0] ??
    HOME_ZONE
  );
}

export function withoutTax(grossCents: number, taxClass: TaxClass, zone = HOME_ZONE): number {
  return scale(grossCents, 100, 100 + zone.percent[taxClass]);
}

/** Catalogue prices include the home zone's tax; elsewhere the net price is taxed afresh, if the merchant wants that. */
export function priceInZone(panel: Panel, homeGrossCents: number, taxClass: TaxClass, zone: TaxZone): number {
  if (zone.percent === HOME_ZONE.percent || !(panel.subtractStoreTax || panel.netPrices))
    return homeGrossCents;
  return scale(withoutTax(homeGrossCents, taxClass), 100 + zone.percent[taxClass], 100);
}
