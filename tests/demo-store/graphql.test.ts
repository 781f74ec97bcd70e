import { describe, expect, it } from 'vitest';
import { categories, products } from '../../server/demo-store/catalogue/index';
import { plain, productWhere, startStore, type Harness } from './harness';

interface Page {
  edges: { node: { entityId: number; prices: { price: { value: number } } } }[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

const ROOTS = categories.filter(({ parentId }) => parentId === null).map(({ id }) => id);
const FIELDS =
  '{ pageInfo { hasNextPage endCursor } edges { node { entityId prices(includeTax: true) { price { value } } } } }';

const idsOf = (page: Page): number[] => page.edges.map(({ node }) => node.entityId);

async function search(shop: Harness, args: string, paging = 'first: 50', channel = 1): Promise<Page> {
  const query = `{ site { search { searchProducts(${args}) { products(${paging}) ${FIELDS} } } } }`;
  return (await shop.graphql(query, channel).expect(200)).body.data.site.search.searchProducts
    .products as Page;
}

describe('the storefront API', () => {
  it('answers 401 to a wrong token or channel, and 400 without data to a bad query', async () => {
    const shop = await startStore();
    await shop.graphql('{ __typename }').set('Authorization', 'Bearer wrong').expect(401);
    await shop.graphql('{ __typename }', 3).expect(401);
    for (const query of [
      '{ site { slug } }',
      '{ site {',
      'query($id: Int!) { site { product(entityId: $id) { sku } } }',
    ]) {
      expect(Object.keys((await shop.graphql(query).expect(400)).body)).toEqual(['errors']);
    }
  });

  it('gives 10 items unless asked, and refuses more than 50, or 250 variants', async () => {
    const shop = await startStore();
    const unfiltered = await shop.graphql(`{ site { products(entityIds: []) ${FIELDS} } }`);
    expect(unfiltered.body.data.site.products.edges).toHaveLength(10);
    await shop.graphql(`{ site { products(first: 51) ${FIELDS} } }`).expect(400);
    const variants = (first: number): string =>
      `{ site { product(entityId: ${plain.id}) { variants(first: ${first}) { edges { node { sku } } } } } }`;
    expect((await shop.graphql(variants(250))).body.data.site.product.variants.edges).toHaveLength(1);
    await shop.graphql(variants(251)).expect(400);
  });

  it('keeps its own order and drops unknown and hidden products', async () => {
    const shop = await startStore();
    const [first, second, third] = products.map(({ id }) => id);
    await shop.control('patch', `/products/${second}`, { visible: false }).expect(200);
    const reply = await shop.graphql(
      `{ site { products(entityIds: [${third}, 999999, ${second}, ${first}]) ${FIELDS} } }`,
    );
    expect(idsOf(reply.body.data.site.products)).toEqual([first, third]);
  });

  it('quotes net prices unless tax is asked for', async () => {
    const shop = await startStore();
    await shop.control('patch', `/products/${plain.id}`, { priceCents: 1999 });
    const reply = await shop.graphql(`{ site { product(entityId: ${plain.id}) {
      net: prices { price { value } } gross: prices(includeTax: true, currencyCode: EUR) { price { value } } } } }`);
    expect(reply.body.data.site.product).toEqual({
      net: { price: { value: 16.12 } },
      gross: { price: { value: 19.99 } },
    });
  });

  it('fails an empty search inside a 200', async () => {
    const shop = await startStore();
    const reply = await shop
      .graphql(`{ site { search { searchProducts(filters: {}) { products ${FIELDS} } } } }`)
      .expect(200);
    expect(reply.body.errors[0].path).toEqual(['site', 'search', 'searchProducts']);
  });

  it('walks the whole catalogue by cursor in price order', async () => {
    const shop = await startStore();
    const args = `filters: { categoryEntityIds: [${ROOTS.join()}], searchSubCategories: true }, sort: LOWEST_PRICE`;
    let page = await search(shop, args, 'first: 17');
    const nodes = page.edges.map(({ node }) => node);
    while (page.pageInfo.hasNextPage) {
      page = await search(shop, args, `first: 17, after: "${page.pageInfo.endCursor}"`);
      nodes.push(...page.edges.map(({ node }) => node));
    }
    const prices = nodes.map((node) => node.prices.price.value);
    expect(prices).toEqual(prices.toSorted((a, b) => a - b));
    expect(nodes.map((node) => node.entityId).sort((a, b) => a - b)).toEqual(
      products.filter((each) => each.categoryIds.length > 0).map(({ id }) => id),
    );
  });

  it('leaves subcategories out by default', async () => {
    const shop = await startStore();
    const parentId = categories.find(({ id }) => id === plain.categoryIds[0])?.parentId;
    expect(idsOf(await search(shop, `filters: { categoryEntityId: ${parentId} }`))).not.toContain(plain.id);
    expect(
      idsOf(await search(shop, `filters: { categoryEntityId: ${parentId}, searchSubCategories: true }`)),
    ).toContain(plain.id);
  });

  it('finds Greek names typed in capitals without accents, on the Greek channel', async () => {
    const shop = await startStore();
    const searchTerm = JSON.stringify(plain.name.el.toLocaleUpperCase('el'));
    expect(idsOf(await search(shop, `filters: { searchTerm: ${searchTerm} }`, 'first: 50', 2))).toContain(
      plain.id,
    );
  });

  it('finds a variant by its option values', async () => {
    const shop = await startStore();
    const product = productWhere(({ variants }) => variants.length > 2);
    const variant = product.variants.at(-1);
    const pairs = product.options.flatMap((option) =>
      option.type === 'choice'
        ? option.values
            .filter(({ id }) => variant?.valueIds.includes(id))
            .map(({ id }) => `{ optionEntityId: ${option.id}, valueEntityId: ${id} }`)
        : [],
    );
    const reply = await shop.graphql(
      `{ site { product(entityId: ${product.id}) { variants(optionValueIds: [${pairs.join()}]) { edges { node { entityId } } } } } }`,
    );
    expect(idsOf(reply.body.data.site.product.variants)).toEqual([variant?.id]);
  });

  it('resolves every field of products, categories and pages', async () => {
    const shop = await startStore();
    const withOptions = products.filter(({ options }) => options.length > 0).slice(0, 50);
    const reply = await shop.graphql(
      `{ site {
      categoryTree { entityId name path productCount hasChildren children { name } }
      brands(first: 50) { edges { node { entityId name } } }
      content { pages(first: 50, filters: { isVisibleInNavigation: true }, sortBy: SORT_ORDER) {
        edges { node { entityId parentEntityId name ... on NormalPage { path plainTextSummary } } } } }
      route(path: "/wedding/") { node { id ... on NormalPage { name htmlBody } } }
      products(first: 50, entityIds: [${withOptions.map(({ id }) => id).join()}]) { edges { node {
        id sku name path type description plainTextDescription brand { name } defaultImage { url(width: 320) altText }
        images { edges { node { isDefault } } } categories { edges { node { path } } } inventory { isInStock }
        availabilityV2 { status } prices { basePrice { value } salePrice { value } priceRange { min { value } max { currencyCode } } }
        productOptions { edges { node { displayName isRequired isVariantOption
          ... on MultipleChoiceOption { displayStyle values { edges { node { label isDefault ... on SwatchOptionValue { hexColors } } } } }
          ... on CheckboxOption { label checkedByDefault checkedOptionValueEntityId uncheckedOptionValueEntityId }
          ... on TextFieldOption { maxLength } } } }
        variants { edges { node { isPurchasable inventory { isInStock } prices { price { value } }
          options { edges { node { displayName values { edges { node { entityId label } } } } } } } } }
      } } } } }`,
      2,
    );
    expect(reply.body.errors).toBeUndefined();
    expect(reply.body.data.site.route.node.name).toBe('Γάμος');
    expect(reply.body.data.site.products.edges[0].node.defaultImage.url).toContain(
      `${shop.origin}/demo-store/pictures/`,
    );
  });
});
