import supertest from 'supertest';
import { expect, test } from 'vitest';
import { buildMenu } from '#server/features/content/menu';
import { loadConfig } from '#server/platform/config/config';
import { days, sharedSite, startSite } from '../support/site';
import { bodyOf, expectProblem, openList } from '../support/steps';

const site = sharedSite();
const get = (path, on = site) => supertest(on.url).get(path);
const pageAt = async (path, on = site) => bodyOf(await on.anonymous.get(`/pages?path=${path}`));
const pathsOf = (links) => links.map(({ path }) => path);

test('the menu follows the specification, with events in their fixed order and inspiration apart', async () => {
  const { main } = bodyOf(await site.anonymous.get('/menu?lang=el'));
  expect(pathsOf(main).join(' ')).toBe(
    '/create-registry /registryproducts /categories /travel-experiences/ /how-it-works/ /funding/ /events/ /invitations/ /inspiration/',
  );
  expect(pathsOf(main[0].children)).toEqual(['/create-registry', '/find-registry', '/my-registries']);
  expect(pathsOf(main[2].children)).toContain('/travel-experiences/');
  expect(pathsOf(main[2].children)).not.toContain('/inspiration/');
  expect(pathsOf(main[6].children).join(' ')).toBe(
    '/wedding/ /baptism/ /baby-shower/ /birthday/ /student-life/ /lets-event/ /other/ /group-activity/',
  );
  expect(main[6].children[0].name).toMatch(/γάμ/i);
  expect(main[8].children).toHaveLength(3);
});

test('a submenu stops at 20 children and says that there are more', () => {
  const tree = Array.from({ length: 21 }, (_, id) => ({ id, name: `${id}`, path: `/${id}/`, children: [] }));
  const shopItem = (categories) => buildMenu('en', categories, { pages: [], blogPath: null }).main[2];
  expect(shopItem(tree)).toMatchObject({ hasMore: true, children: { length: 20 } });
  expect(shopItem(tree.slice(1))).toMatchObject({ hasMore: false, children: { length: 20 } });
});

test.each(['en', 'el'])(
  'every content link has a page in %s, with and without its slash',
  async (language) => {
    const { pages } = bodyOf(await site.anonymous.get('/menu'));
    expect(pages).toHaveLength(26);
    for (const path of pages) {
      const bare = path.replace(/\/$/, '');
      const page = await pageAt(`${bare}&lang=${language}`);
      expect(/\p{Script=Greek}/u.test(page.description), path).toBe(language === 'el');
      await get(`${bare}/?lang=${language}`).expect(200);
    }
  },
);

