import type { Clock } from '../platform/clock';
import type { Store } from './store';

export interface Finding {
  name: string;
  /** With a `warning` the site works, but for what the detail names. */
  outcome: 'ok' | 'warning' | 'failed' | 'untested';
  detail: string;
}

export interface SiteAddresses {
  siteUrl: string;
  /** Null when the store is to reach this site at an address that only the running server knows. */
  webhookUrl: string | null;
}

/** One store, with the settings that reach it. */
export interface StoreConnector {
  /** Such as "BigCommerce store abc123". A database keeps the name of its store, and refuses another. */
  name: string;
  open(clock: Clock): Store;
  /** Creates what Doro needs at the store, and answers with the settings that the operator must then give. */
  setUp(clock: Clock, site: SiteAddresses): Promise<Record<string, string | number>>;
  /**
   * Puts the button on the store's product pages, and the link back on its page after payment. It is safe to repeat,
   * and answers with a sentence for each that the store did not take.
   */
  installPageScripts(clock: Clock, siteUrl: string): Promise<string[]>;
  /** Tries everything that can be tried without paying. */
  check(clock: Clock, site: SiteAddresses): Promise<Finding[]>;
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
