import { once } from 'node:events';
import { connect } from 'node:net';
import supertest from 'supertest';
import { expect, onTestFinished, test } from 'vitest';
import { builtDoro, launch } from '../../scripts/doro-process';
import { scratchFolder } from '../support/rig';
import { startSite } from '../support/site';
import { bodyOf, password, signUp } from '../support/steps';

const signsOfAProxy = [
  { 'x-forwarded-for': '192.0.2.7' },
  { 'x-forwarded-proto': 'https' },
  { forwarded: 'for=192.0.2.7' },
  { 'x-real-ip': '192.0.2.7' },
  { host: 'gifts.example.com' },
];

test('the demo answers no forwarded request unless it was asked to', async () => {
  const [local, shared] = [await startSite({ DEMO_STORE: '' }), await startSite({ DEMO_STORE: 'on' })];
  for (const path of ['/demo-store/mail', '/demo-store/control/mail', '/api/v1/site']) {
    await supertest(local.url).get(path).expect(200);
    for (const headers of signsOfAProxy) {
      await supertest(local.url).get(path).set(headers).expect(403);
      await supertest(shared.url).get(path).set(headers).expect(200);
    }
  }

  const { host, port } = new URL(local.url);
  const asNginx = connect(Number(port), '127.0.0.1');
  asNginx.write(`GET /demo-store/mail HTTP/1.0\r\nHost: ${host}\r\n\r\n`);
  expect(String(await once(asNginx, 'data'))).toMatch(/^HTTP\/1.1 403/);
});

test('nor does the demo store that is served by itself', async () => {
  const settings = { PORT: '0', DATA_DIR: scratchFolder() };
  const options = { command: [...builtDoro, 'demo-store'], readyText: 'BIGCOMMERCE_CHANNEL_EL' };
  const store = await launch(settings, options);
  onTestFinished(() => store.stop());
  const [, url] = /BIGCOMMERCE_API_URL=(.*)/.exec(store.output);
  await supertest(url).get('/control/orders').expect(200);
  await supertest(url).get('/control/orders').set(signsOfAProxy[0]).expect(403);
});

const signIn = async (site, email, from, guess = 'wrong') =>
  (await site.anonymous.post('/sessions', { email, password: guess }, { 'x-forwarded-for': from })).status;

async function eleventhGuess(env, chainOf) {
  const site = await startSite({ RATE_LIMITS: 'on', ...env });
  for (let n = 0; n < 10; n++) await signIn(site, 'a@example.com', chainOf(n));
  await site.restart();
  return signIn(site, 'a@example.com', chainOf(10));
}

test("a proxy's visitors are told apart, and what they claim of earlier hops counts only with TRUSTED_PROXIES", async () => {
  const [oneHop, twoHops] = [(n) => `192.0.2.${n}`, (n) => `192.0.2.${n}, 10.0.0.5`];
  expect(await eleventhGuess({}, oneHop)).toBe(401);
  expect(await eleventhGuess({}, twoHops)).toBe(429);
  expect(await eleventhGuess({ TRUSTED_PROXIES: 'loopback,10.0.0.0/8' }, twoHops)).toBe(401);
  expect(await eleventhGuess({ TRUSTED_PROXIES: '10.0.0.0/8' }, oneHop)).toBe(429);
});

test("others' wrong passwords from the same address slow the guesser, and lock no owner out", async () => {
  const site = await startSite({ RATE_LIMITS: 'on' });
  const { email } = await signUp(site);
  const from = '192.0.2.1';
  // A guess without a password counts too, and costs no hashing.
  for (let n = 0; n < 300; n++) await signIn(site, `${n}@example.com`, from, null);
  const guesses = [];
  for (let n = 0; n < 3; n++) guesses.push(await signIn(site, 'next@example.com', from));
  expect(await signIn(site, email, from, password)).toBe(201);
  expect(guesses).toEqual([401, 401, 429]);
});

test('guessing at one account from many addresses is limited', async () => {
  const site = await startSite({ RATE_LIMITS: 'on' });
  const [{ email }, other] = [await signUp(site), await signUp(site)];
  for (let n = 0; n < 100; n++) expect(await signIn(site, email, `192.0.2.${n}`, null)).toBe(422);
  expect(await signIn(site, email, '192.0.2.200')).toBe(429);
  bodyOf(await site.anonymous.post('/sessions', { email: other.email, password }), 201);
});
