import type { Catalog } from './features/catalog/catalog';
import type { WaitingLine } from './features/checkout/waiting-line';
import type { Platform } from './platform/platform';
import type { PublicWeb } from './platform/public-web';
import type { StoreConnector } from './store/adapter';
import type { Store } from './store/store';

/** Everything that a feature can depend on. `boot` builds it once, and passes it down. */
export interface AppContext extends Platform {
  /** These four are replaced when a manager changes a setting of the store, so read them at the time of use. */
  connector: StoreConnector;
  store: Store;
  catalog: Catalog;
  line: WaitingLine;
  web: PublicWeb;
}
