import { createStore } from '#client/lib/store';

export type EventName =
  | 'page_view'
  | 'view_registry'
  | 'create_registry'
  | 'add_product'
  | 'add_to_cart'
  | 'leave_to_store_cart'
  | 'search'
  | 'share'
  | 'login'
  | 'sign_out';

/** Never a registry's id, a person's name or an address. */
type Details = Record<string, string | number | boolean | null | undefined>;
export type TrackedEvent = Details & { event: EventName };

export const maxPendingEvents = 50;

/** What has happened on this page. It goes no further without consent. */
export const pendingEvents = createStore<TrackedEvent[]>([]);

export function track(event: EventName, details?: Details): void {
  pendingEvents.set([...pendingEvents.get(), { ...details, event }].slice(-maxPendingEvents));
}
