import { expect, test } from 'vitest';
import { onePlain, plain, startStore } from './harness';

const script = (visibility) => ({
  name: visibility,
  kind: 'script_tag',
  html: '<script></script>',
  location: 'footer',
  visibility,
});

test('an account is refused what its scopes do not allow', async () => {
  const store = await startStore();
  await store
    .control('post', '/api-accounts', { missingScopes: ['store_v2_content'], readOnlyScopes: ['store_cart'] })
    .expect(200);
  await store.rest('post', '/v3/content/scripts', script('storefront')).expect(403);
  await store.rest('post', '/v3/content/scripts', script('order_confirmation')).expect(200);
  await store.rest('post', '/v3/carts', { line_items: [onePlain] }).expect(403);
  await store.rest('get', '/v3/carts/none').expect(404);
});

test('a new account sees no hook, script or private metafield of the old one', async () => {
  const store = await startStore();
  const metafields = `/v3/orders/${await store.order([{ productId: plain.id, quantity: 1 }])}/metafields`;
  await store
    .rest('post', '/v3/hooks', { scope: 'store/order/*', destination: 'http://127.0.0.1:1/' })
    .expect(200);
  await store.rest('post', '/v3/content/scripts', script('storefront')).expect(200);
  for (const key of ['app_only', 'read'])
    await store
      .rest('post', metafields, { namespace: 'n', key, value: 'v', permission_set: key })
      .expect(200);

  await store.control('post', '/api-accounts', { deleteOld: false }).expect(200);
  const listed = async (path) => (await store.rest('get', path).expect(200)).body.data;
  expect([await listed('/v3/hooks'), await listed('/v3/content/scripts')]).toEqual([[], []]);
  expect(await listed(metafields)).toMatchObject([{ key: 'read' }]);
});
