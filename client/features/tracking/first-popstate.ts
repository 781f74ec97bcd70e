let listener: ((event: Event) => void) | undefined;

// Chromium calls the window's listeners in the order of their adding, even those that capture.
window.addEventListener('popstate', (event) => listener?.(event), { capture: true });

/** Hears Back and Forward before the router does, though it is set later. */
export function onFirstPopstate(wanted: (event: Event) => void): void {
  listener = wanted;
}
