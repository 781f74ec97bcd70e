import { webhookPath } from '../features/checkout/orders/routes';
import { OperatorError } from '../platform/problem';
import { checkStore } from '../store/bigcommerce/checks';
import { setUpStore } from '../store/bigcommerce/setup';
import type { Command } from './command';
import { stopSignal } from './stop-signal';
import { withConnection, withDemoStore } from './store-access';

const asSettings = (settings: Record<string, string | number | undefined>): string =>
  Object.entries(settings)
    .map(([name, value]) => `${name}=${value}`)
    .join('\n');

export const storeCommands: Command[] = [
  {
    usage: 'store:setup',
    about: 'Create the two products that carry money, and print their settings',
    needsNoData: true,
    async run({ config: { liveStore }, clock }) {
      if (!liveStore)
        throw new OperatorError(
          'The demo store has these products. For a real one, give the BIGCOMMERCE_… settings.',
        );
      const { placeholder, giftCardIds } = await setUpStore(liveStore, clock);
      return asSettings({
        BIGCOMMERCE_PLACEHOLDER_PRODUCT_ID: placeholder.productId,
        BIGCOMMERCE_PLACEHOLDER_PRODUCT_OPTION_ID: placeholder.productOptionId,
        BIGCOMMERCE_PLACEHOLDER_VARIANT_OPTION_ID: placeholder.variantOptionId,
        BIGCOMMERCE_GIFT_CARD_PRODUCT_IDS: giftCardIds.join(','),
      });
    },
  },
  {
    usage: 'store:check',
    about: "Try the store's tokens, scopes, channels, products and webhooks, without paying",
    needsNoData: true,
    async run(platform) {
      const { config, clock, siteUrl } = platform;
      const webhookUrl = config.liveStore && `${siteUrl}${webhookPath}`;
      const findings = await withConnection(platform, (connection) =>
        checkStore(connection, { clock, products: config.storeProducts, webhookUrl }),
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
      withDemoStore(platform, platform.config.port, async (connection) => {
        const stopped = stopSignal();
        console.log(
          asSettings({
            BIGCOMMERCE_STORE_HASH: connection.hash,
            BIGCOMMERCE_ACCESS_TOKEN: connection.accessToken,
            BIGCOMMERCE_STOREFRONT_TOKEN: connection.storefrontToken,
            BIGCOMMERCE_API_URL: connection.apiUrl,
            BIGCOMMERCE_GRAPHQL_URL: connection.graphqlUrl,
            BIGCOMMERCE_CHANNEL_EL: connection.channels.el,
          }),
        );
        await stopped;
        return 'Stopped.';
      }),
  },
];
