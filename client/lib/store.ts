import { useSyncExternalStore } from 'react';

/** One value that lives outside React and that components can follow. */
export interface Store<T> {
  get: () => T;
  /** What the server sees, which knows nothing of this browser. */
  getBlank: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createStore<T>(initial: T, blank = initial): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    getBlank: () => blank,
    set: (value) => {
      current = value;
      listeners.forEach((listener) => listener());
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, store.getBlank);
}
