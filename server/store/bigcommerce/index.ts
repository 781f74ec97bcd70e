import type { Clock } from '#server/platform/clock';
import type { Store } from '../store';
import { createCart, deleteCart, mintCartLinks } from './carts';
import { createCertificate, findCertificate } from './certificates';
import { pageAtQuery, postsQuery } from './content-queries';
import { createStorefront } from './graphql-client';
import { encodeLine } from './money-lines';
import {
  readOrder,
  readOrderIdsOfCart,
  readOrdersChangedSince,
  readOrderSummary,
  readProductIdsOfOrder,
} from './orders';
import { allNodes } from './paging';
import { readOffers, readProduct, searchProducts } from './products';
import { readRefunds } from './refunds';
import { RestClient } from './rest-client';
import type { StoreConnection } from './settings';
import { brandsQuery, categoryTreeQuery, navigationQuery, pageIndexQuery } from './site-queries';
import { sanitiseStoreHtml } from './store-html';
import { addSubscriber } from './subscribers';
import { readTaxRates } from './tax';
import { orderInWebhook, repairWebhooks } from './webhooks';

export function createBigCommerceStore(connection: StoreConnection, clock: Clock): Store {
  const storefront = createStorefront(connection, clock);
  const rest = new RestClient(connection, clock);
  const { products, cdnUrl } = connection;
  const carriesMoney = (id: number): boolean =>
    id === products.placeholder.productId || products.giftCardIds.includes(id);
  return {
    traits: {
      giftCardProductIds: products.giftCardIds,
      equipmentCategoryIds: products.equipmentCategoryIds,
      imageSources: [connection.imageSource],
      carriesMoney,
      orderInWebhook,
    },

    categoryTree: (language) => storefront(language, categoryTreeQuery),
    navigation: (language) => storefront(language, navigationQuery),
    async pageIndex(language) {
      const first = await storefront(language, pageIndexQuery);
      const pages = await allNodes(first, (after) => storefront(language, pageIndexQuery, { after }));
      return { pages: pages.filter(({ path }) => path.startsWith('/')), blogPath: first.blogPath };
    },
    async pageAt(language, path) {
      const page = await storefront(language, pageAtQuery, { bare: path, slashed: `${path}/` });
      return page && { ...page, html: sanitiseStoreHtml(page.html, cdnUrl) };
    },
    posts: (language, count, after) =>
      storefront(language, postsQuery, { first: Math.min(count, 50), after }),
    subscribe: (language, email) => addSubscriber(rest, connection.channels[language], email),
    brands: async (language) =>
      allNodes(await storefront(language, brandsQuery), (after) =>
        storefront(language, brandsQuery, { after }),
      ),
    taxRates: () => readTaxRates(rest),
    searchProducts: (language, search, after) => searchProducts(storefront, language, search, after),
    product: (language, productId) => readProduct(storefront, language, productId, cdnUrl),
    offers: (language, refs) => readOffers(storefront, language, refs),

    createCart: (language, lines) =>
      createCart(
        rest,
        connection,
        language,
        lines.map((line) => encodeLine(products, line)),
      ),
    cartLinks: (cartId) => mintCartLinks(rest, cartId),
    deleteCart: (cartId) => deleteCart(rest, cartId),

    order: (orderId) => readOrder(rest, products, orderId),
    orderSummary: (orderId) => readOrderSummary(rest, orderId),
    orderHasMoneyLines: async (orderId) => (await readProductIdsOfOrder(rest, orderId)).some(carriesMoney),
    refunds: (orderId) => readRefunds(rest, orderId),
    orderIdsOfCart: (cartId) => readOrderIdsOfCart(rest, cartId),
    ordersChangedSince: (instant) => readOrdersChangedSince(rest, instant),
    repairWebhooks: (destination, secret) => repairWebhooks(rest, destination, secret),

    certificate: (code) => findCertificate(rest, code),
    createCertificate: (certificate) => createCertificate(rest, certificate),
  };
}
