import { z } from 'zod';
import type { Product } from '#shared/contracts/catalog';
import { defaultLanguage, type Language, languages } from '#shared/languages';
import { formatCents } from '#shared/money';
import { type Clock, day, timestamp } from '#server/platform/clock';
import { trialAddress } from '#server/platform/config/trial-address';
import type { NamedFinding, SiteAddresses } from '../adapter';
import { StoreQuotaError, StoreRefusedError } from '../errors';
import type { StoreCart, StoreCartLine } from '../store';
import { checkAccess } from './access';
import { type Check, insist, type Subject, Untestable, Warning } from './check-parts';
import { createBigCommerceStore } from './index';
import { panelChecks } from './panel-checks';
import { decimalCents, inData } from './reply-parts';
import { RestClient } from './rest-client';
import { scopeChecks } from './scope-checks';
import type { StoreConnection, StoreProducts } from './settings';
import { setupChecks } from './setup-checks';
import { scopesWithoutHook } from './webhooks';

async function withCart<T>(
  { store }: Subject,
  language: Language,
  lines: StoreCartLine[],
  use: (cart: StoreCart) => Promise<T>,
): Promise<T> {
  const cart = await store.createCart(language, lines);
  try {
    return await use(cart);
  } finally {
    await store.deleteCart(cart.id);
  }
}

function contribution(productId: number, amountCents: number): StoreCartLine {
  return { kind: 'contribution', productId, variantId: null, ordinal: 1, amountCents, name: 'Store check' };
}

function giftCard({ giftCardIds: [productId = 0] }: StoreProducts, amountCents: number): StoreCartLine {
  return { kind: 'giftCard', productId, variantId: null, options: [], amountCents, name: 'Store check' };
}

async function someProduct({ store }: Subject): Promise<{ product: Product; categoryIds: number[] }> {
  const categoryIds = (await store.categoryTree(defaultLanguage)).map(({ id }) => id);
  const { products } = await store.searchProducts(
    defaultLanguage,
    { categoryIds, sort: 'best-selling' },
    null,
  );
  const product = products.find((each) => each.inStock && each.type === 'Physical' && !each.requiresOptions);
  if (!product) throw new Untestable('no best seller is physical, in stock and free of options');
  return { product, categoryIds };
}

const channelChecks = (language: Language): Check[] => [
  [
    { topic: 'channel', name: `Storefront token and channel (${language})`, subject: language },
    async ({ store }) => {
      const [tree, { pages }] = await Promise.all([store.categoryTree(language), store.pageIndex(language)]);
      insist(tree.length > 0, 'the channel has no categories');
      return `${tree.length} top categories, ${pages.length} pages`;
    },
  ],
  [
    { topic: 'moneyProducts', name: `Products that carry money (${language})`, subject: language },
    async ({ store, products: { placeholder, giftCardIds } }) => {
      for (const id of [placeholder.productId, ...giftCardIds])
        insist(await store.product(language, id), `the channel has no product ${id}; set the store up`);
      const options = (await store.product(language, placeholder.productId))?.options ?? [];
      for (const id of [placeholder.productOptionId, placeholder.variantOptionId])
        insist(
          options.some((option) => option.id === id && option.type === 'text'),
          `the placeholder has no text option ${id}`,
        );
      return 'found, with page sizes of 50 options and 250 variants';
    },
  ],
  [
    { topic: 'moneyTax', name: `Exact amounts (${language})`, subject: language },
    (subject) => {
      const { products, rest, store } = subject;
      const lines = [contribution(1, 1001), contribution(2, 1250), giftCard(products, 3333)];
      return withCart(subject, language, lines, async ({ id }) => {
        const cart = await rest.request(
          { method: 'GET', path: `/v3/carts/${id}` },
          inData(z.object({ cart_amount: decimalCents })),
        );
        const asked = formatCents(cart.cart_amount, 'en');
        insist(
          cart.cart_amount === 5584,
          `gifts of €55.84 cost ${asked}; give both products a tax class without tax`,
        );
        insist(await store.cartLinks(id), 'the cart gave no second link');
        await store.markCart(id, 'store check');
        const [line] = (await store.cartLines(id)) ?? [];
        if (line) await store.setCartQuantity(id, line, 2);
        const changed = (await store.cartLines(id))?.find((each) => each.id === line?.id);
        insist(
          changed?.quantity === 2 && changed.unitCents === line?.unitCents,
          'a line of money did not keep its amount when its quantity was changed',
        );
        return 'three money gifts stay three lines, with no tax added; the cart takes a mark and a change';
      });
    },
  ],
];

