import { beforeAll, expect, test } from 'vitest';
import { minutes, sharedSite, startSite } from '../support/site';
import { allProducts, bodyOf, expectFieldError, expectProblem, goods } from '../support/steps';

const site = sharedSite();
const ids = (products) => products.map(({ id }) => id).sort();
let everything;
beforeAll(async () => {
  everything = await allProducts(site, 'limit=100');
});

test('with no filter the whole catalogue is listed once, without the products that only carry money', () => {
  expect(new Set(ids(everything)).size).toBe(everything.length);
  expect(everything.length).toBeGreaterThanOrEqual(150);
  expect(everything.filter((product) => !product.requiresOptions).length).toBeGreaterThanOrEqual(110);
  expect(ids(everything)).not.toContain(goods.placeholder);
  expect(ids(everything)).not.toContain(goods.giftCard);
  const find = (id) => everything.find((product) => product.id === id);
  expect(find(goods.pan50)).toMatchObject({ priceCents: 5000, inStock: true, isVirtual: false });
  expect([
    find(goods.soldOut).inStock,
    find(goods.sailing).isVirtual,
    find(goods.bathrobe).requiresOptions,
  ]).toEqual([false, true, true]);
  expect(everything.some((product) => product.regularPriceCents > product.priceCents)).toBe(true);
});

const byBrand = (direction) => (a, b) =>
  a.brandName && b.brandName
    ? direction * a.brandName.localeCompare(b.brandName)
    : !a.brandName - !b.brandName;
const orders = {
  'brand-asc': byBrand(1),
  'brand-desc': byBrand(-1),
  'price-asc': (a, b) => a.priceCents - b.priceCents,
  'price-desc': (a, b) => b.priceCents - a.priceCents,
};

test.each(Object.keys(orders))('%s holds across pages and loses nothing', async (sort) => {
  const products = await allProducts(site, `sort=${sort}&limit=17`);
  expect(products).toEqual(products.toSorted(orders[sort]));
  expect(ids(products)).toEqual(ids(everything));
});

test('newest, featured and best-selling are three orders of the same products', async () => {
  const lists = await Promise.all(
    ['newest', 'featured', 'best-selling'].map((sort) => allProducts(site, `sort=${sort}`)),
  );
  for (const list of lists) expect(ids(list)).toEqual(ids(everything));
  expect(new Set(lists.map((list) => list.map(({ id }) => id).join())).size).toBe(3);
});

test('a price range is exact and inclusive, also with a brand sort', async () => {
  const inRange = everything.filter(({ priceCents }) => priceCents >= 5000 && priceCents <= 10_000);
  const found = await allProducts(site, 'minPriceCents=5000&maxPriceCents=10000&sort=brand-desc&limit=7');
  expect(ids(found)).toEqual(ids(inRange));
  expect(ids(found)).toEqual(expect.arrayContaining([goods.pan50, goods.toolbox100]));
});

test('a category is named by id, slug or path, and includes those below it', async () => {
  const furniture = ids(await allProducts(site, 'category=30'));
  expect(furniture).toContain(goods.sofa);
  expect(furniture).not.toContain(goods.pan50);
  expect(ids(await allProducts(site, 'category=furniture'))).toEqual(furniture);
  expect(ids(await allProducts(site, 'category=/home/furniture/'))).toEqual(furniture);
  expectFieldError(await site.anonymous.get('/products?category=nowhere'), 'category', 'invalid');
});

test('search and names follow the language', async () => {
  expect(ids(await allProducts(site, 'search=teapot'))).toEqual([goods.teapot]);
  const [greek] = await allProducts(site, `lang=el&search=${encodeURIComponent('τσαγιερα')}`);
  expect(greek).toMatchObject({ id: goods.teapot, name: expect.stringMatching(/τσαγιέρα/i) });
});

test.each([
  ['limit=101', 'limit', 'too_big'],
  ['cursor=nonsense', 'cursor', 'invalid'],
  ['sort=random', 'sort', 'invalid'],
  ['minPriceCents=-1', 'minPriceCents', 'too_small'],
])('?%s is refused', async (query, field, code) => {
  expectFieldError(await site.anonymous.get(`/products?${query}`), field, code);
});

test('details hold every option and value, swatches and variants', async () => {
  const sofa = bodyOf(await site.anonymous.get(`/products/${goods.sixOptionSofa}`));
  expect(sofa.options.filter((option) => option.isRequired)).toHaveLength(6);
  expect(Math.max(...sofa.options.map((option) => option.values.length))).toBe(12);
  const robe = bodyOf(await site.anonymous.get(`/products/${goods.bathrobe}`));
  expect(robe.options[0].values[0].hexColors[0]).toMatch(/^#/);
  expect(robe.variants).toHaveLength(robe.options[0].values.length * robe.options[1].values.length);
  expectProblem(await site.anonymous.get('/products/999'), 404, 'product_not_found');
});

test('categories have three levels, with inspiration apart', async () => {
  const { items, inspiration } = bodyOf(await site.anonymous.get('/categories'));
  const furniture = items.find(({ slug }) => slug === 'home').children.find(({ id }) => id === 30);
  expect(furniture).toMatchObject({ entityId: 30, slug: 'furniture', path: '/home/furniture/' });
  expect(furniture.children.length).toBeGreaterThan(0);
  expect([inspiration.path, items.some(({ slug }) => slug === 'inspiration')]).toEqual([
    '/inspiration/',
    false,
  ]);
});

test('brands, navigation and tax rates', async () => {
  const brands = bodyOf(await site.anonymous.get('/brands')).items.map(({ name }) => name);
  expect(brands.length).toBeGreaterThan(10);
  expect(brands).toEqual(brands.toSorted((a, b) => a.localeCompare(b)));
  const pages = bodyOf(await site.anonymous.get('/navigation?lang=el')).items;
  expect(pages).toContainEqual(expect.objectContaining({ path: '/wedding/', name: 'Γάμος' }));
  expect(bodyOf(await site.anonymous.get('/tax-rates'))).toEqual({
    defaultMultiplier: 1.24,
    rates: { cy: 1.19 },
  });
});

test('the tree, navigation and tax rates are cached, and outlast an outage', async () => {
  const own = await startSite();
  const readAll = async () => {
    const responses = await Promise.all(
      ['/categories', '/navigation', '/tax-rates'].map((path) => own.anonymous.get(path)),
    );
    return responses.map((response) => bodyOf(response, 200));
  };
  const first = await readAll();
  await own.control('delete', '/requests');
  await readAll();
  expect(await own.storeCalls()).toEqual([]);

  await own.faults({ down: true });
  await own.advance(11 * minutes);
  expect(await readAll()).toEqual(first);
  expectProblem(await own.anonymous.get('/categories?lang=el'), 503, 'store_unavailable');
});

test('a passing 500 or 429 is retried, and an error inside a 200 is not read as "no such product"', async () => {
  const own = await startSite();
  await own.faults({
    rules: [
      { path: 'graphql', fault: '500' },
      { path: 'graphql', fault: '429' },
    ],
  });
  bodyOf(await own.anonymous.get(`/products/${goods.pan50}`), 200);
  await own.faults({ rules: [{ path: 'graphql', fault: 'graphql-error' }] });
  expectProblem(await own.anonymous.get(`/products/${goods.teapot}`), 503, 'store_unavailable');
});
