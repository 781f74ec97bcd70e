import type { AppContext } from './app-context';
import type { DemoStore } from './demo-store/index';
import { Catalog } from './features/catalog/catalog';
import { WaitingLine } from './features/checkout/waiting-line';
import { writeValueIfAbsent } from './platform/db/key-values';
import { demoStoreFile } from './platform/demo-store-file';
import { packageFiles } from './platform/package-info';
import type { Platform } from './platform/platform';
import { PublicWeb } from './platform/public-web';
import { OperatorError } from './platform/problem';
import type { StoreChoice, StoreConnector } from './store/adapter';
import { guarded, type Obstacle } from './store/guarded';
import { measured } from './store/measured';

export const demoStorePath = '/demo-store';

/** A server with a real store never loads it. */
export async function openDemoStore({ config, siteUrl, secrets, clock, log }: Platform): Promise<DemoStore> {
  const { createDemoStore } = await import('./demo-store/index');
  return createDemoStore({
    file: demoStoreFile(config),
    picturesDir: packageFiles.demoPictures,
    publicUrl: `${siteUrl}${demoStorePath}`,
    token: secrets.demoStore,
    now: () => clock.now(),
    onError: (error) => log.error({ err: error }, 'The demo store failed'),
  });
}

/** `url` is where this process reaches the server that has the demo store mounted. */
export function demoConnector(
  { config, siteUrl, secrets }: Platform,
  { hash }: DemoStore,
  url: string,
): ReturnType<StoreChoice['demo']> {
  return config.store.demo({
    url: `${url}${demoStorePath}`,
    publicOrigin: siteUrl,
    hash,
    token: secrets.demoStore,
  });
}

/** Product, cart and order ids mean something else at another store, so mixing two would credit the wrong gifts. */
async function requireSameStore({ db, config }: Platform, store: string): Promise<void> {
  const known = await writeValueIfAbsent(db, 'store', store);
  if (known === store) return;
  const remedy = config.databaseUrl
    ? 'set DATABASE_URL to an empty database'
    : 'set DATA_DIR to a new folder';
  throw new OperatorError(
    `This database belongs to ${known}, not to ${store}. Give that store's settings. To start anew instead, ${remedy}.`,
  );
}

export function openStore(
  platform: Platform,
  connector: StoreConnector,
  obstacle: Obstacle,
): Pick<AppContext, 'connector' | 'store' | 'catalog' | 'line'> {
  const store = guarded(measured(connector.open(platform.clock), platform.metrics), obstacle);
  return {
    connector,
    store,
    catalog: new Catalog(platform, store),
    line: new WaitingLine(platform, store.quota),
  };
}

export async function openAppContext(
  platform: Platform,
  connector: StoreConnector,
  obstacle: Obstacle,
): Promise<AppContext> {
  await requireSameStore(platform, connector.name);
  return { ...platform, ...openStore(platform, connector, obstacle), web: new PublicWeb() };
}
