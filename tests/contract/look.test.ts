import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { sharedSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, openList } from '../support/steps';

const site = sharedSite();
const changeLook = (list, look) => list.owner.patch(`${list.path}/look`, look);
const pageOf = async (list) => (await fetch(`${site.url}/registry/${list.slug}`)).text();
const download = async (url) => (await site.anonymous.get(url.replace(/.*\/api\/v1/, ''))).body;

/** Red at the top, blue at the bottom and green between them. */
async function uploadStripes(list) {
  const stripe = (background, height) => sharp({ create: { width: 400, height, channels: 3, background } });
  const photo = await stripe('lime', 1200)
    .composite([
      { input: await stripe('red', 400).png().toBuffer(), left: 0, top: 0 },
      { input: await stripe('blue', 400).png().toBuffer(), left: 0, top: 800 },
    ])
    .jpeg()
    .toBuffer();
  return bodyOf(await list.owner.put(`${list.path}/photo`, photo, { 'content-type': 'image/jpeg' }));
}

async function colourOf(picture) {
  const { channels } = await sharp(picture).stats();
  return ['red', 'green', 'blue'].filter((_, index) => channels[index].mean > 200).join();
}

async function linkPicture(list) {
  const [, url] = /og:image" content="([^"]+)/.exec(await pageOf(list));
  return download(url.replaceAll('&#38;', '&'));
}

test("a theme reaches a guest's page at once, and is in nobody's way who is editing the details", async () => {
  const list = await openList(site);
  expect(await pageOf(list)).toContain('data-theme="classic"');
  expect(bodyOf(await changeLook(list, { theme: 'olive' })).theme).toBe('olive');
  expect(await pageOf(list)).toContain('data-theme="olive"');

  const edited = await list.owner.patch(
    list.path,
    { message: 'Ελάτε' },
    { 'if-match': `"${list.revision}"` },
  );
  expect(bodyOf(edited).theme).toBe('olive');
  expect(bodyOf(await changeLook(list, {})).theme).toBe('olive');
});

test("the focal point moves the thumbnail and the link's picture", async () => {
  const list = await openList(site);
  const { photoFocus: found } = await uploadStripes(list);
  const centred = bodyOf(await changeLook(list, { photoFocus: { x: 50, y: 50 } }));
  expect(await sharp(await linkPicture(list)).metadata()).toMatchObject({ width: 1200, height: 630 });
  expect(await colourOf(await linkPicture(list))).toBe('green');

  for (const [y, colour] of [
    [0, 'red'],
    [100, 'blue'],
  ]) {
    const moved = bodyOf(await changeLook(list, { photoFocus: { x: 50, y } }));
    expect(moved.thumbnail).not.toBe(centred.thumbnail);
    expect(await colourOf(await download(moved.thumbnail))).toBe(colour);
    expect(await colourOf(await linkPicture(list))).toBe(colour);
    expect(await sharp(await download(moved.photo)).metadata()).toMatchObject({ width: 400, height: 1200 });
  }
  expect((await uploadStripes(list)).photoFocus).toEqual(found);
});

const upload = (list, bytes) => list.owner.put(`${list.path}/photo`, bytes, { 'content-type': 'image/heic' });

test("a portrait's focus starts at its face and not at the sand, and the thumbnail shows it", async () => {
  const portrait = `<svg width="600" height="1200"><rect width="600" height="1200" fill="#333"/>
    <circle cx="420" cy="160" r="100" fill="#e0a080"/><rect y="950" width="600" height="250" fill="#f0b080"/></svg>`;
  const list = await openList(site);
  const { photoFocus, thumbnail } = bodyOf(
    await upload(list, await sharp(Buffer.from(portrait)).jpeg().toBuffer()),
  );
  expect(photoFocus.x).toBeGreaterThan(55);
  expect(photoFocus.y).toBeLessThan(8);
  expect((await sharp(await download(thumbnail)).stats()).channels[0].max).toBeGreaterThan(200);
});

test('a HEIC is taken in its right colours and without its metadata, unless it is cut short or too large', async () => {
  // #e02020 over #2040c0 in Display P3, with a GPS position, made with sharp and libheif's heif-enc.
  const heic = readFileSync('tests/cases/red-over-blue.heic');
  const list = await openList(site);
  const stored = sharp(await download(bodyOf(await upload(list, heic)).photo));
  const { format, width, height, exif, icc } = await stored.metadata();
  expect({ format, width, height, exif, icc }).toEqual({ format: 'jpeg', width: 64, height: 128 });
  const top = await stored.extract({ left: 30, top: 20, width: 1, height: 1 }).raw().toBuffer();
  expect([...top]).toEqual([0xe0, 0x20, 0x20].map((value) => expect.closeTo(value, -1)));

  expectProblem(await upload(list, heic.subarray(0, 200)), 422, 'not_an_image');
  const huge = Buffer.from(heic);
  for (const offset of [8, 12]) huge.writeUInt32BE(5100, huge.indexOf('ispe') + offset);
  expectProblem(await upload(list, huge), 422, 'too_many_pixels');
});

test("a fund's picture is kept whole, as its preview shows it", async () => {
  const list = await openList(site);
  const fund = bodyOf(await list.owner.post(`${list.path}/funds`, { name: 'Our sofa' }));
  const tall = sharp({ create: { width: 400, height: 1280, channels: 3, background: 'red' } });
  const saved = await list.owner.put(`${list.path}/items/${fund.id}/picture`, await tall.jpeg().toBuffer(), {
    'content-type': 'image/jpeg',
  });
  expect(await sharp(await download(bodyOf(saved).primaryImage)).metadata()).toMatchObject({
    width: 200,
    height: 640,
  });
});

test('a photo from before there were link pictures stands in for its own', async () => {
  const list = await openList(site);
  await uploadStripes(list);
  await site.db
    .updateTable('registry_photos')
    .set({ preview: null })
    .where('registry_id', '=', list.id)
    .execute();
  expect(await sharp(await linkPicture(list)).metadata()).toMatchObject({ width: 400, height: 1200 });
});

test("a private list's link picture is private too", async () => {
  const list = await openList(site, { privacy: 'private' });
  await uploadStripes(list);
  expectProblem(await site.anonymous.get(`${list.path}/photo?size=preview`), 403, 'registry_private');
});

test('an unknown theme and a point outside the photo are refused by name', async () => {
  const list = await openList(site);
  expectFieldError(await changeLook(list, { theme: 'neon' }), 'theme', 'invalid');
  expectFieldError(await changeLook(list, { photoFocus: { x: 101, y: 0 } }), 'photoFocus.x', 'too_big');
  expect(bodyOf(await changeLook(list, { photoFocus: { x: 0, y: 0 } })).photo).toBeNull();
});
