import { gzipSync } from 'node:zlib';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Language } from '#shared/languages';
import { newEmail, type Owner, password, products } from './owner';
import { textsIn } from './texts';

const storeWords = {
  en: { name: 'Full name', pay: /^Pay/, back: /^Back to / },
  el: { name: 'Ονοματεπώνυμο', pay: /^Πληρωμή/, back: /^Επιστροφή / },
};

export function button(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('button', { name, exact: true });
}

export function rowOf(page: Page, name: string): Locator {
  return page.getByRole('main').getByRole('listitem').filter({ hasText: name });
}

/** Copies the code that the demo shows in place of a mail. */
export async function typeShownCode(page: Page, label = 'Six-digit code'): Promise<void> {
  const shown = await page.getByText(/\b\d{6} (is|confirms) your|επιβεβαίωσης: \d{6}/).innerText();
  await page.getByLabel(label).fill(/\d{6}/.exec(shown)?.[0] ?? '');
  await page.keyboard.press('Enter');
}

/** From the login page. */
export async function register(page: Page, language: Language = 'en'): Promise<void> {
  const t = textsIn(language);
  await page.getByRole('link', { name: t('auth:register.title') }).click();
  await page.getByLabel(t('auth:firstName'), { exact: true }).fill('Ελένη');
  await page.getByLabel(t('auth:lastName')).fill('Παπαδάκη');
  await page.getByLabel(t('auth:email'), { exact: true }).fill(newEmail());
  await page.getByLabel(t('auth:password'), { exact: true }).fill(password);
  await page.getByLabel(t('auth:repeatPassword')).fill(password);
  await button(page, t('auth:register.submit')).click();
  await typeShownCode(page, t('auth:code.label'));
  await button(page, t('auth:register.continue')).click();
}

export async function logIn(page: Page, email: string, typedPassword = password): Promise<void> {
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password').fill(typedPassword);
  await page.keyboard.press('Enter');
  await expect(page).not.toHaveURL(/\/login/);
}

/** `logIn` is the way through the form. */
export async function signIn(page: Page, { email }: Pick<Owner, 'email'>): Promise<void> {
  const { origin } = new URL((await page.request.get('/healthz')).url());
  const login = { data: { email, password }, headers: { origin } };
  await expect(await page.request.post('/api/v1/sessions', login)).toBeOK();
}

/** Opens a page that needs an account. */
export async function openAs(page: Page, owner: Pick<Owner, 'email'>, path: string): Promise<void> {
  await signIn(page, owner);
  await page.goto(path);
}

export function notice(page: Page, text: string): Locator {
  return page.getByRole('status').filter({ hasText: text });
}

/** Presses Save, and waits until the form has nothing left to save. */
export async function save(page: Page, label = 'Save'): Promise<void> {
  await button(page, label).click();
  await expect(page.getByRole('button', { name: /^(Undo changes|Save mine instead)$/ })).toHaveCount(0);
}

export function section(page: Page | Locator, title: string): Locator {
  return page.getByRole('group', { name: title, exact: true });
}

/** Answers the open question or alert, which must say `expected`. */
export async function agree(page: Page, answer: string, expected = ''): Promise<void> {
  const dialog = page.getByRole('alertdialog');
  await expect(dialog).toContainText(expected);
  await button(dialog, answer).click();
}

export async function fillEventStep(page: Page, language: Language = 'en'): Promise<void> {
  const t = textsIn(language);
  await page.getByRole('radio', { name: t('common:eventType.wedding') }).check();
  await page.getByLabel(t('wizard:event.date')).fill('2099-06-01');
  await page.getByLabel(t('wizard:event.guestCount')).fill('120');
  await page.getByLabel(t('wizard:names.name')).fill('Ελένη & Νίκος');
  await page.getByLabel(t('wizard:terms')).check();
}

export async function fillHomeAddress(page: Page, language: Language = 'en'): Promise<void> {
  const t = textsIn(language);
  await page.getByLabel(t('wizard:address.street')).fill('Ερμού 12');
  await page.getByLabel(t('wizard:address.city'), { exact: true }).fill('Αθήνα');
  await page.getByLabel(t('wizard:address.zip')).fill('105 63');
  await page.getByLabel(t('wizard:address.phone'), { exact: true }).fill('210 321 2345');
}

