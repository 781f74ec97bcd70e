import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { test } from './support/mailing';
import { products } from './support/owner';
import { agree, button, expectBackToClose, goBack, openAs, rowOf } from './support/steps';

test('one giver is thanked from the phone and the rest by mail', async ({ page, owner, demoStore }) => {
  const registry = await owner.createRegistry();
  const { id: itemId } = await owner.addItem(registry, { productId: products.soap, quantity: 2 });
  for (const giverName of ['Aunt Koula', 'Zoe'])
    await demoStore.give(registry, [{ itemId, quantity: 1 }], { giverName });
  await expect
    .poll(() => owner.call('GET', `/registries/${registry.id}/gifts`))
    .toMatchObject({ unthanked: 2 });
  await openAs(page, owner, `/registry/${registry.id}/edit/gifts`);
  await page.getByRole('link', { name: 'Write thank-yous' }).click();

  await button(page, 'Merge or split: Zoe').click();
  await page.getByLabel('Merge with another note').selectOption({ index: 1 });
  await button(page.getByRole('dialog'), 'Save').click();
  await button(page, 'Merge or split: Zoe and Aunt Koula').click();
  await page.getByRole('checkbox', { name: /Aunt Koula/ }).uncheck();
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await expectBackToClose(page, button(page, 'Wording'));
  await button(page, 'Wording').click();
  await button(page.getByRole('dialog'), 'Save').click();
  await expectBackToClose(page, button(page, 'Write: Aunt Koula'));
  await button(page, 'Write: Aunt Koula').click();
  await expect(page.getByRole('link', { name: 'SMS' })).toHaveAttribute('href', /body=Dear%20Aunt%20Koula/);
  await expectAccessible(page);
  await button(page, 'Mark as thanked').click();
  await expect(rowOf(page, 'Aunt Koula')).toContainText('Thanked');
  await button(page, 'E-mail 1 note').click();
  await agree(page, 'Send', 'Dear Zoe');
  await expect(rowOf(page, 'Zoe')).toContainText('Sent by e-mail');
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('row')).toHaveText([/^From/, /^Aunt Koula.*✓/, /^Zoe.*✓/]);

  await goBack(page);
  await expect(page).toHaveURL(/\/edit\/gifts$/);
});
