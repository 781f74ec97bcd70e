// make.sh runs this inside the released commit, so the imports are that commit's. All people here are invented.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { answersTo, callersOf } from '../support/answers';
import { minutes, startSite } from '../support/site';
import {
  addSecondOwner,
  bodyOf,
  goods,
  mailedLink,
  openList,
  password,
  pay,
  refund,
  signUp,
} from '../support/steps';

const settings = { PUBLIC_URL: 'http://doro.example', DEMO_SAMPLES: 'off' };
const units = (item, quantity) => ({ itemId: item.id, quantity });
const idsOf = (things) => Object.fromEntries(Object.entries(things).map(([name, { id }]) => [name, id]));

async function makeLists(site, owner) {
  const open = (name, fields) => openList(site, { name, ...fields }, owner);
  const lists = {
    held: await open('Ο γάμος μας', { delivery: 'hold', partnerName: 'Ελένη', partnerSurname: 'Νικολάου' }),
    direct: await open('Το νέο μας σπίτι', { delivery: 'address' }),
    unset: await open('Χωρίς παράδοση', { privacy: 'shareable' }),
    closed: await open('Η επέτειος', { delivery: 'hold' }),
    deleted: await open('Οι αρραβώνες', { delivery: 'hold' }),
    private: await open('Μόνο για εμάς', { privacy: 'private' }),
  };
  const { held } = lists;
  for (const slug of ['old-address', 'new-address']) bodyOf(await owner.patch(held.path, { slug }));
  const picture = await sharp({ create: { width: 160, height: 120, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  for (const part of ['photo', 'invitation/background'])
    bodyOf(await owner.put(`${held.path}/${part}`, picture, { 'content-type': 'image/png' }));
  return lists;
}

async function makeItems({ held, direct, unset, closed, deleted, private: hidden }) {
  const pans = (list, quantity) => list.add({ productId: goods.pan50, quantity });
  return {
    heldPans: await pans(held, 12),
    heldToolboxes: await held.add({ productId: goods.toolbox100, quantity: 4 }),
    heldCabinet: await held.add({ productId: goods.cabinet150, quantity: 1 }),
    collectedSofa: await held.add({ productId: goods.sofa, kind: 'group' }),
    sailing: await held.add({ productId: goods.sailing }),
    giftCard: await held.add({ kind: 'giftCard' }),
    directPans: await pans(direct, 4),
    unsetPans: await pans(unset, 2),
    closedPans: await pans(closed, 3),
    closedGiftCard: await closed.add({ kind: 'giftCard' }),
    deletedPans: await pans(deleted, 3),
    deletedGiftCard: await deleted.add({ kind: 'giftCard' }),
    privatePans: await pans(hidden, 1),
  };
}

async function makeOrders(site, { held, direct, unset, closed, deleted }, items) {
  const signed = { giverName: 'Θεία Μαρία', wishes: 'Να ζήσετε!' };
  const lines = [units(items.heldPans, 3), units(items.heldCabinet, 1)];
  const orders = {
    held: await pay(site, bodyOf(await held.checkout(lines, site.anonymous, signed))),
    partlyRefunded: await held.buy([units(items.heldToolboxes, 3)]),
    refunded: await held.buy([units(items.heldPans, 1)]),
    awaitingPayment: await held.buy([units(items.heldPans, 2)], { statusId: 7 }),
    groupGift: await held.give(items.collectedSofa, 6000),
    sailing: await held.give(items.sailing, 2500),
    giftCard: await held.give(items.giftCard, 4000),
    direct: await direct.buy([units(items.directPans, 2)]),
    unset: await unset.buy([units(items.unsetPans, 1)]),
    closed: await closed.buy([units(items.closedPans, 2)]),
    closedGiftCard: await closed.give(items.closedGiftCard, 1500),
    deleted: await deleted.buy([units(items.deletedPans, 2)]),
    deletedGiftCard: await deleted.give(items.deletedGiftCard, 1000),
  };
  await refund(site, orders.refunded);
  await refund(site, orders.partlyRefunded, { lines: [{ productId: goods.toolbox100, quantity: 1 }] });
  await refund(site, orders.giftCard, { amountCents: 500 });
  const [gift] = await held.gifts();
  bodyOf(await held.owner.patch(`${held.path}/gifts/${gift.id}`, { thanked: true }));
  return orders;
}

async function lastMailedToken(site, email, page) {
  const { text } = (await site.mailTo(email)).at(-1);
  return text.match(new RegExp(`/${page}/([^\\s?]+)`))[1];
}

async function makeGuests(site, { owner, path }) {
  const add = async (guest) => bodyOf(await owner.post(`${path}/guests`, guest), 201);
  const guests = {
    coming: await add({ name: 'Άννα Δήμου', email: 'anna@example.com', partySize: 3, language: 'el' }),
    declined: await add({ name: 'Zoe Smith', email: 'zoe@example.com' }),
    silent: await add({ name: 'Νίκος Βλάχος', email: 'nikos@example.com' }),
    withoutEmail: await add({ name: 'Θεία Μαρία', phone: '6900000002' }),
  };
  bodyOf(await owner.post(`${path}/invitations`, {}));
  const invitations = {};
  for (const name of ['coming', 'declined', 'silent'])
    invitations[name] = await lastMailedToken(site, guests[name].email, 'invitation');
  const answer = async (name, rsvp) =>
    bodyOf(await site.anonymous.put(`/invitations/${invitations[name]}/rsvp`, rsvp));
  await answer('coming', { attending: true, partySize: 2, note: 'Με χαρά!' });
  await answer('declined', { attending: false });
  return {
    guests,
    invitations,
    unsubscribe: await lastMailedToken(site, guests.silent.email, 'unsubscribe'),
  };
}

async function mailLinks(site, { owner, path }, { newcomer, invited }) {
  bodyOf(await owner.post(`${path}/owner-invitation`, { email: invited.email }));
  bodyOf(await site.anonymous.post('/password-resets', { email: invited.email }));
  bodyOf(await site.anonymous.post('/newsletter-subscriptions', { email: 'reader@example.com' }));
  return {
    emailConfirmation: await mailedLink(site, newcomer.email, '/email-confirmation'),
    ownerInvitation: await mailedLink(site, invited.email, '/join-registry'),
    passwordReset: await mailedLink(site, invited.email, '/reset-password'),
    newsletter: await mailedLink(site, 'reader@example.com', 'code='),
  };
}

async function populate(site) {
  const owner = await signUp(site);
  const lists = await makeLists(site, owner);
  const { held } = lists;
  const people = {
    owner,
    secondOwner: await addSecondOwner(site, held),
    newcomer: await signUp(site, { confirmed: false, lang: 'el' }),
    invited: await signUp(site),
  };
  const items = await makeItems(lists);
  const orders = await makeOrders(site, lists, items);
  const { guests, ...guestLinks } = await makeGuests(site, held);
  const issued = bodyOf(await held.collect(items.collectedSofa));
  bodyOf(await owner.post(`${lists.closed.path}/close`));
  bodyOf(await owner.delete(lists.deleted.path));
  await site.advance(minutes);
  await site.advance(minutes);

  const links = { ...guestLinks, ...(await mailLinks(site, lists.direct, people)) };
  const visitor = site.browser();
  const unpaid = bodyOf(await held.checkout([units(items.heldPans, 1)], visitor));
  const { key } = bodyOf(await owner.post(`${held.path}/keys`, { name: 'The wedding planner' }));
  const { token } = bodyOf(await site.anonymous.post('/tokens', { email: owner.email, password }));

  // The store fails once, so this card's job is left waiting for its second attempt.
  await site.faults({ rules: [{ method: 'POST', path: 'gift_certificates', fault: '500' }] });
  const unissued = bodyOf(await held.collect(items.sailing));
  expect(unissued.code).toBeNull();

  const cookiesOf = ({ jar }) => ({ cookies: Object.fromEntries(jar) });
  return {
    now: new Date(site.now).toISOString(),
    settings,
    password,
    accounts: Object.fromEntries(
      Object.entries(people).map(([name, { id, email }]) => [name, { id, email }]),
    ),
    credentials: {
      anonymous: {},
      owner: cookiesOf(owner),
      secondOwner: cookiesOf(people.secondOwner),
      newcomer: cookiesOf(people.newcomer),
      invited: cookiesOf(people.invited),
      visitor: cookiesOf(visitor),
      ownerToken: { token },
      partnerKey: { token: key },
    },
    registries: idsOf(lists),
    slugs: { old: 'old-address', current: 'new-address' },
    items: idsOf(items),
    orders,
    unpaidCheckout: unpaid,
    cards: idsOf({ issued, unissued }),
    guests: idsOf(guests),
    links,
  };
}

function readsOf({ registries, slugs, unpaidCheckout, links }) {
  const under = (caller, id, parts) => parts.map((part) => `${caller} /registries/${id}${part}`);
  const ownersParts = ['', '/items', '/statistics', '/gifts', '/gift-cards', '/owners'];
  return [
    ...Object.values(registries).flatMap((id) => [
      ...under('anonymous', id, ['', '/items']),
      ...under('owner', id, ownersParts),
    ]),
    ...under('owner', registries.held, ['/keys', '/sharing', '/gifts/export', '/guests', '/guests/export']),
    ...under('owner', registries.held, ['/invitation', '/invitations', '/invitation/background']),
    ...under('anonymous', registries.held, ['/items?lang=el', '/photo', '/photo?size=thumbnail', '/gifts']),
    ...under('secondOwner', registries.held, ['', '/gift-cards']),
    ...under('secondOwner', registries.direct, ['/gifts']),
    ...under('partnerKey', registries.held, ['', '/items', '/gifts', '/gift-cards']),
    ...under('visitor', registries.held, ['/items']),
    ...Object.values(slugs).map((slug) => `anonymous /registries/${slug}`),
    ...Object.values(links.invitations).map((token) => `anonymous /invitations/${token}`),
    ...['owner', 'secondOwner', 'newcomer', 'ownerToken'].map((caller) => `${caller} /me`),
    ...['/sessions/current', '/me/registries', '/me/export'].map((path) => `owner ${path}`),
    'secondOwner /me/registries',
    'anonymous /registries?name=papadopoulos',
    `visitor /checkouts/${unpaidCheckout.id}`,
  ];
}

function compacted(file) {
  const database = new Sqlite(file);
  database.exec('vacuum');
  database.close();
  return readFileSync(file);
}

function dumped(url) {
  const dump = execFileSync('pg_dump', ['--no-owner', '--no-privileges', '--inserts', url], {
    encoding: 'utf8',
  });
  // Only psql understands these two commands.
  return dump.replace(/^\\(un)?restrict .*$/gm, '');
}

test('the release makes its data, and answers for it', async () => {
  const site = await startSite(settings);
  const manifest = await populate(site);
  await site.restart();
  const answers = await answersTo(readsOf(manifest), callersOf(site, manifest.credentials));
  await site.stop();

  const { DATABASE_URL } = site.settings;
  const folder = join(process.env.FIXTURES, DATABASE_URL ? 'postgres' : 'sqlite');
  mkdirSync(folder, { recursive: true });
  const keep = (name, bytes) => writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes, { level: 9 }));
  keep('demo-store.sqlite', compacted(join(site.dataDir, 'demo-store.sqlite')));
  if (DATABASE_URL) keep('dump.sql', dumped(DATABASE_URL));
  else keep('doro.sqlite', compacted(join(site.dataDir, 'doro.sqlite')));
  writeFileSync(join(folder, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  const lines = Object.entries(answers).map((pair) => pair.map((part) => JSON.stringify(part)).join(': '));
  writeFileSync(join(folder, 'answers.json'), `{\n${lines.join(',\n')}\n}\n`);
});