const checks: Check[] = [
  ...scopeChecks,
  ...languages.flatMap(channelChecks),
  ...setupChecks,
  ...panelChecks,
  [
    { topic: 'storeData', name: 'Lines that differ only in price' },
    async (subject) => {
      const lines = [1000, 2000].map((cents) => contribution(1, cents));
      await withCart(subject, defaultLanguage, lines.slice(0, 1), () => Promise.resolve());
      return withCart(subject, defaultLanguage, lines, () => Promise.resolve('kept apart')).catch(
        (error: unknown) => {
          if (error instanceof StoreRefusedError)
            return 'merged, which the site avoids by never sending such lines';
          throw error;
        },
      );
    },
  ],
  [
    { topic: 'delivery', name: 'A delivery address' },
    async (subject) => {
      const { product } = await someProduct(subject);
      const shipTo = {
        ...trialAddress,
        firstName: 'Store',
        lastName: 'Check',
        company: null,
        email: 'check@example.com',
      };
      const line: StoreCartLine = {
        kind: 'product',
        productId: product.id,
        variantId: null,
        quantity: 1,
        options: [],
        shipTo,
      };
      const isRefused = await withCart(subject, defaultLanguage, [line], (cart) =>
        Promise.resolve(cart.addressRefused),
      );
      insist(!isRefused, 'an address in Athens was refused');
      return 'an address in Athens is accepted';
    },
  ],
  [
    { topic: 'storeData', name: 'Price filter' },
    async (subject) => {
      const { product, categoryIds } = await someProduct(subject);
      const range = { minPriceCents: product.priceCents, maxPriceCents: product.priceCents };
      const found = await subject.store.searchProducts(
        defaultLanguage,
        { categoryIds, sort: 'best-selling', ...range },
        null,
      );
      return `compares prices ${found.products.some(({ id }) => id === product.id) ? 'with' : 'without'} tax; either works`;
    },
  ],
  [
    { topic: 'storeData', name: 'Tax settings' },
    async ({ store }) => {
      const { defaultRate, hasNetPrices } = await store.taxRates();
      return `the default rate is ${defaultRate / 100}%, and prices are entered ${hasNetPrices ? 'without' : 'with'} tax; either works`;
    },
  ],
  [
    { topic: 'storeData', name: 'Reading an order' },
    async ({ store, clock }) => {
      const latest = (await store.ordersChangedSince(timestamp(clock, -7 * day))).at(-1);
      if (!latest)
        throw new Untestable('orders can be listed 50 at a time, but none changed this week to read');
      await Promise.all([
        store.order(latest.id),
        store.refunds(latest.id),
        store.shipments(latest.id),
        store.exchanges(latest.id),
      ]);
      const isInclusive = (await store.ordersChangedSince(latest.modifiedAt)).some(
        ({ id }) => id === latest.id,
      );
      return `order ${latest.id} and its refunds, shipments and metafields read; the date bound is ${isInclusive ? 'inclusive' : 'exclusive'}; either works`;
    },
  ],
  [
    { topic: 'storeData', name: 'Gift certificates and coupons' },
    async ({ store }) => {
      insist((await store.certificate('STORE-CHECK-NO-SUCH')) === null, 'a made-up code was found');
      insist((await store.coupon('STORE-CHECK-NO-SUCH')) === null, 'a made-up coupon was found');
      return 'gift certificates and coupons can be looked up';
    },
  ],
  [
    { topic: 'webhooks', name: 'Webhooks' },
    async ({ rest, webhookUrl }) => {
      if (!webhookUrl) throw new Untestable("the demo store's follow the server's port");
      const missing = await scopesWithoutHook(rest, webhookUrl);
      insist(
        missing.length === 0,
        `none is active for ${missing.join(', ')}; the server registers them when it starts`,
      );
      return `active, to ${webhookUrl}`;
    },
  ],
];

function outcomeOf(error: unknown): NamedFinding['outcome'] {
  if (error instanceof Warning) return 'warning';
  return error instanceof Untestable || error instanceof StoreQuotaError ? 'untested' : 'failed';
}

/** Makes and deletes a few carts. It pays for nothing and issues nothing. */
export async function checkStore(
  connection: StoreConnection,
  clock: Clock,
  site: SiteAddresses,
): Promise<NamedFinding[]> {
  const subject = {
    ...site,
    connection,
    clock,
    products: connection.products,
    store: createBigCommerceStore(connection, clock),
    rest: new RestClient(connection, clock),
  };
  const access = await checkAccess(subject.rest);
  const findings = [access];
  // Every other check would fail for that one reason.
  for (const [about, run] of access.outcome === 'ok' ? checks : []) {
    try {
      findings.push({ ...about, outcome: 'ok', detail: await run(subject) });
    } catch (error) {
      findings.push({
        ...about,
        outcome: outcomeOf(error),
        detail: (error as Error).message,
      });
    }
  }
  return findings;
}
