import { join } from 'node:path';
import { paths } from '#shared/paths';
import { createApp, demoStorePath } from './app';
import { createDemoStore, type DemoStore } from './demo-store/index';
import { Catalog, type Shop } from './features/catalog/catalog';
import { orderPollStart } from './features/checkout/orders/poll';
import { webhookPath } from './features/checkout/orders/routes';
import { listen } from './http/listen';
import { jobHandlers } from './job-handlers';
import type { Clock } from './platform/clock';
import type { Config, StoreConnection } from './platform/config';
import { keepFirstValue } from './platform/db/kept-values';
import type { Log } from './platform/log';
import { createSmtpMailer, type Mailer } from './platform/mail/mailer';
import { packageFiles } from './platform/package-info';
import { openPlatform, type Platform } from './platform/platform';
import { OperatorError } from './platform/problem';
import { createBigCommerceStore } from './store/bigcommerce/index';

export interface Doro {
  shop: Shop;
  /** Where this process reaches itself. */
  url: string;
  demoStore: DemoStore | undefined;
  stop(): Promise<void>;
}

function openDemoStore({ config, siteUrl, secrets, clock, log }: Platform): DemoStore {
  return createDemoStore({
    file: join(config.dataDir, 'demo-store.sqlite'),
    picturesDir: packageFiles.demoPictures,
    publicUrl: `${siteUrl}${demoStorePath}`,
    returnUrl: paths.cart,
    token: secrets.demoStore,
    now: () => clock.now(),
    onError: (error) => log.error({ err: error }, 'The demo store failed'),
  });
}

function connectionTo(demoStore: DemoStore, url: string, token: string): StoreConnection {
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
  if (known !== store) {
    throw new OperatorError(
      `This database belongs to ${known}, not to ${store}. Set DATA_DIR to a new folder.`,
    );
  }
}

function mailerOf({ smtpUrl, siteName, mailFrom }: Config, demoStore: DemoStore | undefined): Mailer {
  if (smtpUrl) return createSmtpMailer(smtpUrl, { name: siteName, address: mailFrom });
  return { send: (mail) => Promise.resolve(demoStore?.keepMail(mail)) };
}

/** Puts the parts together and serves. Jobs run once the caller starts or drains them. */
export async function boot(config: Config, clock: Clock, log: Log): Promise<Doro> {
  // The port comes first, because the demo store's address depends on it.
  const listener = await listen(config.host, config.port);
  const { url } = listener;
  let platform: Platform | undefined;
  let demoStore: DemoStore | undefined;
  let mailer: Mailer | undefined;
  const stop = async (): Promise<void> => {
    // Jobs go first: with the demo store, they need this very server to finish.
    await platform?.jobs.stop();
    await listener.close();
    mailer?.close?.();
    await demoStore?.close();
    await platform?.db.destroy();
  };

  try {
    platform = await openPlatform(config, config.publicUrl ?? url, clock, log);
    let connection = config.liveStore;
    if (!connection) {
      demoStore = openDemoStore(platform);
      connection = connectionTo(demoStore, url, platform.secrets.demoStore);
    }
    await requireSameStore(platform, connection);
    await orderPollStart(platform);

    const store = createBigCommerceStore(connection, clock);
    const shop: Shop = { ...platform, store, catalog: new Catalog(platform, store) };
    const webhookUrl = `${demoStore ? url : platform.siteUrl}${webhookPath}`;
    mailer = mailerOf(config, demoStore);
    await shop.jobs.serve(jobHandlers(shop, mailer, webhookUrl));
    listener.serve(createApp(shop, demoStore?.router));
    return { shop, url, demoStore, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
