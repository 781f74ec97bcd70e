import { isRecord } from '../storage';

// Each open dialog has a layer: a copy of the page's history entry, of which the router never hears.
// A dialog that closes otherwise leaves its layer, for Back to pass over. Stepping back at that moment instead
// would race with the link or the redirect that follows.

interface Entry {
  /** The router's `idx` is the same in all of a page's layers. */
  state: { idx?: number; layer: number };
  url: string;
}

const closers: (() => void)[] = [];
const guards = new Set<(event: Event) => void>();
let shown: Entry = { state: { layer: 0 }, url: '' };

function storedState(): Partial<Entry['state']> {
  const state: unknown = window.history.state;
  return isRecord(state) ? state : {};
}

function show(entry: Entry, how: 'pushState' | 'replaceState'): void {
  window.history[how](entry.state, '', entry.url);
  shown = entry;
}

const withLayer = (layer: number): Entry => ({ ...shown, state: { ...shown.state, layer } });

/** Follows the router, whose replacing of an entry drops the layer's number, and gives each open dialog a layer. */
export function syncLayers(): void {
  const state = storedState();
  const layer = state.layer ?? (state.idx === shown.state.idx ? shown.state.layer : 0);
  shown = { state: { ...state, layer }, url: window.location.href };
  if (layer !== (state.layer ?? 0)) show(shown, 'replaceState');
  while (shown.state.layer < closers.length) {
    // Coming back to the layer below must not move the page.
    window.history.scrollRestoration = 'manual';
    show(withLayer(shown.state.layer + 1), 'pushState');
  }
  window.history.scrollRestoration = 'auto';
}

function onPopstate(event: Event): void {
  const { idx, layer = 0 } = storedState();
  const isBack = layer < shown.state.layer;
  if (idx !== shown.state.idx || layer === shown.state.layer) {
    closers.slice().forEach((close) => close());
    guards.forEach((guard) => guard(event));
    return;
  }
  event.stopImmediatePropagation();
  show(withLayer(layer), 'replaceState');
  setTimeout(() => (window.history.scrollRestoration = 'auto'));
  if (isBack && closers.length > layer) closers.slice(layer).forEach((close) => close());
  else window.history.go(isBack ? -1 : 1);
}

// Chromium calls the window's listeners in the order of their adding, so this is set before the router's.
if (!import.meta.env.SSR) window.addEventListener('popstate', onPopstate, { capture: true });

/** Back calls `close` and stays on the page. Answers with the way to stop. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  syncLayers();
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Hears of Back or Forward to another page before the router does. Answers with the way to stop. */
export function guardBack(guard: (event: Event) => void): () => void {
  guards.add(guard);
  return () => void guards.delete(guard);
}

/** How far back the previous page is. */
export const stepsToPreviousPage = (): number => -1 - shown.state.layer;
