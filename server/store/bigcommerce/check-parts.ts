import type { Clock } from '#server/platform/clock';
import type { NamedFinding, SiteAddresses } from '../adapter';
import type { Store } from '../store';
import type { RestClient } from './rest-client';
import type { StoreConnection, StoreProducts } from './settings';

export interface Subject extends SiteAddresses {
  connection: StoreConnection;
  store: Store;
  rest: RestClient;
  clock: Clock;
  products: StoreProducts;
}

/** Answers with what it saw, or throws. */
export type Check = [
  about: Pick<NamedFinding, 'topic' | 'name' | 'subject'>,
  run: (subject: Subject) => Promise<string>,
];

export class Untestable extends Error {}

/** The site works, but for what the message names. */
export class Warning extends Error {}

export function insist(condition: unknown, complaint: string): asserts condition {
  if (!condition) throw new Error(complaint);
}
