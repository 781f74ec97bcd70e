import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { buildSchema, getVariableValues, parse as parseQuery, validate } from 'graphql';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { loadConfig } from '#server/platform/config/config';
import { applyCertificateMutation } from '#server/store/bigcommerce/certificates';
import * as contentQueries from '#server/store/bigcommerce/content-queries';
import * as productQueries from '#server/store/bigcommerce/product-queries';
import * as siteQueries from '#server/store/bigcommerce/site-queries';
import { asRealStore } from '../support/real-store';
import { hours, sharedSite } from '../support/site';
import { allProducts, bodyOf, goods, homeAddress, openList, refund } from '../support/steps';

const folder = process.env.BIGCOMMERCE_CONTRACTS_DIR;
const captures = folder && join(folder, '../captures');
const queries = Object.values({
  ...contentQueries,
  ...productQueries,
  ...siteQueries,
  applyCertificateMutation,
});

const restFiles = {
  v2: ['orders.v2.oas2', 'marketing.v2', 'tax_classes.v2'],
  v3: [
    'carts.v3',
    'checkouts.v3',
    'orders.v3',
    'webhooks.v3',
    'tax_rates_zones.v3',
    'tax_settings.v3',
    'subscribers.v3',
    'scripts.v3',
    'product-modifiers_catalog.v3',
  ],
};

/** The folder has no file for these. */
const withoutContract =
  /\/catalog\/products(\/channel-assignments|\/\d+)?$|\/v3\/(inventory|settings|abandoned-carts|storefront)\//;

/** Ajv reads neither OpenAPI's `nullable` without a type nor examples that look like schemas. */
const withoutAnnotations = (document) =>
  JSON.parse(
    JSON.stringify(document, (key, value) =>
      ['example', 'examples', 'x-examples', 'nullable'].includes(key) ? undefined : value,
    ),
  );

function publishedOperations() {
  return Object.entries(restFiles).flatMap(([version, names]) =>
    names.flatMap((name) => {
      const document = withoutAnnotations(parseYaml(readFileSync(join(folder, `${name}.yml`), 'utf8')));
      const resolve = (node) =>
        node?.$ref
          ? resolve(
              node.$ref
                .split('/')
                .slice(1)
                .reduce((at, key) => at[key], document),
            )
          : node;
      return Object.entries(document.paths).flatMap(([path, item]) =>
        ['get', 'post', 'put', 'delete']
          .filter((method) => item[method])
          .map((method) => ({
            name: `${method.toUpperCase()} /${version}${path}`,
            pattern: new RegExp(
              `^${method.toUpperCase()} /${version}${path.replace(/\{\w+\}/g, '[\\w-]+')}$`,
            ),
            query: [...(item.parameters ?? []), ...(item[method].parameters ?? [])]
              .map(resolve)
              .filter((each) => each.in === 'query'),
            body: resolve(item[method].requestBody)?.content['application/json']?.schema,
            components: document.components,
            resolve,
          })),
      );
    }),
  );
}

/** The published schemas allow any property, so a misspelt one has to be looked for. */
function unknownProperties(value, schemas, resolve, path = '') {
  const expand = (schema) => {
    const node = resolve(schema);
    return node
      ? [node, ...[node.allOf, node.oneOf, node.anyOf].flatMap((list) => (list ?? []).flatMap(expand))]
      : [];
  };
  const all = schemas.flatMap(expand);
  if (Array.isArray(value))
    return value.flatMap((each) =>
      unknownProperties(
        each,
        all.map(({ items }) => items),
        resolve,
        path,
      ),
    );
  if (typeof value !== 'object' || value === null || all.some((schema) => schema.additionalProperties))
    return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const declared = all.flatMap(({ properties }) => properties?.[key] ?? []);
    return declared.length > 0 ? unknownProperties(inner, declared, resolve, `${path}${key}.`) : [path + key];
  });
}

async function useFulfilmentCalls(store) {
  const shipTo = { ...homeAddress, firstName: 'A', lastName: 'B', company: null, email: 'a@example.com' };
  const pan = { kind: 'product', productId: goods.pan50, variantId: null, options: [], quantity: 3, shipTo };
  const money = {
    kind: 'contribution',
    productId: goods.sofa,
    variantId: null,
    ordinal: 1,
    amountCents: 500,
    name: 'Sofa',
  };
  const orderId = await store.createPaidOrder('el', {
    reference: 'sale',
    giverName: 'A B',
    message: '',
    staffNotes: '',
    lines: [{ ...pan, quoted: { priceCents: 5000, netPriceCents: 4032 } }, money],
    shop: { address: homeAddress, email: 'shop@example.com' },
    isTakenAway: false,
  });
  await store.orderIdsOfReference('sale');
  await Promise.all([store.order(orderId - 1), store.order(orderId)]);
  const lineId = (await store.order(orderId)).lines[0].id;
  await store.recordShipment(orderId, {
    deliveryId: 'one',
    lines: [{ lineId, quantity: 1 }],
    carrier: 'ACS',
    trackingNumber: '1',
  });
  const coupon = {
    code: 'ONE',
    name: 'One',
    amountCents: 100,
    minPurchaseCents: 0,
    productIds: [goods.pan50],
    expiresAt: '2037-01-01T00:00:00.000Z',
  };
  for (const units of [1, 2]) {
    await store.recordExchanges(orderId, { [lineId]: units }, 'Exchanged');
    await store.saveCoupon(coupon);
  }
  await store.closeOrder(orderId);
  const cart = await store.createCart('el', [pan]);
  await store.applyCoupon(cart.id, coupon.code);
  await store.applyCertificate('el', cart.id, 'NO-SUCH');
  await store.unsubscribe('reader@example.com');
}