test("the store's pages have no Greek in English, and every link on them leads to a page", async () => {
  const sitemap = (await get('/sitemap.xml')).text;
  const paths = new Set([...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname));
  for (const path of paths) {
    await get(path).expect(200);
    const { status, body } = await site.anonymous.get(`/pages?path=${path}`);
    if (status === 404) continue;
    const { title, description, html, children } = body;
    expect(JSON.stringify([title, description, html, children]), path).not.toMatch(
      /(\p{Script=Greek}+[ ,]+){3}/u,
    );
    const linked = [...html.matchAll(/href="(\/[^"?#]*)/g)].map(([, href]) => href);
    for (const next of [...linked, ...pathsOf(children)]) paths.add(next);
  }
  expect([...paths]).toEqual(
    expect.arrayContaining(['/kitchen/tableware/', '/blog/writing-thank-you-notes/']),
  );
});

test('a path leads to an event, a category, a product or a post', async () => {
  expect(await pageAt('/baptism')).toMatchObject({ kind: 'page', eventType: 'baptism' });
  expect((await pageAt('/events')).children).toHaveLength(8);
  expect(await pageAt('/inspiration')).toMatchObject({
    kind: 'category',
    categoryId: 140,
    children: { length: 3 },
  });
  const [product] = bodyOf(await site.anonymous.get('/products')).items;
  expect(await pageAt(product.url)).toMatchObject({
    kind: 'product',
    productId: product.id,
    title: product.name,
  });

  const first = bodyOf(await site.anonymous.get('/posts?limit=4'));
  const rest = bodyOf(await site.anonymous.get(`/posts?cursor=${first.nextCursor}`));
  const dates = [...first.items, ...rest.items].map(({ publishedAt }) => publishedAt);
  expect(dates).toHaveLength(6);
  expect(dates).toEqual(dates.toSorted().reverse());
  expect(await pageAt(rest.items[0].path)).toMatchObject({ kind: 'post', title: rest.items[0].title });
  expectProblem(await site.anonymous.get('/pages?path=/nothing'), 404, 'not_found');
});

test("the store's HTML is sanitised, and a page that it lacks leaves the menus", async () => {
  const own = await startSite();
  await own.control('put', '/pages', { path: '/funding/', removed: true });
  await own.control('put', '/pages', {
    path: '/faq/',
    html: '<h1 onclick="x()">Q &amp; "A"</h1><script>x()</script><a href="javascript:x()">b</a><img src="https://example.com/a.png"><img src="https://cdn11.bigcommerce.com/a.png" onerror="x()">',
  });
  expect(await pageAt('/faq', own)).toMatchObject({
    description: 'Q & "A" b',
    html: '<h2>Q &amp; "A"</h2><a rel="noreferrer">b</a><img alt="" src="https://cdn11.bigcommerce.com/a.png" />',
  });
  expect((await get('/faq', own)).text).toContain('name="description" content="Q &#38; &#34;A&#34; b"');
  expect((await own.anonymous.get('/menu')).text).not.toContain('/funding');
  await get('/funding/', own).expect(404);
});

test("with the store down the menu keeps the site's own links, and a content page is no 404", async () => {
  const own = await startSite();
  await own.faults({ down: true });
  expect(bodyOf(await own.anonymous.get('/menu'))).toMatchObject({ main: { length: 3 }, pages: [] });
  await get('/faq', own).expect(503).expect('content-type', /html/);
  await get('/wp-login.php', own).expect(404);
});

test('robots get canonical and language links, a sitemap without registries, and noindex on private pages', async () => {
  const list = await openList(site);
  const { text } = await get('/faq?lang=el');
  expect(text).toContain(`<link rel="canonical" href="${site.url}/faq/?lang=el" />`);
  expect(text).toContain(`hreflang="en" href="${site.url}/faq/" />`);
  expect(text).not.toContain('noindex');
  for (const path of ['/login', '/cart', '/my-registries'])
    expect((await get(path)).text).toContain('noindex');

  expect((await get('/robots.txt')).text).toContain(`Sitemap: ${site.url}/sitemap.xml`);
  const sitemap = (await get('/sitemap.xml').expect('content-type', /xml/)).text;
  for (const path of ['/', '/wedding/?lang=el', '/inspiration/new-baby/', '/blog/what-a-godparent-brings/'])
    expect(sitemap).toContain(`<loc>${site.url}${path}</loc>`);
  expect(sitemap).not.toContain(list.slug);
});

test('the content policy widens only for what is set, and the brand reaches the page', async () => {
  const policyOf = async (on) => (await get('/', on)).headers['content-security-policy'];
  expect(await policyOf(site)).not.toMatch(/google|facebook|unsafe/);
  expect((await get('/login')).text).not.toContain('theme.css');

  const own = await startSite({
    GTM_ID: 'GTM-TEST1',
    SITE_COLOR_PRIMARY: '#204020',
    SITE_LOGO_URL: 'https://cdn.example.com/logo.svg',
    SOCIAL_INSTAGRAM_URL: 'https://example.com/shop',
  });
  expect(await policyOf(own)).toMatch(
    /script-src 'self' https:\/\/\*\.googletagmanager\.com;.*cdn\.example\.com/,
  );
  expect(await policyOf(own)).toMatch(/connect-src [^;]*https:\/\/www\.google\.com/);
  expect(await policyOf(own)).not.toMatch(/facebook|doubleclick|unsafe/);
  expect((await get('/', own)).text).toContain('--blue: #204020');
  expect((await get('/login', own)).text).toContain('/theme.css');
  expect((await get('/theme.css', own)).text).toContain('--blue: #204020');
  expect(bodyOf(await own.anonymous.get('/site'))).toMatchObject({
    social: [{ network: 'Instagram' }],
    tracking: { tagManagerId: 'GTM-TEST1', pixelId: null },
  });
  expect(() => loadConfig({ SITE_COLOR_ACCENT: '#ffcc00' })).toThrow(/SITE_COLOR_ACCENT: is too light/);
});

test("an address reaches the store's subscriber list only through its mailed link, and once", async () => {
  const own = await startSite();
  const subscribers = async () => (await own.settle(), await own.control('get', '/subscribers')).items;
  const linkOf = async (email) =>
    Object.fromEntries(new URL(/http\S+/.exec((await own.mailTo(email))[0].text)[0]).searchParams);
  const confirm = (link) => own.anonymous.post('/newsletter-subscriptions/confirm?lang=el', link);

  bodyOf(
    await own.anonymous.post('/newsletter-subscriptions?lang=el', { email: ' Reader@Example.com ' }),
    204,
  );
  const link = await linkOf('reader@example.com');
  expectProblem(await confirm({ ...link, email: 'other@example.com' }), 422, 'code_invalid');
  expect(await subscribers()).toEqual([]);
  for (let times = 0; times < 2; times++) {
    bodyOf(await confirm(link), 204);
    expect(await subscribers()).toEqual([{ email: 'reader@example.com', channelId: 2 }]);
  }
  expect(await own.db.selectFrom('jobs').select('id').where('kind', '=', 'add-subscriber').execute()).toEqual(
    [],
  );

  const postForm = (email) =>
    supertest(own.url).post('/subscribe.php').type('form').send({ nl_email: email });
  await postForm('nobody')
    .expect(303)
    .expect('location', /form=invalid/);
  await postForm('late@example.com')
    .expect(303)
    .expect('location', /form=sent/);
  const late = await linkOf('late@example.com');
  await own.advance(8 * days);
  expectProblem(await confirm(late), 422, 'code_invalid');
});
