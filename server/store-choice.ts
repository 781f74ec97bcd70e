import { join } from 'node:path';
import { paths } from '#shared/paths';
import { createDemoStore, type DemoStore } from './demo-store/index';
import { Catalog, type Shop } from './features/catalog/catalog';
import type { Config, StoreConnection } from './platform/config';
import { keepFirstValue } from './platform/db/kept-values';
import { packageFiles } from './platform/package-info';
import type { Platform } from './platform/platform';
import { OperatorError } from './platform/problem';
import { createBigCommerceStore } from './store/bigcommerce/index';
import { measured } from './store/measured';

export const demoStorePath = '/demo-store';

export const demoStoreFile = ({ dataDir }: Config): string => join(dataDir, 'demo-store.sqlite');

export function openDemoStore({ config, siteUrl, secrets, clock, log }: Platform): DemoStore {
  return createDemoStore({
    file: demoStoreFile(config),
    picturesDir: packageFiles.demoPictures,
    publicUrl: `${siteUrl}${demoStorePath}`,
    returnUrl: paths.cart,
    token: secrets.demoStore,
    now: () => clock.now(),
    onError: (error) => log.error({ err: error }, 'The demo store failed'),
  });
}

export function connectionTo(demoStore: DemoStore, url: string, token: string): StoreConnection {
  return {
    hash: demoStore.hash,
    apiUrl: `${url}${demoStorePath}`,
    graphqlUrl: `${url}${demoStorePath}/channels/{channel}/graphql`,
    accessToken: token,
    storefrontToken: token,
    channels: { en: 1, el: 2 },
  };
}

/** Product, cart and order ids mean something else at another store, so mixing two would credit the wrong gifts. */
async function requireSameStore({ db, config }: Platform, { hash }: StoreConnection): Promise<void> {
  const store = `${config.liveStore ? 'BigCommerce store' : 'demo store'} ${hash}`;
  const known = await keepFirstValue(db, 'store', store);
  if (known === store) return;
  const remedy = config.databaseUrl
    ? 'set DATABASE_URL to an empty database'
    : 'set DATA_DIR to a new folder';
  throw new OperatorError(
    `This database belongs to ${known}, not to ${store}. Give that store's settings. To start anew instead, ${remedy}.`,
  );
}

export async function openShop(platform: Platform, connection: StoreConnection): Promise<Shop> {
  await requireSameStore(platform, connection);
  const store = measured(createBigCommerceStore(connection, platform.clock), platform.metrics);
  return { ...platform, store, catalog: new Catalog(platform, store) };
}
