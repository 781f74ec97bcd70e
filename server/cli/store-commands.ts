import { addressesOf } from '../features/staff/go-live/store-setup';
import { OperatorError } from '../platform/problem';
import { storeSettingPrefix } from '../store/active-adapter';
import type { Command } from './command';
import { stopSignal } from './stop-signal';
import { requireUnpaused, withConnector, withDemoStore } from './store-access';

const asSettings = (settings: Record<string, string | number | undefined>): string =>
  Object.entries(settings)
    .map(([name, value]) => `${name}=${value}`)
    .join('\n');

export const storeCommands: Command[] = [
  {
    usage: 'store:setup',
    about:
      'Create the two products that carry money, print their settings, and install the button and the link back',
    needsNoData: true,
    async run(platform) {
      const { live } = platform.config.store;
      if (!live)
        throw new OperatorError(
          `The demo store has these products. For a real one, give the ${storeSettingPrefix}… settings.`,
        );
      await requireUnpaused(platform);
      const settings = asSettings(await live.setUp(platform.clock, addressesOf(platform)));
      const failures = await live.installPageScripts(platform.clock, platform.siteUrl);
      // The products stand without the scripts, so their settings are still printed, and the rest is comments.
      return [settings, ...failures.map((failure) => `# ${failure}`)].join('\n');
    },
  },
  {
    usage: 'store:check',
    about: "Try the store's tokens, scopes, channels, products and webhooks, without paying",
    needsNoData: true,
    async run(platform) {
      await requireUnpaused(platform);
      const findings = await withConnector(platform, (connector) =>
        connector.check(platform.clock, addressesOf(platform)),
      );
      const report = [
        ...findings.map(({ name, outcome, detail }) => `${outcome.padEnd(10)}${name}: ${detail}`),
        'Only a paid order shows the rest: the hosted checkout, webhook delivery, refunds and issuing a certificate.',
      ].join('\n');
      if (findings.some(({ outcome }) => outcome === 'failed')) throw new OperatorError(report);
      return report;
    },
  },
  {
    usage: 'demo-store',
    about: 'Serve only the demo store, on PORT, and print the settings that reach it',
    needsNoData: true,
    run: (platform) =>
      withDemoStore(platform, platform.config.port, async ({ settings }) => {
        const stopped = stopSignal();
        console.log(asSettings(settings));
        await stopped;
        return 'Stopped.';
      }),
  },
];
