import type { Language, Panel } from './records';
import type { Storage } from './storage';

/** What every part of the store works with. */
export interface Shop {
  storage: Storage;
  /** Without a trailing slash. */
  publicUrl: string;
  /** Unix seconds. */
  time: () => number;
}

export const CHANNEL_LANGUAGES: ReadonlyMap<number, Language> = new Map([
  [1, 'en'],
  [2, 'el'],
]);

export const channelOf = (language: Language): number => (language === 'el' ? 2 : 1);

export function panelOf({ storage }: Shop): Panel {
  return {
    multiShipping: false,
    greek: true,
    subtractStoreTax: true,
    exemptGroup: false,
    untaxedElsewhere: false,
    islandZone: false,
    keepsCartMetafields: true,
    netPrices: false,
    automaticTax: false,
    stockAtShipment: false,
    guestCheckout: true,
    abandonedCartMail: false,
    persistentCart: false,
    embedsAllLines: false,
    ...storage.panel.get('panel'),
  };
}
