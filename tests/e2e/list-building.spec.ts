import { expect, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { test } from './support/fixtures';
import { type Owner, products } from './support/owner';
import { button, notice, openAs, rowOf, section } from './support/steps';
import { visit } from './support/visit';

const soap = 'Olive oil soap set';

async function itemsOf(owner: Owner, { id }: Registry): Promise<Item[]> {
  return (await owner.call<{ items: Item[] }>('GET', `/registries/${id}/items`)).items;
}

/** Counts in the page, so that no tap of the test can go uncounted. */
async function countTaps(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const taps = { count: 0 };
    document.addEventListener('pointerdown', () => taps.count++, true);
    return taps;
  });
  return () => counter.evaluate(({ count }) => count);
}

async function centreOf(control: Locator): Promise<{ x: number; y: number }> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

test('thirty gifts take at most 15 taps from a collection', async ({ newVisitor, owner }) => {
  const registry = await owner.createRegistry();
  const page = await newVisitor();
  await openAs(page, owner, `/registry/${registry.id}/add`);
  const taps = await countTaps(page);
  const collection = page.getByRole('button', { name: /^Our first home/ });
  const addAll = page.getByRole('button', { name: /^Add \d+ gifts$/ });
  await collection.tap();
  await page.getByRole('checkbox', { name: soap }).tap();
  await addAll.tap();
  await expect(notice(page, 'gifts were added')).toBeVisible();

  const items = await itemsOf(owner, registry);
  expect(items.length).toBeGreaterThanOrEqual(30);
  expect(items.map(({ name }) => name)).not.toContain(soap);
  expect(await taps()).toBeLessThanOrEqual(15);

  await button(page, 'Undo').tap();
  await expect(button(page, 'On my list 0')).toBeVisible();
  await button(page, 'Ideas').tap();
  await expect(button(page, 'Cookware Nothing yet')).toBeVisible();
  await collection.tap();
  await addAll.tap();
  await expect(section(page, 'Enough at every price?')).toContainText(/[1-9]\d* of about 24/);
  await page.getByRole('button', { name: /^Cookware \d+ gifts/ }).tap();
  await expect(page.getByLabel('Search this category')).toBeVisible();
  await expect(rowOf(page, 'On your list').first()).toBeVisible();
});

test('thirty gifts take at most 40 taps one by one', async ({ newVisitor, owner }) => {
  const registry = await owner.createRegistry();
  const page = await newVisitor();
  await openAs(page, owner, `/registry/${registry.id}/add`);
  const taps = await countTaps(page);
  // Not by role, which is slow over a long list.
  const adders = page.locator('button[aria-label^="Add: "]:not([aria-haspopup])');
  await expect(adders.first()).toBeVisible();
  for (let added = 1; added <= 30; added++) {
    if ((await adders.count()) === 0) await button(page, 'Show more').tap();
    await adders.first().tap();
    await expect(page.locator('button', { hasText: new RegExp(`^On my list\\s*${added}$`) })).toBeVisible();
  }
  expect(await taps()).toBeLessThanOrEqual(40);

  await button(page, 'Undo').tap();
  await expect(button(page, 'On my list 29')).toBeVisible();
  const [first, second] = await itemsOf(owner, registry);
  await button(section(page, first?.name ?? ''), 'One more').tap();
  await button(section(page, second?.name ?? ''), 'One fewer').tap();
  await expect(button(page, `Add: ${second?.name}`)).toBeVisible();
  await expect.poll(async () => (await itemsOf(owner, registry))[0]?.quantity).toBe(2);
});

