import { createApp } from './app';
import type { AppContext } from './app-context';
import type { DemoStore } from './demo-store/index';
import { flagMissingShopAddress } from './features/checkout/availability';
import { noticeGap } from './features/checkout/orders/gap';
import { orderPollStart } from './features/checkout/orders/poll';
import { webhookPath } from './features/checkout/orders/routes';
import { registerCreditGauge } from './features/gift-money/metrics';
import { upgradePlaces } from './features/receiving/upgrade';
import { reindexIfOutdated } from './features/search/indexing';
import { closeIfNew } from './features/staff/go-live/opening';
import { offerRestoreMail } from './features/staff/management/restore-notice';
import { listen } from './http/listen';
import { createRateLimits } from './http/rate-limits';
import { jobHandlers } from './job-handlers';
import { DiskWatch } from './platform/alerts/disk-watch';
import type { Clock } from './platform/clock';
import type { Config } from './platform/config/config';
import { markAsUsed } from './platform/db/damage';
import type { Log } from './platform/log';
import type { Mailer } from './platform/mail/mailer';
import { pauseNotice, settlePause } from './platform/pause';
import { openPlatform, type Platform } from './platform/platform';
import { demoConnector, openAppContext, openDemoStore, openStore } from './store-choice';
import type { StoreConnector } from './store/adapter';

export interface Doro {
  ctx: AppContext;
  /** Where this process reaches itself. */
  url: string;
  demoStore: DemoStore | undefined;
  diskWatch: DiskWatch;
  stop(): Promise<void>;
}

async function mailerOf(config: Config, demoStore: DemoStore | undefined): Promise<Mailer> {
  if (config.smtpUrl) return (await import('./platform/mail/smtp')).createSmtpMailer(config.smtpUrl, config);
  return { send: (mail) => Promise.resolve(demoStore?.keepMail(mail)) };
}

/** Puts the parts together and serves. Jobs and the watch on the disk run once the caller starts them. */
export async function boot(config: Config, clock: Clock, log: Log): Promise<Doro> {
  // The port comes first, because the demo store's address depends on it.
  const listener = await listen(config.host, config.port);
  const { url } = listener;
  let platform: Platform | undefined;
  let demoStore: DemoStore | undefined;
  let mailer: Mailer | undefined;
  let diskWatch: DiskWatch | undefined;
  const stop = async (): Promise<void> => {
    // Jobs go first: with the demo store, they need this very server to finish.
    await platform?.jobs.stop();
    await diskWatch?.stop();
    await platform?.workers.backups.close();
    await listener.close();
    await platform?.workers.uploads.close();
    await platform?.workers.reports.close();
    mailer?.close?.();
    await demoStore?.close();
    await platform?.settings.stop();
    await platform?.heartbeat.stop();
    await platform?.db.destroy();
  };

  try {
    platform = await openPlatform(config, config.publicUrl ?? url, clock, log);
    if (!config.store.live) demoStore = await openDemoStore(platform);
    const opened = platform;
    const connectorNow = (): StoreConnector =>
      demoStore ? demoConnector(opened, demoStore, url) : (config.store.live as StoreConnector);
    const obstacle = (): Promise<string | null> => pauseNotice(opened.db);
    const ctx = await openAppContext(platform, connectorNow(), obstacle);
    await closeIfNew(platform);
    await settlePause(platform);
    markAsUsed(config, log);
    await orderPollStart(platform);
    await noticeGap(platform);
    await offerRestoreMail(platform);
    await flagMissingShopAddress(platform);
    await upgradePlaces(platform);
    await reindexIfOutdated(platform);
    registerCreditGauge(platform);

    const webhookUrl = `${demoStore ? url : platform.siteUrl}${webhookPath}`;
    mailer = await mailerOf(config, demoStore);
    diskWatch = new DiskWatch(platform, mailer);
    await ctx.jobs.serve(jobHandlers(ctx, mailer, webhookUrl));
    const parts = { demoStore, mailer, limits: createRateLimits(ctx) };
    listener.serve(createApp(ctx, parts));
    ctx.settings.watch(log, () => {
      const connector = connectorNow();
      if (connector.fingerprint !== ctx.connector.fingerprint)
        Object.assign(ctx, openStore(opened, connector, obstacle));
      // A new app has no header, page or menu that was worked out under the old settings.
      listener.serve(createApp(ctx, parts));
    });
    // The demo store has its products already; this is the rest of what `store:setup` does.
    if (demoStore)
      for (const failure of await ctx.connector.installPageScripts(clock, platform.siteUrl))
        log.warn(failure);
    return { ctx, url, demoStore, diskWatch, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
