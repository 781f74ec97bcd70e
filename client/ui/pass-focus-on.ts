/** Focuses `target`, or else the page, if the focused element has just been removed. */
export function recoverFocus(target?: () => HTMLElement | null | undefined): void {
  setTimeout(() => {
    if (document.activeElement !== document.body) return;
    (target?.() ?? document.querySelector('main'))?.focus({ preventScroll: true });
  });
}

/** A ref for a row that can be removed while in use. The focus then goes to its neighbour, not to the top of the page. */
export function passFocusOn(row: HTMLElement | null): (() => void) | undefined {
  if (!row) return undefined;
  let wasUsed = false;
  const noteUse = (): void => {
    wasUsed = true;
  };
  row.addEventListener('focusin', noteUse);
  return () => {
    row.removeEventListener('focusin', noteUse);
    if (!wasUsed) return;
    const neighbours = [row.nextElementSibling, row.previousElementSibling];
    recoverFocus(() =>
      neighbours
        .find((neighbour) => neighbour?.isConnected)
        ?.querySelector<HTMLElement>('a[href], button:enabled, input:enabled'),
    );
  };
}
