import type { Clock } from '#server/platform/clock';
import type { Store } from '../store';
import { readCartLines, setCartQuantity } from './cart-edits';
import { createCart, deleteCart, mintCartLinks } from './carts';
import {
  applyCertificate,
  createCertificate,
  findCertificate,
  readCertificateBalances,
} from './certificates';
import { pageAtQuery, postsQuery } from './content-queries';
import { applyCoupon, findCoupon, saveCoupon } from './coupons';
import { closeOrder, readExchanges, recordExchanges } from './exchanges';
import { createStorefront } from './graphql-client';
import { markCart, markOrder, readMark } from './marks';
import { encodeLine } from './money-lines';
import {
  createOrderReader,
  readOrderIdsOfReference,
  readOrdersChangedSince,
  readOrdersOfCart,
} from './orders';
import { allNodes } from './paging';
import { cancelOrder, createPaidOrder } from './paid-orders';
import { skuQuery } from './product-queries';
import { readOffers, readProduct, readSummaries, searchProducts } from './products';
import { readRefunds, readRefundsSince } from './refunds';
import { RestClient } from './rest-client';
import { restock } from './restock';
import type { StoreConnection } from './settings';
import { readShipments, recordShipment } from './shipments';
import { brandsQuery, categoryTreeQuery, navigationQuery, pageIndexQuery } from './site-queries';
import { sanitiseStoreHtml } from './store-html';
import { StorefrontToken } from './storefront-token';
import { addSubscriber, removeSubscriber } from './subscribers';
import { readTaxRates } from './tax';
import { cartEditInWebhook, orderInWebhook, repairWebhooks } from './webhooks';

export function createBigCommerceStore(connection: StoreConnection, clock: Clock): Store {
  const rest = new RestClient(connection, clock);
  const storefront = createStorefront(connection, clock, new StorefrontToken(connection, clock, rest));
  const { products, cdnUrl } = connection;
  const carriesMoney = (id: number): boolean =>
    id === products.placeholder.productId || products.giftCardIds.includes(id);
  return {
    traits: {
      giftCardProductIds: products.giftCardIds,
      equipmentCategoryIds: products.equipmentCategoryIds,
      imageSources: connection.imageSources,
      checkoutSource: connection.checkoutSource,
      carriesMoney,
      orderInWebhook,
      cartEditInWebhook,
    },
    quota: rest.retrier.quota,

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
    unsubscribe: (email) => removeSubscriber(rest, email),
    brands: async (language) =>
      allNodes(await storefront(language, brandsQuery), (after) =>
        storefront(language, brandsQuery, { after }),
      ),
    taxRates: () => readTaxRates(rest),
    searchProducts: (language, search, after) => searchProducts(storefront, language, search, after),
    product: (language, productId) => readProduct(storefront, language, productId, cdnUrl),
    productSummaries: (language, productIds) => readSummaries(storefront, language, productIds),
    productIdOfSku: (language, sku) => storefront(language, skuQuery, { sku }),
    offers: (language, refs) => readOffers(storefront, language, refs),

    createCart: (language, lines) =>
      createCart(
        rest,
        connection,
        language,
        lines.map((line) => encodeLine(products, line)),
      ),
    markCart: (cartId, mark) => markCart(rest, cartId, mark),
    cartLines: (cartId) => readCartLines(rest, products, cartId),
    setCartQuantity: (cartId, ...change) => setCartQuantity(rest, products, cartId, change),
    cartLinks: (cartId) => mintCartLinks(rest, cartId),
    deleteCart: (cartId) => deleteCart(rest, cartId),
    applyCoupon: (cartId, code) => applyCoupon(rest, cartId, code),
    applyCertificate: (language, cartId, code) => applyCertificate(storefront, language, cartId, code),

    order: createOrderReader(rest, products),
    markOrder: (orderId, mark) => markOrder(rest, orderId, mark),
    markOf: (order) => readMark(rest, order),
    refunds: (orderId) => readRefunds(rest, orderId),
    refundsSince: (instant) => readRefundsSince(rest, instant),
    ordersOfCart: (cartId) => readOrdersOfCart(rest, products, cartId),
    orderIdsOfReference: (reference) => readOrderIdsOfReference(rest, reference),
    createPaidOrder: (language, order) => createPaidOrder(rest, connection, language, order),
    ordersChangedSince: (instant, enough) => readOrdersChangedSince(rest, products, instant, enough),
    repairWebhooks: (destination, secret) => repairWebhooks(rest, destination, secret),

    shipments: (orderId) => readShipments(rest, orderId),
    recordShipment: (orderId, shipment) => recordShipment(rest, orderId, shipment),
    exchanges: (orderId) => readExchanges(rest, orderId),
    recordExchanges: (orderId, unitsByLine, note) => recordExchanges(rest, orderId, unitsByLine, note),
    closeOrder: (orderId) => closeOrder(rest, orderId),
    cancelOrder: (orderId) => cancelOrder(rest, orderId),
    restock: (orderId, lines, log) => restock(rest, orderId, lines, log),

    coupon: (code) => findCoupon(rest, code),
    saveCoupon: (coupon) => saveCoupon(rest, coupon),
    certificate: (code) => findCertificate(rest, code),
    certificateBalances: (page) => readCertificateBalances(rest, page),
    createCertificate: (certificate) => createCertificate(rest, certificate),
  };
}
