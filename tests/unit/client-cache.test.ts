import { SWRConfig, unstable_serialize } from 'swr';
import { unstable_serialize as serializeInfinite } from 'swr/infinite';
import { expect, test, vi } from 'vitest';

vi.stubGlobal('window', new EventTarget());
const { clearAccountCache, setCached } = await import('#client/lib/api/use-api');
const { cache } = SWRConfig.defaultValue;
const cachedAnswers = () => [...cache.keys()].map((key) => cache.get(key)?.data).filter(Boolean);

test('a change of account drops every answer but those marked as good for any account', async () => {
  await setCached('GET /registries/{id}/keys', { params: { id: 'a' } }, { items: [] });
  cache.set(
    serializeInfinite(() => ['GET /a-paged-list']),
    { data: ['first page'] },
  );
  // A hook stores its key beside the answer, as here.
  for (const anyAccount of [true, false]) {
    const key = { route: 'GET /a-new-route', anyAccount };
    cache.set(unstable_serialize(key), { data: anyAccount ? 'public' : 'private', _k: key } as object);
  }
  expect(cachedAnswers()).toHaveLength(4);

  await clearAccountCache();

  expect(cachedAnswers()).toEqual(['public']);
});
