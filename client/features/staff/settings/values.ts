import type { Category } from '#shared/contracts/catalog';
import type { DeskSettings, SettingName, ShopSettings } from '#shared/contracts/settings';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import type { Body } from '#client/lib/api/request';

const addressParts = ['address', 'city', 'region', 'zip', 'country', 'phone'] as const;
const idLists = ['featuredProductIds', 'bulkyCategoryIds'] as const;
const numbers = ['discountPercent', 'channelEn', 'channelEl'] as const;
export const amounts = ['discountMaxValueCents', 'discountMinReceivedCents'] as const;

export type SwitchName = 'exchanges' | 'outsideGifts' | 'bankTransfers' | 'googleAds';
export type TextName = Exclude<SettingName, SwitchName | 'address'>;

/** As a form holds them: a list is its entries with commas between. */
export type SettingValues = Record<TextName | `address.${(typeof addressParts)[number]}`, string> &
  Record<SwitchName, boolean>;

export const entriesOf = (list: string): string[] => list.split(',').filter(Boolean);

export const withChildren = (categories: Category[], above = ''): { value: string; label: string }[] =>
  categories.flatMap(({ id, name, children }) => [
    { value: String(id), label: above + name },
    ...withChildren(children, `${above}${name} › `),
  ]);

const isAmong = (names: readonly string[], name: string): boolean => names.includes(name);

export function valuesOf(
  { address, locked: _locked, revision: _revision, ...rest }: DeskSettings,
  typedMoney: (cents: number) => string,
): SettingValues {
  const typed = (
    name: string,
    value: Exclude<ShopSettings[SettingName], ShopSettings['address']> | null,
  ): string | boolean => {
    if (typeof value === 'boolean') return value;
    return isAmong(amounts, name) ? typedMoney(Number(value)) : String(value ?? '');
  };
  return Object.fromEntries([
    ...Object.entries(rest).map(([name, value]) => [name, typed(name, value)]),
    ...addressParts.map((part) => [`address.${part}`, address?.[part] ?? (part === 'country' ? 'GR' : '')]),
  ]) as SettingValues;
}

/** Null if it is no amount. Unlike a gift, it may be 0. */
export const centsOf = (typed: string): number | null =>
  typed.trim() === '0' ? 0 : parseTypedAmount(typed).cents;

function sent(name: string, value: string | boolean): unknown {
  if (typeof value === 'boolean') return value;
  if (name === 'registryTypes') return entriesOf(value);
  if (isAmong(idLists, name)) return entriesOf(value).map(Number);
  if (isAmong(numbers, name)) return Number.parseInt(value);
  if (isAmong(amounts, name)) return centsOf(value);
  return value || (name === 'siteName' ? '' : null);
}

/** Only what was changed, so that another manager's changes stay. */
export function changesOf(
  values: SettingValues,
  changed: (keyof SettingValues)[],
): Body<'PATCH /staff/settings'> {
  const address = Object.fromEntries(addressParts.map((part) => [part, values[`address.${part}`]]));
  return Object.fromEntries(
    changed.map((name) =>
      name.startsWith('address.') ? ['address', address] : [name, sent(name, values[name])],
    ),
  );
}
