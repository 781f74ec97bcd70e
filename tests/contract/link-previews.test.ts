import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { readPage } from '#server/features/registries/link-previews/read-page';
import { previewLink } from '#server/features/registries/link-previews/service';
import { PublicWeb } from '#server/platform/public-web';
import { sharedSite, startSite } from '../support/site';
import { bodyOf, expectProblem, openList } from '../support/steps';

const site = sharedSite({ RATE_LIMITS: 'on' });
const nothing = { name: null, priceCents: null, picture: null };
let list;
beforeAll(async () => {
  list = await openList(site);
  site.doro.ctx.web = new PublicWeb(['127.0.0.2']);
});

/** On a busy machine, starting the worker could use up a preview's time. */
const warmWorker = () =>
  site.doro.ctx.workers.uploads.run('readPage', { url: '', contentType: '', bytes: Buffer.alloc(0) });
beforeAll(warmWorker);

/** A server of the test's own. The guard lets 127.0.0.2 pass for a public address, and 127.0.0.1 stays private. */
async function serve(answers, host = '127.0.0.2') {
  const shop = { connections: 0, url: '' };
  const server = createServer((request, response) => answers[request.url ?? '']?.(response));
  server.on('connection', () => (shop.connections += 1)).listen(0, host);
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(shop, { url: `http://${host}:${Object(server.address()).port}` });
}
const send =
  (body, headers = {}, status = 200) =>
  (response) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);
const redirect = (location) => send('', { location }, 302);
const meta = (property, content) => `<meta property="${property}" content="${content}">`;
const page = (picture) => `<title>Hammock</title>${meta('og:image', picture)}`;
const preview = async (url, headers = {}, { owner, path } = list) =>
  bodyOf(await owner.post(`${path}/link-previews`, { url }, headers), 200);

test('a page gives its name, its price and our own uncropped copy of its picture, and nothing is stored', async () => {
  const wide = await sharp({ create: { width: 90, height: 30, channels: 3, background: '#000' } })
    .png()
    .toBuffer();
  const shop = await serve({
    '/short': redirect('/garden/hammock'),
    '/garden/hammock': send(gzipSync(page('wide.png') + meta('og:price:amount', '89,90 €')), {
      'content-encoding': 'gzip',
    }),
    '/garden/wide.png': send(wide, { 'content-type': 'image/png' }),
  });
  const answer = await preview(`${shop.url}/short`, { 'idempotency-key': 'preview-0123456789' });
  expect(answer).toMatchObject({ name: 'Hammock', priceCents: 8990 });
  const copy = sharp(Buffer.from(answer.picture.replace('data:image/jpeg;base64,', ''), 'base64'));
  expect(await copy.metadata()).toMatchObject({ format: 'jpeg', width: 90, height: 30 });
  expect(await preview(`${shop.url}/short`, { 'idempotency-key': 'preview-0123456789' })).toEqual(answer);
  expect(shop.connections).toBe(6);
});

test('a private address is not reached directly, by name, by a redirect, as a picture or as a proxy', async () => {
  const inner = await serve({ '/': send('<title>Secret</title>') }, '127.0.0.1');
  const byName = inner.url.replace('127.0.0.1', 'localhost');
  const shop = await serve({
    '/number': redirect(inner.url),
    '/name': redirect(byName),
    '/tls': redirect(inner.url.replace('http', 'https')),
    '/ftp': redirect(inner.url.replace('http', 'ftp')),
    '/picture': send(page(inner.url)),
    '/moved-picture': send(page('/number')),
  });
  const proxy = await serve({});
  for (const name of ['http_proxy', 'HTTP_PROXY']) vi.stubEnv(name, proxy.url);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await preview(inner.url)).toEqual(nothing);
  for (const path of ['/number', '/name', '/tls', '/ftp'])
    expect(await preview(shop.url + path)).toEqual(nothing);
  for (const path of ['/picture', '/moved-picture'])
    expect(await preview(shop.url + path)).toEqual({ ...nothing, name: 'Hammock' });
  expect([inner.connections, proxy.connections]).toEqual([0, 0]);
});

