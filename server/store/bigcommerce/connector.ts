import { digest } from '#server/platform/ids';
import type { StoreChoice, StoreConnector } from '../adapter';
import { checkAccess, readChannels } from './access';
import { checkStore } from './checks';
import { createBigCommerceStore } from './index';
import { installPageScripts } from './page-scripts';
import { RestClient } from './rest-client';
import { demoConnection, liveConnection, type StoreConnection, type StoreSettings } from './settings';
import { setUpStore } from './setup';

function connectorOf(kind: string, connection: StoreConnection): StoreConnector {
  return {
    name: `${kind} store ${connection.hash}`,
    fingerprint: digest(JSON.stringify(connection)),
    checkAccess: (clock) => checkAccess(new RestClient(connection, clock)),
    channels: (clock) => readChannels(new RestClient(connection, clock)),
    open: (clock) => createBigCommerceStore(connection, clock),
    check: (clock, site) => checkStore(connection, clock, site),
    installPageScripts: (clock, siteUrl) =>
      installPageScripts({ rest: new RestClient(connection, clock), connection, siteUrl }),
    async setUp(clock) {
      const { placeholder, giftCardIds } = await setUpStore(connection, clock);
      return {
        BIGCOMMERCE_PLACEHOLDER_PRODUCT_ID: placeholder.productId,
        BIGCOMMERCE_PLACEHOLDER_PRODUCT_OPTION_ID: placeholder.productOptionId,
        BIGCOMMERCE_PLACEHOLDER_VARIANT_OPTION_ID: placeholder.variantOptionId,
        BIGCOMMERCE_GIFT_CARD_PRODUCT_IDS: giftCardIds.join(','),
      };
    },
  };
}

export function chooseStore(settings: StoreSettings, isLive: boolean): StoreChoice {
  return {
    live: isLive ? connectorOf('BigCommerce', liveConnection(settings)) : null,
    demo(access) {
      const connection = demoConnection(settings, access);
      return {
        ...connectorOf('demo', connection),
        settings: {
          BIGCOMMERCE_STORE_HASH: connection.hash,
          BIGCOMMERCE_ACCESS_TOKEN: connection.accessToken,
          BIGCOMMERCE_STOREFRONT_TOKEN: connection.storefrontToken,
          BIGCOMMERCE_API_URL: connection.apiUrl,
          BIGCOMMERCE_GRAPHQL_URL: connection.graphqlUrl,
          BIGCOMMERCE_CHANNEL_EL: connection.channels.el,
        },
      };
    },
  };
}