test('building a list', async ({ step, page, owner, demoStore, newVisitor, expectErrors }) => {
  await step('a double tap on Add, or on the last minus, counts once', async () => {
    const registry = await owner.createRegistry();
    await openAs(page, owner, `/registry/${registry.id}/add`);
    const vase = 'Sifnos amphora vase';
    const [add, stepper] = [button(page, `Add: ${vase}`), section(page, vase)];
    // The second tap of the pair lands on the control that has taken the first one's place.
    const tapAgain = async (): Promise<void> => {
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    };

    await add.click({ position: { x: 20, y: 20 } });
    await expect(stepper).toBeVisible();
    await tapAgain();
    await button(stepper, 'One more').dblclick();
    await expect.poll(() => itemsOf(owner, registry)).toMatchObject([{ quantity: 3 }]);

    await button(stepper, 'One fewer').dblclick();
    await expect.poll(() => itemsOf(owner, registry)).toMatchObject([{ quantity: 1 }]);
    await button(stepper, 'One fewer').click();
    await expect(add).toBeVisible();
    await tapAgain();
    await button(page, 'Add: Cast-iron frying pan').click();
    await expect(section(page, 'Cast-iron frying pan')).toBeVisible();
    expect(await itemsOf(owner, registry)).toHaveLength(1);
  });

  await step('a listed trip grows from its dialog, and one of three can be received elsewhere', async () => {
    const registry = await owner.createRegistry();
    const trip = await owner.addItem(registry, { productId: products.sailing, quantity: 2 });
    await visit(page, `/registry/${registry.id}/add?product=${products.sailing}`);
    await button(page.getByRole('dialog'), 'One more').click();
    await button(page, 'Save').click();
    await button(page, 'On my list 1').click();
    await button(page, `Edit: ${trip.name}`).click();
    await button(section(page, 'Received elsewhere'), 'One more').click();
    await button(page, 'Save').click();
    await expect(rowOf(page, trip.name)).toContainText('Received elsewhere: 1');
    expect(await itemsOf(owner, registry)).toMatchObject([{ quantity: 3, isDone: false }]);
  });

  await step('gifts that sold out or left the store are pointed out and replaced', async () => {
    const registry = await owner.createRegistry();
    const soldOut = await owner.addItem(registry, { productId: products.soldOut, quantity: 2 });
    const gone = await owner.addItem(registry, { productId: products.discontinued });
    await owner.addItem(registry, { productId: products.soap });
    await demoStore.control('PATCH', `/products/${products.discontinued}`, { visible: false });
    // Asking for today's price reads past the catalogue's cache.
    await owner.call('PATCH', `/registries/${registry.id}/items/${gone.id}`, { adoptPrice: true });

    await visit(page, `/registry/${registry.id}/add?view=list`);
    await expect(page.getByText('Guests cannot buy 2 of your gifts.')).toBeVisible();
    await expect(rowOf(page, gone.name)).toContainText('No longer sold');
    await rowOf(page, soldOut.name).getByRole('link', { name: 'Replace' }).click();
    await expect(page.getByText(`Choose a gift instead of “${soldOut.name}”.`)).toBeVisible();
    await page
      .getByRole('button', { name: /^Choose: / })
      .and(page.locator(':not([aria-haspopup])'))
      .first()
      .click();
    await expect(page.getByText('Guests cannot buy 1 of your gifts.')).toBeVisible();

    await rowOf(page, gone.name).getByRole('link', { name: 'Replace' }).click();
    await button(page, 'Clear search and filters').click();
    await page.getByRole('main').getByRole('searchbox').fill('kimono');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: /^Choose: .*bathrobe/ }).click();
    for (const name of ['Blue', 'L']) await page.getByRole('radio', { name, exact: true }).check();
    await button(page, 'Choose this instead').click();
    await expect(page).toHaveURL(/\?view=list$/);
    await expect(page.getByText('Guests cannot buy')).toBeHidden();
    expect(await itemsOf(owner, registry)).toMatchObject([
      { inStock: true, quantity: 2 },
      { productId: products.bathrobe },
      { name: soap },
    ]);
  });

  await step('a fund has its own words, picture and target, and is made once', async () => {
    expectErrors(/\/picture/);
    const name = 'Honeymoon in <b>Naxos</b>';
    const registry = await owner.createRegistry();
    await visit(page, `/registry/${registry.id}/add?view=list`);
    await button(page, 'Add a fund').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('not as cash');
    await page.goBack();
    await expect(dialog).toBeHidden();
    await button(page, 'Add a fund').click();
    await dialog.getByLabel('What is it for?').fill(name);
    await dialog.getByLabel('A note for your guests').fill('Ten days by the sea.');
    const buffer = await sharp({ create: { width: 30, height: 20, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    await dialog.locator('[type=file]').setInputFiles({ name: 'naxos.png', mimeType: 'image/png', buffer });
    await expect(button(dialog, 'Remove the picture')).toBeVisible();
    await dialog.getByLabel('Target').fill('3.000');
    await button(dialog, 'Add to my list').click();
    await dialog.getByRole('button', { name: /€3,000/ }).click();

    await page.route('**/picture?*', (route) => route.abort(), { times: 1 });
    await button(dialog, 'Add to my list').click();
    await expect(dialog).toContainText('its picture is not saved');
    await button(dialog, 'Save').click();
    await expect(dialog).toBeHidden();
    expect(await itemsOf(owner, registry)).toMatchObject([{ name, targetCents: 300_000 }]);

    const guest = await newVisitor();
    await guest.goto(`/registry/${registry.id}`);
    await expect(rowOf(guest, name)).toContainText('Store credit');
    await expect(rowOf(guest, name).locator('img')).toHaveAttribute('src', /\/picture\?/);
    await rowOf(guest, name).getByRole('link', { name }).first().tap();
    await expect(guest.getByRole('dialog')).toContainText('not as cash');

    await button(page, `Edit: ${name}`).click();
    await dialog.getByLabel('Target').fill('');
    await button(dialog, 'Remove the picture').click();
    await button(dialog, 'Save').click();
    await expect(dialog).toBeHidden();
    await expect(rowOf(page, name)).toContainText('€0.00 given so far');
    await expect(rowOf(page, name).locator('img')).not.toHaveAttribute('src', /\/picture\?/);
  });

  await step('gifts are put in order by finger, mouse and keyboard', async () => {
    const registry = await owner.createRegistry();
    const names: string[] = [];
    for (const productId of [products.soap, products.showerHead, products.sailing])
      names.push((await owner.addItem(registry, { productId })).name);
    const [a, b, c] = names;
    const expectOrder = (...expected: unknown[]): Promise<void> =>
      expect.poll(async () => (await itemsOf(owner, registry)).map(({ name }) => name)).toEqual(expected);

    const phone = await newVisitor();
    await openAs(phone, owner, `/registry/${registry.id}/add?view=list`);
    await button(phone, 'Change the order').tap();
    await button(phone, `Move: ${c}`).scrollIntoViewIfNeeded();
    const touch = await phone.context().newCDPSession(phone);
    const [from, to] = [
      await centreOf(button(phone, `Move: ${c}`)),
      await centreOf(button(phone, `Move: ${a}`)),
    ];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectOrder(c, a, b);

    await visit(page, `/registry/${registry.id}/add?view=order`);
    await button(page, `Move: ${a}`).dragTo(button(page, `Move: ${c}`));
    await expectOrder(a, c, b);
    await button(page, `Move: ${a}`).focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await expectOrder(c, b, a);
    await expect(button(page, `Move: ${a}`)).toBeFocused();
    await expect(page.getByText(`${a}: place 3 of 3`)).toBeAttached();
  });

  await step('a gift that is held at the screen’s edge scrolls a long list to its end', async () => {
    const registry = await owner.createRegistry();
    const productIds = Array.from({ length: 20 }, (_, index) => 1101 + index);
    await owner.call('POST', `/registries/${registry.id}/item-batches`, { productIds });
    const [first] = await itemsOf(owner, registry);
    await visit(page, `/registry/${registry.id}/add?view=order`);
    const handles = page.getByRole('button', { name: /^Move: / });
    await handles.first().hover();
    await page.mouse.down();
    await page.mouse.move((await centreOf(handles.first())).x, (page.viewportSize()?.height ?? 0) - 20);
    await expect
      .poll(async () => (await centreOf(handles.first())).y > (await centreOf(handles.last())).y)
      .toBe(true);
    await page.mouse.up();
    await expect.poll(async () => (await itemsOf(owner, registry)).at(-1)?.id).toBe(first?.id);
  });
});

test('Undo after a guest has bought says that the gift stays theirs', async ({ page, owner, demoStore }) => {
  const registry = await owner.createRegistry();
  await page.clock.install();
  await openAs(page, owner, `/registry/${registry.id}/add`);
  await button(page, 'Add: Cast-iron frying pan').click();
  await expect(button(page, 'Undo')).toBeVisible();
  // Undo is offered for only a few seconds.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3000));
  const [item] = await itemsOf(owner, registry);
  await demoStore.give(registry, [{ itemId: item?.id ?? '', quantity: 1 }]);
  await button(page, 'Undo').dispatchEvent('click');
  await page.clock.resume();
  await expect(notice(page, 'stays yours')).toBeVisible();
  expect(await itemsOf(owner, registry)).toEqual([]);
});
