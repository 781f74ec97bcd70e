import { readdirSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { ContentPage } from '#shared/contracts/content';
import { type Language, languages } from '#shared/languages';
import { test } from './support/fixtures';
import { products } from './support/owner';
import { button, signIn } from './support/steps';
import { textsIn } from './support/texts';
import { visit } from './support/visit';

test.use({ viewport: { width: 320, height: 640 } });
test.setTimeout(240_000);

const namespaces = readdirSync(new URL('../../client/locales/en', import.meta.url)).map((file) =>
  file.replace('.json', ''),
);
/** What i18next shows for a text that it lacks: `shell.menu`, `cart:checkout` or `{{name}}`. */
const rawKey = new RegExp(`^(${namespaces.join('|')}):\\w|^[a-z]\\w*(\\.[a-z][\\w-]*)+$|\\{\\{`);
/** The other language's running text. Names and brands are shorter than this. */
const foreign: Record<Language, RegExp> = {
  en: /(\p{Script=Greek}+[ ,]+){3}/u,
  el: /\b([a-z]+ ){2}[a-z]+\b/,
};
/** A guest's page is in its owners' words, whatever the language. */
const guestPage = /^\/registry\/[^/]+(\/\d+\?.*|\/give.*)?$/;
/** These are not the client's pages. */
const withoutShell = /^\/(demo-store|embed|api)\//;

function linksOn(page: Page): Promise<string[]> {
  return page
    .locator('a[href]:not([download])')
    .evaluateAll((links: HTMLAnchorElement[]) =>
      links
        .filter(({ origin, hash }) => origin === window.location.origin && !hash)
        .map(({ pathname, search }) => pathname + search),
    );
}

/** Addresses that differ only in their query, the gift that is open, the product or the collection show the same screen. */
function screenOf(address: string): string {
  return address
    .replace(/\?.*/, '')
    .replace(/(\/registry\/[^/]+)\/\d+$/, '$1/gift')
    .replace(/\/give\/.+/, '/give/any')
    .replace(/^\/products\/.+/, '/products/any')
    .replace(/^\/starter-lists\/.+/, '/starter-lists/any')
    .replace(/\/$/, '');
}

async function linksInMenu(page: Page, language: Language): Promise<string[]> {
  await button(page, textsIn(language)('common:shell.menu')).click();
  await expect(page.getByRole('dialog').locator('summary').first()).toBeVisible();
  return linksOn(page);
}

/** The store's pages are many, and of a few kinds. The client's own have none. */
async function storeKindOf(page: Page, address: string): Promise<string | undefined> {
  const response = await page.request.get('/api/v1/pages', { params: { path: address.replace(/\?.*/, '') } });
  return response.ok() ? ((await response.json()) as ContentPage).kind : undefined;
}

async function load(page: Page, address: string, language: Language): Promise<void> {
  expect((await page.goto(address))?.status(), address).toBe(200);
  await expect(page.locator('h1'), address).toHaveCount(1);
  await expect(page.getByLabel(textsIn(language)('common:state.loading')), address).toHaveCount(0);
  await expect(page.locator('footer h2').first()).toBeAttached();
}

async function follow(page: Page, address: string, language: Language): Promise<void> {
  const response = await page.request.get(address, { params: { lang: language } });
  expect(response.status(), address).toBe(200);
  await visit(page, address);
}

async function inspect(page: Page, address: string, language: Language): Promise<void> {
  const t = textsIn(language);
  const { headings, hasFooter, lines, overflow } = await page.evaluate(() => ({
    headings: document.querySelectorAll('h1').length,
    hasFooter: document.querySelector('footer h2') !== null,
    lines: [document.title, ...document.body.innerText.split('\n')],
    overflow: document.documentElement.scrollWidth - window.innerWidth,
  }));
  expect({ headings, hasFooter }, address).toEqual({ headings: 1, hasFooter: true });
  expect(lines, address).not.toContain(t('content:notFound.title'));
  expect(lines, address).not.toContain(t('common:state.loadFailed'));
  expect(
    lines.filter((line) => rawKey.test(line) || (foreign[language].test(line) && !guestPage.test(address))),
    address,
  ).toEqual([]);
  expect(overflow, address).toBeLessThanOrEqual(0);
}

/** A console error, which a breach of the content policy is too, fails any test. */
async function crawl(page: Page, language: Language, { isSignedIn = false } = {}): Promise<string[]> {
  await load(page, `/?lang=${language}`, language);
  await inspect(page, '/', language);
  await expect(page.getByRole('link', { name: textsIn(language)('home:hero.sample') })).toBeVisible();
  const addresses = await linksInMenu(page, language);
  const seen = new Set(['']);
  const kinds = new Set<string>();
  for (const address of addresses) {
    if (seen.has(screenOf(address))) continue;
    seen.add(screenOf(address));
    if (withoutShell.test(address)) {
      await expect(await page.request.get(address)).toBeOK();
      continue;
    }
    const storeKind = await storeKindOf(page, address);
    const kind = storeKind ?? screenOf(address).replace(/^(\/(create|find)-registry)\/.+/, '$1');
    const isNewKind = !kinds.has(kind);
    kinds.add(kind);
    // The crawl in Greek, the longer language, sees all the store's pages. The content's contract test has the English.
    const isCovered = isSignedIn && storeKind !== undefined;
    if (storeKind && !isNewKind && (isSignedIn || language === 'en')) continue;
    // Only a new document shows that a screen fetches all its own texts, which is the same in either language.
    const needsDocument = guestPage.test(address) || (isNewKind && !isCovered && language === 'en');
    await (needsDocument ? load : follow)(page, address, language);
    await inspect(page, address, language);
    addresses.push(...(await linksOn(page)));
  }
  return [...seen];
}

for (const language of languages) {
  test(`every link leads to a sound page, signed out (${language})`, async ({ page }) => {
    const nested = language === 'el' ? ['/kitchen/tableware', '/blog/writing-thank-you-notes'] : [];
    expect(await crawl(page, language)).toEqual(expect.arrayContaining(['/login', '/other', ...nested]));
  });

  test(`every link leads to a sound page, signed in (${language})`, async ({ page, owner }) => {
    const registry = await owner.createRegistry();
    await owner.addItem(registry, { productId: products.soap });
    await signIn(page, owner);
    expect(await crawl(page, language, { isSignedIn: true })).toEqual(
      expect.arrayContaining(['/settings/update-password', `/registry/${registry.id}/edit/guests`]),
    );
  });
}
