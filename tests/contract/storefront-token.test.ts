import { expect, test, vi } from 'vitest';
import { loadConfig } from '#server/platform/config/config';
import { asRealStore } from '../support/real-store';
import { days, minutes, startSite } from '../support/site';

async function setUp(token = undefined) {
  const site = await startSite();
  const { live } = loadConfig({ ...asRealStore(site), BIGCOMMERCE_STOREFRONT_TOKEN: token }).store;
  const store = live.open(site.doro.ctx.clock);
  const read = () => Promise.all([store.categoryTree('en'), store.categoryTree('el')]);
  const mints = async () => (await site.storeCalls('api-token-private')).length;
  return { site, read, mints };
}

test('without a token in the settings, one is minted, and renewed before it expires', async () => {
  const { site, read, mints } = await setUp();
  await read();
  await read();
  expect(await mints()).toBe(1);
  await site.advance(8 * days);
  await read();
  await vi.waitFor(async () => expect(await mints()).toBe(2));
});

test('a token that the store has come to refuse is replaced at once', async () => {
  const { site, read, mints } = await setUp('expired');
  await read();
  await site.control('post', '/api-accounts', {});
  await site.advance(minutes);
  await read();
  expect(await mints()).toBe(2);
});

test('an API account that may not mint is asked seldom, and the error says what is missing', async () => {
  const { site, read, mints } = await setUp('expired');
  await site.control('post', '/api-accounts', { missingScopes: ['store_storefront_api'] });
  for (let tries = 0; tries < 3; tries++)
    await expect(read()).rejects.toThrow(/No storefront token.*required scope/);
  expect(await mints()).toBe(1);
});
