import { createStore, type Store } from './store';

/** What local storage refused to take, as JSON by key. */
const unsaved: Record<string, string> = {};

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function readText(key: string): string | null {
  const entry: unknown = window.history.state;
  const carried = unsaved[key] ?? (isRecord(entry) && isRecord(entry.unsaved) ? entry.unsaved[key] : null);
  return typeof carried === 'string' ? carried : window.localStorage.getItem(key);
}

function read(key: string): unknown {
  try {
    return JSON.parse(readText(key) ?? 'null');
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): void {
  try {
    if (value === null) window.localStorage.removeItem(key);
    else window.localStorage.setItem(key, JSON.stringify(value));
    Reflect.deleteProperty(unsaved, key);
  } catch {
    unsaved[key] = JSON.stringify(value);
  }
}

/**
 * A store kept in local storage and in step across tabs; where storage is blocked it lives in memory.
 * `revive` gets whatever was found, or null, and must make a sound value of it.
 */
export function createStoredValue<T>(key: string, revive: (found: unknown) => T): Store<T> {
  const store = createStore(revive(read(key)), revive(null));
  if (import.meta.env.SSR) return store;
  const reread = (): void => store.set(revive(read(key)));

  window.addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) reread();
  });
  // A page in the back/forward cache hears no storage events.
  window.addEventListener('pageshow', (event) => {
    if (event.persisted) reread();
  });

  return {
    ...store,
    set: (value) => {
      write(key, value);
      store.set(value);
    },
  };
}

/** Before leaving the site: where storage is blocked, the history entry carries the values for Back. */
export function carryUnsavedValues(): void {
  const entry: unknown = window.history.state;
  window.history.replaceState({ ...(isRecord(entry) && entry), unsaved }, '');
}
