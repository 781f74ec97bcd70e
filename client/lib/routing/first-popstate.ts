type Listener = (event: Event) => void;

const listeners = new Set<Listener>();

// Chromium calls the window's listeners in the order of their adding, even those that capture.
if (!import.meta.env.SSR)
  window.addEventListener('popstate', (event) => listeners.forEach((each) => each(event)), { capture: true });

/** Hears Back and Forward before the router does, though it is set later. Answers with the way to stop. */
export function onFirstPopstate(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
