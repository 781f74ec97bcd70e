import { afterEach, expect, test, vi } from 'vitest';
import { currentCart, updateCart } from '#client/entities/cart/stored-cart';
import { removeLine } from '#client/features/cart/edit-cart';

afterEach(() => vi.unstubAllGlobals().unstubAllEnvs());

test('a cart that was put back keeps its key when a line goes, so that a late payment still finds it', () => {
  const stored = new Map();
  const localStorage = { getItem: (name) => stored.get(name) ?? null, setItem: stored.set.bind(stored) };
  vi.stubGlobal('window', Object.assign(new EventTarget(), { localStorage, history: { state: null } }));
  const [pan, share] = [
    { itemId: 'pan', quantity: 1 },
    { itemId: 'sofa', amountCents: 5000 },
  ];
  updateCart({ lines: [pan, share], key: 'put-back', sentKey: 'earlier' });
  removeLine(pan);
  expect(currentCart()).toMatchObject({ lines: [share], key: 'put-back' });
});
