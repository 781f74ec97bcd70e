import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { textsIn } from './texts';

const rules = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function examine(runOnly: string[]): Promise<{ violations: string[]; overflow: number }> {
  const { axe } = window as unknown as { axe: typeof Axe };
  // Without `resultTypes` it describes every element that passes.
  const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
  return {
    violations: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    overflow: document.documentElement.scrollWidth - window.innerWidth,
  };
}

/** For a page in Greek, the longer language. */
export async function expectAccessible(page: Page): Promise<void> {
  await expect(page.locator('h1')).toHaveCount(1);
  await expect(page.getByLabel(textsIn('el')('common:state.loading'))).toHaveCount(0);
  // A control that happens to be scrolled under the sticky header would count as too small.
  await page.evaluate(() => window.scrollTo(0, 0));
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${source};undefined`);
  const { violations, overflow } = await page.evaluate(examine, rules);
  expect(violations, page.url()).toEqual([]);
  expect(overflow, page.url()).toBeLessThanOrEqual(0);
}
