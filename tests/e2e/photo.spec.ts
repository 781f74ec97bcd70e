import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import type { Registry } from '#shared/contracts/registries';
import { test } from './support/fixtures';
import { agree, button, notice, openAs } from './support/steps';
import { visit } from './support/visit';

/** Stored on its side, as a phone stores it: the red left half is the top of the scene. Noise makes it heavy. */
async function phonePhoto(): Promise<Buffer> {
  const [width, height] = [4032, 3024];
  const red = { create: { width: width / 2, height, channels: 3, background: 'red' } } as const;
  return sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } })
    .composite([{ input: red, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '37/1 58/1 18/1' } })
    .jpeg({ quality: 100 })
    .toBuffer();
}

async function choose(page: Page, name: string, mimeType: string, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Add a photo').click();
  await (await chooser).setFiles({ name, mimeType, buffer });
}

test('a photo straight from a phone ends upright and without metadata', async ({ page, owner, request }) => {
  const photo = await phonePhoto();
  expect(photo.length).toBeGreaterThan(8_000_000);
  expect(await sharp(photo).metadata()).toMatchObject({ orientation: 6, exif: expect.anything() });
  const { id } = await owner.createRegistry();
  await openAs(page, owner, `/registry/${id}/edit`);
  await choose(page, 'IMG_0001.jpg', 'image/jpeg', photo);
  await expect(notice(page, 'Your photo is on your page.')).toBeVisible({ timeout: 30_000 });

  const registry = await owner.call<Registry>('GET', `/registries/${id}`);
  const stored = await (await request.get(registry.photo ?? '')).body();
  const { width, height, exif, xmp, orientation } = await sharp(stored).metadata();
  expect({ width, height, exif, xmp, orientation }).toEqual({ width: 1200, height: 1600 });
  const [red, green] = await sharp(stored)
    .extract({ left: 1100, top: 100, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(red).toBeGreaterThan(240);
  expect(green).toBeLessThan(15);

  await page.goto(`/registry/${id}`);
  await expect(page.locator(`img[src="${registry.photo}"]`)).toBeVisible();
  await visit(page, '/my-registries');
  await expect(page.locator(`img[src="${registry.thumbnail}"]`)).toHaveJSProperty('naturalWidth', 120);
  await visit(page, `/registry/${id}/edit`);
  await button(page, 'Remove').click();
  await agree(page, 'Remove');
  await expect(button(page, 'Add a photo')).toBeVisible();
});

test('a renamed text file and a picture over the pixel limit are refused, but not a HEIC that the browser cannot read', async ({
  page,
  owner,
}) => {
  const { id } = await owner.createRegistry();
  await openAs(page, owner, `/registry/${id}/edit`);
  await choose(page, 'notes.jpg', 'image/jpeg', Buffer.from('Not a picture'));
  await expect(page.getByRole('alert')).toContainText('This file is not a picture');

  const huge = sharp({ create: { width: 8100, height: 8000, channels: 3, background: 'white' } });
  await choose(page, 'poster.jpg', 'image/jpeg', await huge.jpeg().toBuffer());
  await expect(page.getByRole('alert')).toContainText('too many pixels');
  expect((await owner.call<Registry>('GET', `/registries/${id}`)).photo).toBeNull();

  await choose(
    page,
    'IMG_0002.HEIC',
    'application/octet-stream',
    readFileSync('tests/cases/red-over-blue.heic'),
  );
  await expect(notice(page, 'Your photo is on your page.')).toBeVisible();
});
