import { createApp } from './app';
import type { DemoStore } from './demo-store/index';
import type { Shop } from './features/catalog/catalog';
import { orderPollStart } from './features/checkout/orders/poll';
import { webhookPath } from './features/checkout/orders/routes';
import { listen } from './http/listen';
import { jobHandlers } from './job-handlers';
import type { Clock } from './platform/clock';
import type { Config } from './platform/config';
import type { Log } from './platform/log';
import type { Mailer } from './platform/mail/mailer';
import { openPlatform, type Platform } from './platform/platform';
import { connectionTo, openDemoStore, openShop } from './store-choice';

export interface Doro {
  shop: Shop;
  /** Where this process reaches itself. */
  url: string;
  demoStore: DemoStore | undefined;
  stop(): Promise<void>;
}

async function mailerOf(
  { smtpUrl, siteName, mailFrom }: Config,
  demoStore: DemoStore | undefined,
): Promise<Mailer> {
  if (smtpUrl)
    return (await import('./platform/mail/smtp')).createSmtpMailer(smtpUrl, {
      name: siteName,
      address: mailFrom,
    });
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
    const shop = await openShop(platform, connection);
    await orderPollStart(platform);

    const webhookUrl = `${demoStore ? url : platform.siteUrl}${webhookPath}`;
    mailer = await mailerOf(config, demoStore);
    await shop.jobs.serve(jobHandlers(shop, mailer, webhookUrl));
    listener.serve(createApp(shop, demoStore?.router));
    return { shop, url, demoStore, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