test('a page that is blocked, broken, huge, endless or not HTML gives nothing', async () => {
  const huge = `<title>Huge</title>${' '.repeat(2 * 1024 * 1024)}`;
  const answers = {
    '/blocked': send('<title>Access denied</title>', {}, 403),
    '/broken': (response) => response.destroy(),
    '/huge': send(huge),
    '/packed': send(gzipSync(huge), { 'content-encoding': 'gzip' }),
    '/loop': redirect('/loop'),
    '/file': send('<title>File</title>', { 'content-type': 'application/pdf' }),
  };
  const shop = await serve(answers);
  for (const path of Object.keys(answers)) expect(await preview(shop.url + path), path).toEqual(nothing);
});

test('when the time is up the connection is closed, and what was read is the answer', async () => {
  let closed;
  const shop = await serve({
    '/slow': (response) => {
      closed = once(response, 'close');
      response.writeHead(200, { 'content-type': 'text/html' }).write('<title>Slow</title>');
    },
    '/slow-picture': send(page('/silent')),
  });
  expect(await previewLink(site.doro.ctx, 'owner', `${shop.url}/slow`, 300)).toEqual(nothing);
  await closed;
  await warmWorker();
  const partial = await previewLink(site.doro.ctx, 'owner', `${shop.url}/slow-picture`, 1000);
  expect(partial).toEqual({ ...nothing, name: 'Hammock' });
});

test('previews are limited for each account', async () => {
  const busy = await openList(site);
  for (let count = 0; count < 60; count += 1) await preview('', {}, busy);
  expectProblem(await busy.owner.post(`${busy.path}/link-previews`, { url: '' }), 429, 'rate_limited');
  await preview('');
});

test('a server as it starts allows no loopback address, and a shop can turn previews off', async () => {
  const shop = await serve({ '/': send('<title>Secret</title>') });
  const plain = await startSite();
  const own = await openList(plain);
  expect(await preview(shop.url, {}, own)).toEqual(nothing);
  expect(shop.connections).toBe(0);
  plain.doro.ctx.config.outsideGifts = false;
  expectProblem(
    await own.owner.post(`${own.path}/link-previews`, { url: shop.url }),
    409,
    'outside_gifts_off',
  );
});

const read = (html, contentType = 'text/html') =>
  readPage({ url: 'https://shop.example/', contentType, bytes: Buffer.from(html) });
const price = (amount, currency) =>
  meta('product:price:amount', amount) + meta('product:price:currency', currency);
const jsonLd = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const offering = (offers) => jsonLd({ '@graph': [{ '@type': 'WebSite' }, { '@type': ['Product'], offers }] });

test.each([
  [price('1.299,50', 'EUR'), 129_950],
  [price('1,299.50', 'eur'), 129_950],
  [price('89.900000', 'EUR'), 8990],
  [price('1.299', 'EUR'), null],
  [price('0', 'EUR'), null],
  [price('20', 'USD'), null],
  [meta('og:price:amount', '20'), null],
  [offering([{ price: 12.5, priceCurrency: 'EUR' }]), 1250],
  [offering({ lowPrice: '30', priceCurrency: 'EUR' }), 3000],
  [offering({ priceSpecification: [{ price: '7,20', priceCurrency: 'EUR' }] }), 720],
  [offering({ price: 12, priceCurrency: 'GBP' }), null],
  ['<script type="application/ld+json">{broken</script>', null],
])('the price in %s is %s', async (html, cents) => {
  expect((await read(html)).priceCents).toBe(cents);
});

test('a name is tidy, short and read in the charset of its page', async () => {
  expect((await read('<title>\n Salt &amp;\n pepper </title>')).name).toBe('Salt & pepper');
  expect((await read(meta('og:title', 'α'.repeat(200)))).name).toBe('α'.repeat(120));
  const titled = (head, letters) => Buffer.from(`${head}<title>${letters}</title>`, 'latin1');
  expect((await read(titled('', '\xb6\xec\xec\xef\xf2'), 'text/html; charset=ISO-8859-7')).name).toBe(
    'Άμμος',
  );
  expect((await read(titled('<meta charset="windows-1253">', '\xa2\xec\xec\xef\xf2'))).name).toBe('Άμμος');
});
