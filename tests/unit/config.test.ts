import { expect, test } from 'vitest';
import { loadConfig } from '#server/platform/config/config';
import { settingsSchema } from '#server/platform/config/settings';
import { graphqlUrl } from '#server/store/bigcommerce/graphql-client';
import { liveConnection } from '#server/store/bigcommerce/settings';
import { systemClock } from '#server/platform/clock';

const live = {
  BIGCOMMERCE_STORE_HASH: 'abc123',
  BIGCOMMERCE_ACCESS_TOKEN: 'rest',
  BIGCOMMERCE_STOREFRONT_TOKEN: 'graphql',
  PUBLIC_URL: 'https://gifts.example.com/',
  SMTP_URL: 'smtp://127.0.0.1:2525',
  MAIL_FROM: 'gifts@example.com',
};

test('no setting at all means the demo store on loopback', () => {
  expect(loadConfig({ PORT: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    store: { live: null },
    rateLimits: true,
  });
});

test('a partial set of store settings names what is missing', () => {
  expect(() => loadConfig({ ...live, BIGCOMMERCE_ACCESS_TOKEN: '', MAIL_FROM: undefined })).toThrow(
    'also needs these settings: BIGCOMMERCE_ACCESS_TOKEN, MAIL_FROM.',
  );
  expect(() => loadConfig({ HOLDING_CITY: 'Αθήνα' })).toThrow('HOLDING_ADDRESS, HOLDING_ZIP, HOLDING_PHONE');
});

test.each([
  ['PORT', 'eighty'],
  ['PUBLIC_URL', 'gifts.example.com'],
  ['PUBLIC_URL', 'https://example.com/gifts'],
  ['LOG_LEVEL', 'loud'],
  ['TRUSTED_PROXIES', '10.0.0.0/8, nginx'],
  ['DATABASE_URL', 'mysql://localhost/doro'],
  ['BIGCOMMERCE_GIFT_CARD_PRODUCT_IDS', '1,two'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => loadConfig({ ...live, [name]: value })).toThrow(name);
});

test.each(['111111', '#111111', '"#111111"'])(
  'a colour is read as Node or Docker passes it on: %s',
  (typed) => {
    expect(loadConfig({ SITE_COLOR_PRIMARY: typed }).brand.colors.primary).toBe('#111111');
  },
);

test("the ids that the store's set-up made are used unless a variable says otherwise, and ask for no store", () => {
  const storeIds = { BIGCOMMERCE_GIFT_CARD_PRODUCT_IDS: '5' };
  const idsOf = (more) =>
    loadConfig({ ...live, ...more }, { storeIds }).store.live.open(systemClock).traits.giftCardProductIds;
  expect([idsOf({}), idsOf({ BIGCOMMERCE_GIFT_CARD_PRODUCT_IDS: '6' })]).toEqual([[5], [6]]);
  expect(loadConfig({}, { storeIds }).store.live).toBeNull();
});

test("each language goes to its channel's address", () => {
  const { publicUrl, holdingAddress } = loadConfig(live);
  const { shop } = loadConfig({ ...live, BIGCOMMERCE_CHANNEL_EL: '7' }, { channelEl: 3 });
  const liveStore = liveConnection({ ...settingsSchema.parse(live), ...shop });
  expect(graphqlUrl(liveStore, 'en')).toBe('https://store-abc123.mybigcommerce.com/graphql');
  expect(graphqlUrl(liveStore, 'el')).toBe('https://store-abc123-7.mybigcommerce.com/graphql');
  expect([publicUrl, holdingAddress]).toEqual(['https://gifts.example.com', null]);
});

test.each([
  { PUBLIC_URL: 'https://gifts.example.com' },
  { PUBLIC_URL: 'http://127.0.0.1.example.com' },
  { HOST: '0.0.0.0' },
  { HOST: '::', PUBLIC_URL: 'http://localhost:3000' },
  { HOST: '192.168.1.5', NODE_ENV: 'development' },
])('with %o the demo must be asked for by name', (settings) => {
  expect(() => loadConfig(settings)).toThrow('DEMO_STORE=on');
  expect(loadConfig({ ...settings, DEMO_STORE: 'on' }).store.live).toBeNull();
});

test.each([
  { HOST: 'localhost', PUBLIC_URL: 'http://localhost:3000' },
  { HOST: '::1', PUBLIC_URL: 'http://[::1]:3000', NODE_ENV: 'production' },
])('with %o the demo runs unless it is forbidden', (settings) => {
  expect(loadConfig(settings).store.live).toBeNull();
  expect(() => loadConfig({ ...settings, DEMO_STORE: 'off' })).toThrow('No store is set');
});

test('a real store and the demo exclude each other', () => {
  expect(loadConfig(live).store.live.name).toBe('BigCommerce store abc123');
  expect(() => loadConfig({ ...live, DEMO_STORE: 'on' })).toThrow('exclude each other');
});

test('by default only the nearest hop is believed, and only from a loopback or private address', () => {
  const { trustedProxies: isTrusted } = loadConfig(live);
  const own = ['127.0.0.1', '::1', '::ffff:172.17.0.1', '10.1.2.3', '192.168.0.9', 'fd00::1'];
  const nearest = [...own, '192.0.2.7', '172.32.0.1', '::ffff:192.0.2.7', '2001:db8::1', 'unknown'];
  expect(nearest.filter((address) => isTrusted(address, 0))).toEqual(own);
  expect(nearest.filter((address) => isTrusted(address, 1))).toEqual([]);
});
