import type { DemoProduct } from '../catalogue/types';
import { scale } from './money';

type TaxClass = DemoProduct['taxClass'];

export interface TaxZone {
  id: number;
  name: string;
  countryCode: string | null;
  percent: Record<TaxClass, number>;
}

export const TAX_CLASS_IDS: [TaxClass, number][] = [
  ['standard', 0],
  ['none', 1],
  ['reduced', 2],
  ['books', 3],
];

export const HOME_ZONE: TaxZone = {
  id: 1,
  name: 'Default Tax Zone',
  countryCode: null,
  percent: { standard: 24, reduced: 13, books: 6, none: 0 },
};

export const TAX_ZONES: TaxZone[] = [
  HOME_ZONE,
  { id: 2, name: 'Cyprus', countryCode: 'CY', percent: { standard: 19, reduced: 5, books: 3, none: 0 } },
];

export function zoneOf(countryCode: string | undefined): TaxZone {
  return TAX_ZONES.find((zone) => zone.countryCode === countryCode) ?? HOME_ZONE;
}

export function withoutTax(grossCents: number, taxClass: TaxClass, zone = HOME_ZONE): number {
  return scale(grossCents, 100, 100 + zone.percent[taxClass]);
}

/** Catalogue prices include the home zone's tax; elsewhere the net price is taxed afresh. */
export function priceInZone(homeGrossCents: number, taxClass: TaxClass, zone: TaxZone): number {
  if (zone === HOME_ZONE) return homeGrossCents;
  return scale(withoutTax(homeGrossCents, taxClass), 100 + zone.percent[taxClass], 100);
}
