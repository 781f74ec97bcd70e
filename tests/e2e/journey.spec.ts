import { expect, type Locator, type Page } from '@playwright/test';
import { type Language, languages } from '#shared/languages';
import { test, underTranslation } from './support/fixtures';
import {
  button,
  buy,
  checkOut,
  contribute,
  fillEventStep,
  fillHomeAddress,
  openCart,
  payAtStore,
  register,
  rowOf,
} from './support/steps';
import { textsIn } from './support/texts';

const shown = {
  en: {
    robe: 'Kimono bathrobe',
    blue: 'Blue',
    shower: 'Rain shower head',
    funded: '€25.00',
    total: '€89.90',
  },
  el: {
    robe: 'Μπουρνούζι κιμονό',
    blue: 'Μπλε',
    shower: 'Κεφαλή ντους βροχής',
    funded: '25,00 €',
    total: '89,90 €',
  },
};

async function openProduct(page: Page, name: string, opener = name): Promise<Locator> {
  await page.getByRole('main').getByRole('searchbox').fill(name);
  await page.keyboard.press('Enter');
  await button(page, opener).click();
  return page.getByRole('dialog', { name });
}

async function expectFigures(page: Page, language: Language): Promise<void> {
  const figure = (key: string): Locator =>
    page
      .getByRole('term')
      .filter({ hasText: textsIn(language)(key) })
      .locator('+ dd');
  await expect(figure('owner:figures.purchased')).toHaveText('1');
  await expect(figure('owner:figures.funded')).toHaveText(shown[language].funded);
}

for (const language of languages) {
  test.describe(language, () => {
    if (language === 'el') test.use(underTranslation);

    test('an owner makes a list, a guest pays, and the list shows it', async ({
      page,
      newVisitor,
      server,
    }) => {
      const t = textsIn(language);
      const { robe, blue, shower, funded, total } = shown[language];

      await test.step('the owner registers and goes through the wizard', async () => {
        await page.goto(`/?lang=${language}`);
        await page.getByRole('link', { name: t('home:hero.create') }).click();
        await register(page, language);
        await fillEventStep(page, language);
        await button(page, t('wizard:next')).click();
        await fillHomeAddress(page, language);
        await button(page, t('wizard:create')).click();
        await expect(page).toHaveURL(/\/registry\/[^/]+\/add$/);
      });

      await test.step('and adds a variant and a group gift', async () => {
        const robeDialog = await openProduct(page, robe, `${t('catalog:add')}: ${robe}`);
        await robeDialog.getByRole('radio', { name: blue }).check();
        await robeDialog.getByRole('radio', { name: 'L', exact: true }).check();
        await button(robeDialog, t('catalog:addToList')).click();
        await expect(robeDialog).toBeHidden();

        const showerDialog = await openProduct(page, shower);
        await showerDialog.getByLabel(t('catalog:group.label')).check();
        await button(showerDialog, t('catalog:addToList')).click();
        await expect(showerDialog).toBeHidden();
      });

      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await button(page, t('owner:link.copy')).click();
      await expect(page.getByText(t('owner:link.copied'))).toBeVisible();
      const link = await page.evaluate(() => navigator.clipboard.readText());

      await test.step('a guest on a phone buys one and gives 10 + 10 + 5 to the other', async () => {
        const guest = await newVisitor();
        await guest.goto(link);
        await expect(guest.locator('html')).toHaveAttribute('lang', language);
        await expect(rowOf(guest, robe)).toContainText(blue);
        await buy(guest, robe, language);
        for (const amount of ['10', '10', '5']) {
          await button(guest, t('common:added.keepLooking')).click();
          await contribute(guest, shower, amount, language);
        }
        await openCart(guest, language);
        await expect(rowOf(guest, shower)).toContainText(funded);
        await expect(guest.getByRole('main')).toContainText(total);
        await checkOut(guest, language);
        await payAtStore(guest, language);
        await guest.getByRole('link', { name: t('cart:backToList') }).click();
        await expect(rowOf(guest, robe)).toContainText(t('common:gift.done'));
        await guest.close();
      });

      await test.step('the owner sees it', async () => {
        await page.getByRole('link', { name: t('owner:view') }).click();
        await expectFigures(page, language);
      });

      // A restart is the same in any language.
      if (language === 'en')
        await test.step('also after a restart', async () => {
          await page.goto('about:blank');
          await server.restart();
          await page.goto('/my-registries');
          await expectFigures(page, language);
        });
    });
  });
}
