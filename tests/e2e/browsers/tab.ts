import { expect } from '@playwright/test';
import type { Driver, Target } from './driver';

/** What a person does in a browser. Each step waits for its control or its text. */
export interface Tab {
  goto: (address: string) => Promise<void>;
  back: () => Promise<void>;
  /** A link or a button. */
  press: (name: string, within?: string) => Promise<void>;
  /** A radio button or a checkbox. */
  choose: (name: string) => Promise<void>;
  fill: (label: string, text: string) => Promise<void>;
  /** A date or a `<select>`, whose pickers are the browser's own and cannot be driven. */
  pick: (label: string, value: string) => Promise<void>;
  /** Also checks that the page does not scroll sideways. Answers with all the page's text. */
  sees: (text: string | RegExp) => Promise<string>;
  waitFor: (css: string) => Promise<void>;
  run: Driver['run'];
}

const patiently = { intervals: [30, 60, 100], timeout: 20_000 };

function readPage(): { text: string; overflow: number } {
  const { scrollWidth, clientWidth } = document.documentElement;
  return { text: document.body.innerText.replace(/\s+/g, ' '), overflow: scrollWidth - clientWidth };
}

function setValue([label, value]: string[]): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>('select, [type=date]');
  const field = [...fields].find(({ labels }) => labels?.[0]?.textContent.includes(label));
  if (!field) return false;
  // React ignores a value that is set on the element itself.
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function tabOf(driver: Driver, origin: string): Tab {
  const until = (message: string, attempt: () => Promise<boolean>): Promise<void> =>
    expect.poll(attempt, { ...patiently, message }).toBe(true);
  const click = (target: Target): Promise<void> => until(`press ${target.name}`, () => driver.click(target));

  return {
    goto: (address) => driver.goto(new URL(address, origin).href),
    back: driver.back,
    run: driver.run,
    press: (name, within) => click({ css: 'a[href], button, summary', name, within }),
    choose: (name) => click({ css: '[type=radio], [type=checkbox]', name }),
    fill: (name, text) =>
      until(`fill ${name}`, () =>
        driver.fill({ css: 'textarea, input:not([type=radio], [type=checkbox])', name }, text),
      ),
    pick: (label, value) =>
      until(`pick ${label}`, () => driver.run(setValue, [label, value]).catch(() => false)),
    waitFor: (css) =>
      until(css, () => driver.run((wanted) => !!document.querySelector(wanted), css).catch(() => false)),
    sees: async (expected) => {
      let text = '';
      await expect(async () => {
        const page = await driver.run(readPage, undefined);
        text = page.text;
        expect(text).toMatch(expected);
        expect(page.overflow, 'pixels of sideways scrolling').toBe(0);
      }).toPass(patiently);
      return text;
    },
  };
}
