import type { Language } from '#shared/languages';
import { comparable } from '#shared/rules/text';
import type { Config } from '#server/platform/config/config';
import type { ShippingAddress, StoreOrder } from '#server/store/store';

// An order names its list in plain words: for the warehouse, and for us if the store has lost its cart's mark.

const words = {
  en: { list: 'Gift list', keep: 'keep at the shop' },
  el: { list: 'Λίστα δώρων', keep: 'φύλαξη στο κατάστημα' },
};

export const addressLabel = (listNumber: number, language: Language): string =>
  `${words[language].list} ${listNumber}: ${words[language].keep}`;

export const labelledName = (name: string, listNumber: number, language: Language): string =>
  `${name.slice(0, 200)} (${words[language].list} ${listNumber})`;

const label = new RegExp(`(?:${words.en.list}|${words.el.list}) (\\d{1,9})`, 'giu');

export function isShopStreet({ holdingAddress }: Config, place: ShippingAddress | null): boolean {
  return Boolean(place && holdingAddress && comparable(place.address) === comparable(holdingAddress.address));
}

/** Any shopper can type a label, so one counts only on a parcel that comes to the shop. */
export function labelledListNumber(
  config: Config,
  { lines, staffNotes, reference }: StoreOrder,
): number | null {
  const texts = lines.map(({ kind, name, shipTo }) => {
    if (kind !== 'product') return name;
    return isShopStreet(config, shipTo) ? shipTo?.company : null;
  });
  // Ours comes last, after a name that an owner may have typed.
  const numbers = [...texts, reference && staffNotes].flatMap(
    (text) => [...(text ?? '').matchAll(label)].at(-1)?.[1] ?? [],
  );
  return numbers[0] ? Number(numbers[0]) : null;
}
