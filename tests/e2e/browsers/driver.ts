/** A control, by its kind as a CSS selector and by a part of its label or text. */
export interface Target {
  css: string;
  name?: string;
  /** A part of the text of the list item or form that holds it. */
  within?: string;
}

/** What an engine must do for the journeys. An action answers `false` if its target is not ready, and then did nothing. */
export interface Driver {
  goto: (url: string) => Promise<void>;
  back: () => Promise<void>;
  /** Runs in the page, even where the page's own scripts are off. */
  run: <Argument, Result>(script: (argument: Argument) => Result, argument: Argument) => Promise<Result>;
  click: (target: Target) => Promise<boolean>;
  fill: (target: Target, text: string) => Promise<boolean>;
  screenshot: () => Promise<Buffer>;
  /** Uncaught exceptions so far, and in Chromium the console's errors too. */
  errors: () => Promise<string[]>;
  close: () => Promise<void>;
}

export interface Engine {
  /** A phone-sized window with no cookies or storage. */
  open: () => Promise<Driver>;
  close: () => Promise<void>;
}

export const phoneSize = { width: 390, height: 844 };

/** Runs in the page, so it can use nothing from outside itself. */
export function locate({ css, name = '', within }: Target): HTMLElement | null {
  const has = (text: string | null | undefined, part: string): boolean =>
    (text ?? '').replace(/\s+/g, ' ').includes(part);
  const scope = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
  const found = [...scope.querySelectorAll<HTMLInputElement>(css)].find(
    (element) =>
      element.getClientRects().length > 0 &&
      !element.matches(':disabled') &&
      [element.getAttribute('aria-label'), (element.labels?.[0] ?? element).textContent].some((text) =>
        has(text, name),
      ) &&
      (!within || has(element.closest('li, form')?.textContent, within)),
  );
  // A finger lands on the label, which often hides its radio button.
  return (found?.matches('[type=radio]') ? found.labels?.[0] : found) ?? null;
}
