import type { Finding } from '#shared/contracts/go-live';
import type { ShopSettings } from '#shared/contracts/settings';
import type { Clock } from '../platform/clock';
import type { Store } from './store';

export type NamedFinding = Finding & { name: string };

/** What a manager chooses of the store. */
export type StoreChoices = Pick<ShopSettings, 'channelEn' | 'channelEl' | 'bulkyCategoryIds'>;

export interface SiteAddresses {
  siteUrl: string;
  /** Null when the store is to reach this site at an address that only the running server knows. */
  webhookUrl: string | null;
}

/** One store, with the settings that reach it. */
export interface StoreConnector {
  /** Such as "BigCommerce store abc123". A database keeps the name of its store, and refuses another. */
  name: string;
  /** Two connectors with the same one are alike, so a store that one has opened can stay open. */
  fingerprint: string;
  open(clock: Clock): Store;
  /** Creates what Doro needs at the store, and answers with the variables that name it. */
  setUp(clock: Clock, site: SiteAddresses): Promise<Record<string, string | number>>;
  /**
   * Puts the button on the store's product pages, and the link back on its page after payment. It is safe to repeat,
   * and answers with a sentence for each that the store did not take.
   */
  installPageScripts(clock: Clock, siteUrl: string): Promise<string[]>;
  /** Tries everything that can be tried without paying. */
  check(clock: Clock, site: SiteAddresses): Promise<NamedFinding[]>;
  /** Only whether the store answers and takes the token. */
  checkAccess(clock: Clock): Promise<NamedFinding>;
  /** Empty if the store will not list them. */
  channels(clock: Clock): Promise<{ id: number; name: string }[]>;
}

export interface DemoAccess {
  /** Where this process reaches the demo store. */
  url: string;
  /** Where browsers reach it. */
  publicOrigin: string;
  hash: string;
  token: string;
}

/** What an adapter makes of its settings. */
export interface StoreChoice {
  /** Null when no real store is set. */
  live: StoreConnector | null;
  demo(access: DemoAccess): StoreConnector & { settings: Record<string, string | number> };
}

/** Whether a connector's name is that of the demo store inside the server. */
export const isBuiltInDemo = (storeName: string): boolean => storeName.startsWith('demo store ');