describe.skipIf(!folder)("against BigCommerce's published contracts", () => {
  const site = sharedSite();
  let calls;
  let schema;

  beforeAll(async () => {
    schema = buildSchema(readFileSync(join(folder, 'schema.graphql'), 'utf8'));
    const list = await openList(site, { delivery: 'hold' });
    await Promise.all(
      ['/navigation', '/tax-rates', '/menu', '/posts', '/pages?path=/faq'].map((path) =>
        site.anonymous.get(path),
      ),
    );
    await site.doro.ctx.store.subscribe('el', 'reader@example.com');
    await allProducts(site, 'sort=brand-asc&search=set&minPriceCents=1000&maxPriceCents=9000');
    for (const sort of ['newest', 'featured', 'best-selling', 'price-asc', 'price-desc', ''])
      await allProducts(site, `sort=${sort}&search=set`);
    const pan = await list.add({ productId: goods.pan50, quantity: 2 });
    const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
    const orderId = await list.buy([{ itemId: pan.id }, { itemId: sofa.id, amountCents: 1999 }]);
    await list.collect(sofa);
    await useFulfilmentCalls(site.doro.ctx.store);
    await refund(site, orderId, { amountCents: 100 });
    await site.anonymous.post(`/checkouts/${bodyOf(await list.checkout([{ itemId: pan.id }])).id}/resume`);
    await site.control('put', '/hooks', { active: false });
    await site.advance(3 * hours);
    const { live } = loadConfig(asRealStore(site)).store;
    const addresses = { siteUrl: site.url, webhookUrl: null };
    await live.setUp(site.doro.ctx.clock, addresses);
    for (const siteUrl of ['https://moved.example.com', site.url])
      expect(await live.installPageScripts(site.doro.ctx.clock, siteUrl)).toEqual([]);
    await live.check(site.doro.ctx.clock, addresses);
    calls = await site.storeCalls();
  });

  test.each(queries)('the $name document is valid', ({ document }) => {
    expect(validate(schema, parseQuery(document))).toEqual([]);
  });

  test('the variables of every GraphQL request are valid', () => {
    const requests = calls.filter(({ path }) => path.endsWith('/graphql'));
    expect(requests.length).toBeGreaterThan(10);
    for (const { body } of requests) {
      const [{ variableDefinitions }] = parseQuery(body.query).definitions;
      expect(getVariableValues(schema, variableDefinitions, body.variables ?? {}).errors).toBeUndefined();
    }
  });

  test('every REST request is a published operation, with its parameters and body', () => {
    const published = publishedOperations();
    const ajv = new Ajv({ strict: false, validateFormats: false, allErrors: true, unicodeRegExp: false });
    const used = new Set();
    for (const { method, path, query, body } of calls.filter((call) => call.path.startsWith('/stores/'))) {
      const request = `${method} ${path.replace(/^\/stores\/\w+/, '')}`;
      if (withoutContract.test(path)) continue;
      const operation = published.find(({ pattern }) => pattern.test(request));
      expect(operation, request).toBeDefined();
      used.add(operation.name);
      expect(
        operation.query.map(({ name }) => name),
        request,
      ).toEqual(expect.arrayContaining(Object.keys(query)));
      if (!operation.body) continue;

      expect(unknownProperties(body, [operation.body], operation.resolve), request).toEqual([]);
      const validateBody = ajv.compile({ ...operation.body, components: operation.components });
      // The file types `option_value` as an integer, although its own examples send text.
      const asPublished = JSON.parse(
        JSON.stringify(body, (key, value) => (key === 'option_value' ? 1 : value)),
      );
      // A line with options fits both of the forms between which the published schema wants a choice.
      const errors = validateBody(asPublished) ? [] : validateBody.errors;
      expect(
        errors.filter(({ params }) => !params.passingSchemas),
        request,
      ).toEqual([]);
    }
    expect(used.size, [...used].join('\n')).toBe(42);
  });
});

describe.skipIf(!captures || !existsSync(captures))('against replies captured from a live store', () => {
  const captured = (name) => JSON.parse(readFileSync(join(captures, `${name}.json`), 'utf8')).response.data;
  const nodes = (connection) => connection.edges.map(({ node }) => node);

  test('the category tree', () => {
    const tree = siteQueries.categoryTreeQuery.reply.parse(captured('category-tree'));
    expect(tree.at(-1)).toMatchObject({
      id: 41,
      children: [{ id: 43, path: '/collections/tops/henleys/', children: [] }],
    });
  });

  test('a product, its options and its variants', () => {
    const { product } = captured('product-by-id').site;
    const { variants } = captured('product-variants-and-options').site.product;
    const read = productQueries.productQuery.reply.parse({ site: { product: { ...product, variants } } });
    expect(read).toMatchObject({
      brand: null,
      type: 'Physical',
      prices: { price: 39_600, basePrice: 49_500 },
    });
    expect(read.productOptions.nodes[1].values.nodes[0].hexColors[0]).toMatch(/^#/);
    expect(read.variants.nodes.map(({ entityId }) => entityId)).toEqual(
      nodes(variants).map(({ entityId }) => entityId),
    );
  });

  test.each(['search-by-category', 'search-filters-unavailable'])('the search in %s', (name) => {
    const data = captured(name);
    const { products } = data.site.search.searchProducts;
    // Whoever captured these asked for fewer fields; the rest come from the captured product.
    for (const edge of products.edges)
      edge.node = { ...captured('product-by-id').site.product, ...edge.node };
    const page = productQueries.searchQuery.reply.parse(data);
    expect(page).toMatchObject({ next: null, total: products.edges.length });
    expect(page.nodes.map(({ prices }) => prices.price)).toEqual(
      nodes(products).map(({ prices }) => prices.price.value * 100),
    );
  });
});
