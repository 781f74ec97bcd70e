import { createContext, use, useState, useSyncExternalStore } from 'react';
import type { ServedPage } from '#shared/served-page';

export const ServedPageContext = createContext<ServedPage | null>(null);

let hasTakenOver = false;

/** From here on, what the server knew is old news to any new component, and the controls that need a script show. */
export function markTakenOver(): void {
  hasTakenOver = true;
  document.getElementById('root')?.removeAttribute('data-served');
}

/** Null unless this component was part of the page as the server sent it. */
export function useServedPage(): ServedPage | null {
  const page = use(ServedPageContext);
  const [wasServed] = useState(!hasTakenOver);
  return wasServed ? page : null;
}

const neverChanges = () => (): void => undefined;

/** False on the server and while hydrating, when nothing may depend on the browser. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