/** From the registry page; ends with the "added" dialog open. */
export async function buy(page: Page, name: string, language: Language = 'en'): Promise<void> {
  const t = textsIn(language);
  await rowOf(page, name)
    .getByRole('button', { name: t('registry:addToCart') })
    .click();
  await expect(page.getByRole('dialog', { name: t('common:added.title') })).toBeVisible();
}

/** From the registry page; ends with the "added" dialog open. */
export async function contribute(
  page: Page,
  name: string,
  amount: string,
  language: Language = 'en',
): Promise<void> {
  const t = textsIn(language);
  await rowOf(page, name)
    .getByRole('link', { name: t('registry:addToCart') })
    .click();
  await page.getByLabel(t('common:amount.yours')).fill(amount);
  await button(page.getByRole('dialog'), t('registry:addToCart')).click();
  await expect(page.getByRole('dialog', { name: t('common:added.title') })).toBeVisible();
}

export async function openCart(page: Page, language: Language = 'en'): Promise<void> {
  await page.getByRole('link', { name: textsIn(language)('common:cart.view') }).click();
}

export async function expectStoreCheckout(page: Page, language: Language = 'en'): Promise<void> {
  await expect(page.getByLabel(storeWords[language].name)).toBeVisible();
}

/** On the cart page. A gift needs a giver's name, and personal shopping has no such field. */
export async function signCard(page: Page, language: Language = 'en'): Promise<void> {
  const t = textsIn(language);
  await expect(button(page, t('cart:checkout'))).toBeVisible();
  for (const from of await page.getByLabel(t('cart:card.from')).all())
    if ((await from.inputValue()) === '') await from.fill('Μαρία Οικονόμου');
}

export async function checkOut(page: Page, language: Language = 'en'): Promise<void> {
  await signCard(page, language);
  await button(page, textsIn(language)('cart:checkout')).click();
  await expectStoreCheckout(page, language);
}

/** On the store's checkout page; ends on its confirmation page. */
export async function placeOrderAtStore(page: Page, language: Language = 'en'): Promise<void> {
  const words = storeWords[language];
  const emptyAddress = page.locator('#address[value=""]');
  await expectStoreCheckout(page, language);
  if (await emptyAddress.isVisible()) {
    await emptyAddress.fill('Οδός Δοκιμής 1');
    await page.locator('#zip').fill('10557');
    await page.locator('#city').fill('Αθήνα');
  }
  for (const sameAsShipping of await page.getByRole('checkbox').all()) await sameAsShipping.uncheck();
  await page.getByLabel(words.name).fill('Μαρία Οικονόμου');
  await page.getByLabel('E-mail').fill('maria@example.com');
  await page.getByRole('button', { name: words.pay }).click();
}

/** On the store's checkout page; ends on our thank-you page. */
export async function payAtStore(page: Page, language: Language = 'en'): Promise<void> {
  await placeOrderAtStore(page, language);
  await page.getByRole('link', { name: storeWords[language].back }).click();
  await expect(page.getByText(textsIn(language)('cart:order.paid.text'))).toBeVisible();
}

/** All the JavaScript, gzipped, that a guest's cold visit to a list in Greek loads unasked. */
export async function firstLoadBytes(page: Page, owner: Owner): Promise<number> {
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { productId: products.soap });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await page.goto(`/registry/${registry.id}?lang=el`, { waitUntil: 'networkidle' });
  await expect(rowOf(page, 'Σετ σαπούνια')).toBeVisible();
  return (await Promise.all(scripts)).reduce((total, script) => total + gzipSync(script).length, 0);
}

/** A page restored from the back/forward cache fires no load event to wait for. */
export async function goBack(page: Page): Promise<void> {
  await page.goBack({ waitUntil: 'commit' });
}

/** Opens a dialog, and expects Back to close it and to stay on the page. */
export async function expectBackToClose(page: Page, opener: Locator): Promise<void> {
  const dialog = page.locator('dialog');
  await opener.click();
  await expect(dialog).toBeVisible();
  const address = page.url();
  await goBack(page);
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(address);
  await expect(opener).toBeFocused();
}

export function openPlace(page: Page, name: string): Promise<void> {
  return page.getByRole('navigation', { name: 'Manage' }).getByRole('link', { name }).click();
}
