import { setFlagsFromString } from 'node:v8';
import { paths } from '#shared/paths';
import { boot, type Doro } from '../boot';
import { demoManager, demoOwner } from '../demo-samples/samples';
import { renewSetupLink } from '../features/staff/go-live/first-manager';
import { damagedServer } from '../http/health';
import { listen } from '../http/listen';
import { systemClock } from '../platform/clock';
import type { Config } from '../platform/config/config';
import { findDamage } from '../platform/db/damage';
import { createLog } from '../platform/log';
import { demoStorePath } from '../store-choice';
import { stopSignal } from './stop-signal';

function banner(
  { ctx: { config, siteUrl }, demoStore }: Doro,
  sampleId: string | undefined,
  setupLink: string | undefined,
): string {
  return [
    `${config.siteName} is ready at ${siteUrl}`,
    setupLink && `  Set it up        ${setupLink} (works once, for an hour)`,
    demoStore && '  Store            the demo store; no money moves',
    sampleId && `  Sample registry  ${siteUrl}${paths.registry(sampleId)}`,
    sampleId && `  Demo owner       ${demoOwner.email} / ${demoOwner.password}`,
    sampleId && `  Demo staff       ${demoManager.email} / ${demoManager.password} at ${siteUrl}/staff`,
    sampleId && `  Store's product  ${siteUrl}${demoStorePath}/products/1001`,
    !config.smtpUrl && `  Mail             ${siteUrl}${demoStorePath}/mail`,
  ]
    .filter(Boolean)
    .join('\n');
}

function favourMemoryOverSpeed(): void {
  // Left alone, V8 lets garbage grow to four times what is alive before it collects.
  setFlagsFromString('--heap-growing-percent=20');
  // Under load, Node 24 would let the young generation alone grow to 128 MiB.
  setFlagsFromString('--semi-space-growth-factor=1');
  // The HTTP parser of `fetch` is WebAssembly, and optimising it takes 25 MiB that malloc may never give back.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
}

export async function serve(config: Config): Promise<void> {
  favourMemoryOverSpeed();
  // The log may share the disk that has filled up, and a line that cannot be written must not end the server.
  process.stdout.on('error', () => undefined);
  const log = createLog(config.logLevel);
  const stopped = stopSignal();
  if (!config.rateLimits) log.warn('Rate limits are off');
  for (const name of config.lostColors)
    log.warn(`${name} is empty. In a .env file, write the colour without its #`);
  if (!config.backups.areScheduled) log.warn('Hourly backups are off');

  const damage = await findDamage(config, log);
  if (damage) {
    console.error(damage);
    const listener = await listen(config.host, config.port);
    listener.serve(damagedServer);
    await stopped;
    process.exitCode = 1;
    return listener.close();
  }

  const doro = await boot(config, systemClock, log);
  doro.ctx.jobs.start();
  doro.diskWatch.start();
  const sampleId =
    doro.demoStore && config.demoSamples
      ? await (
          await import('../demo-samples/seed')
        )
          .seedSamples(doro)
          .catch(
            (error: unknown) => void log.error({ err: error }, 'The sample registries could not all be made'),
          )
      : undefined;
  console.log(banner(doro, sampleId, await renewSetupLink(doro.ctx)));

  await stopped;
  await doro.stop();
}
