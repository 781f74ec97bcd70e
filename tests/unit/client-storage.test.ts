import { afterEach, expect, test, vi } from 'vitest';
import { carryUnsavedValues, createStoredValue } from '#client/lib/storage';

const asCount = (found: unknown): number => (typeof found === 'number' ? found : 0);

function browserWith(localStorage: Partial<Storage>): EventTarget & { history: { state: unknown } } {
  const history = {
    state: null as unknown,
    replaceState: (state: unknown): void => {
      history.state = structuredClone(state);
    },
  };
  const window = Object.assign(new EventTarget(), { localStorage, history });
  vi.stubGlobal('window', window);
  vi.stubEnv('SSR', false);
  return window;
}

function refuse(): never {
  throw new Error('Access is denied');
}

afterEach(() => vi.unstubAllGlobals().unstubAllEnvs());

test.each(['{not json', '"text"', '[]'])('the corrupt value %s reads as the default', (text) => {
  browserWith({ getItem: () => text });
  expect(createStoredValue('corrupt', asCount).get()).toBe(0);
});

test("another tab's change is followed", () => {
  let text = '1';
  const window = browserWith({ getItem: () => text });
  const value = createStoredValue('shared', asCount);
  text = '2';
  window.dispatchEvent(Object.assign(new Event('storage'), { key: 'shared' }));
  expect(value.get()).toBe(2);
});

test('with storage blocked a value lives in memory, and in the history entry on leaving', () => {
  const window = browserWith({ getItem: refuse, setItem: refuse });
  const value = createStoredValue('blocked', asCount);
  value.set(3);
  expect(value.get()).toBe(3);
  carryUnsavedValues();
  expect(window.history.state).toEqual({ unsaved: { blocked: '3' } });
});
