import sharp from 'sharp';
import { expect, test } from 'vitest';
import { sharedSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, goods, openList } from '../support/steps';

const site = sharedSite();
const blank = (width, height, background = 'white') =>
  sharp({ create: { width, height, channels: 3, background } });
const upload = (list, bytes) => list.owner.put(`${list.path}/photo`, bytes, { 'content-type': 'image/jpeg' });
const download = async (url, client = site.anonymous) => (await client.get(url.replace('/api/v1', ''))).body;

test('a chosen slug is transliterated; the old one keeps resolving and goes to nobody else', async () => {
  const [list, other] = [await openList(site, { name: 'Πρώτος τίτλος' }), await openList(site)];
  const check = async (by, typed) =>
    bodyOf(await by.owner.get(`${by.path}/slug-availability?slug=${encodeURIComponent(typed)}`));
  expect(await check(list, 'Ευάγγελος & Ευτυχία')).toEqual({ slug: 'evangelos-eftychia', available: true });
  expect(bodyOf(await list.owner.patch(list.path, { slug: 'Ευάγγελος & Ευτυχία' })).slug).toBe(
    'evangelos-eftychia',
  );

  expect(bodyOf(await site.anonymous.get(`/registries/${list.slug}`)).id).toBe(list.id);
  expect([(await check(list, list.slug)).available, (await check(other, list.slug)).available]).toEqual([
    true,
    false,
  ]);
  await list.owner.delete(list.path);
  expectFieldError(await other.owner.patch(other.path, { slug: list.slug }), 'slug', 'slug_taken');
  expectFieldError(await other.owner.patch(other.path, { slug: '❤️❤️❤️' }), 'slug', 'too_short');
});

test('one registry cannot reserve slugs without end', async () => {
  const list = await openList(site);
  for (let change = 1; change < 20; change++)
    bodyOf(await list.owner.patch(list.path, { slug: `change-${change}` }));
  expectProblem(await list.owner.patch(list.path, { slug: 'one-more' }), 409, 'slug_limit');
  bodyOf(await list.owner.patch(list.path, { slug: 'change-1' }), 200);
});

test('a rotated photo with GPS data ends upright, without metadata, in two sizes', async () => {
  const list = await openList(site);
  const redLeftHalf = { input: await blank(1200, 1800, 'red').png().toBuffer(), left: 0, top: 0 };
  const sideways = await blank(2400, 1800, 'blue')
    .composite([redLeftHalf])
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '37/1 58/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(await sharp(sideways).metadata()).toMatchObject({ orientation: 6, exif: expect.anything() });

  const { photo, thumbnail } = bodyOf(await upload(list, sideways));
  const large = await download(photo);
  const metadata = await sharp(large).metadata();
  expect(metadata).toMatchObject({ format: 'jpeg', width: 1200, height: 1600 });
  expect([metadata.exif, metadata.orientation, metadata.xmp]).toEqual([undefined, undefined, undefined]);
  const [red, , blue] = await sharp(large)
    .extract({ left: 1100, top: 10, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect([red > 200, blue < 50]).toEqual([true, true]);
  expect(await sharp(await download(thumbnail)).metadata()).toMatchObject({
    format: 'jpeg',
    width: 120,
    height: 120,
  });
});

test('PNG and WebP are taken, each under a new URL; a removed photo is gone', async () => {
  const list = await openList(site);
  const png = bodyOf(await upload(list, await blank(50, 50).png().toBuffer()));
  const webp = bodyOf(await upload(list, await blank(50, 50).webp().toBuffer()));
  expect(webp.photo).not.toBe(png.photo);
  expect(bodyOf(await list.owner.delete(`${list.path}/photo`))).toMatchObject({
    photo: null,
    thumbnail: null,
  });
  expectProblem(await site.anonymous.get(`${list.path}/photo`), 404, 'not_found');
});

test('what is no picture, or too large a one, is refused by name and leaves the old photo', async () => {
  const list = await openList(site);
  const jpeg = await blank(300, 300).jpeg().toBuffer();
  const { photo } = bodyOf(await upload(list, jpeg));
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  for (const bytes of [Buffer.from('my notes'), Buffer.from(svg), Buffer.alloc(0), jpeg.subarray(0, 100)]) {
    expectProblem(await upload(list, bytes), 422, 'not_an_image');
  }
  expectProblem(
    await upload(list, await blank(8100, 8000).png({ compressionLevel: 1 }).toBuffer()),
    422,
    'too_many_pixels',
  );
  expectProblem(await upload(list, Buffer.concat([jpeg, Buffer.alloc(3 * 1024 * 1024)])), 413, 'too_large');
  expect(bodyOf(await list.owner.get(list.path)).photo).toBe(photo);
});

test('most wanted gifts come first, with their notes', async () => {
  const list = await openList(site);
  await list.add({ productId: goods.pan50 });
  const teapot = await list.add({ productId: goods.teapot });
  const change = (changes) => list.owner.patch(`${list.path}/items/${teapot.id}`, changes);
  await change({ mostWanted: true, note: 'Για το πρωινό μας' });
  await change({ quantity: 2 });
  expect((await list.items())[0]).toMatchObject({
    id: teapot.id,
    mostWanted: true,
    note: 'Για το πρωινό μας',
  });
  expect(bodyOf(await change({ note: '', mostWanted: false }))).toMatchObject({
    mostWanted: false,
    note: null,
  });
  expectFieldError(await change({ note: 'α'.repeat(201) }), 'note', 'too_long');
});

test('what was received elsewhere cannot be bought, and can be unmarked', async () => {
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50, quantity: 3 });
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  const mark = ({ id }, receivedUnits) => list.owner.patch(`${list.path}/items/${id}`, { receivedUnits });
  await list.buy([{ itemId: pan.id }, { itemId: sofa.id, amountCents: 1000 }]);

  expectFieldError(await mark(pan, 3), 'receivedUnits', 'too_big');
  expect(bodyOf(await mark(pan, 2))).toMatchObject({ purchased: 3, receivedElsewhere: 2, isDone: true });
  expect(bodyOf(await mark(sofa, 1))).toMatchObject({ isDone: true, roomCents: 0, fundedCents: 1000 });
  expectProblem(await list.checkout([{ itemId: pan.id }]), 409, 'not_enough_left');
  expectProblem(await list.checkout([{ itemId: sofa.id, amountCents: 1000 }]), 409, 'not_enough_left');
  expect([(await list.statistics()).available.total, (await list.gifts()).length]).toEqual([0, 2]);
  expect(bodyOf(await mark(pan, 0))).toMatchObject({ purchased: 1, available: 2 });
});
