// make.sh runs this inside the released commit, so the imports are that commit's. All people here are invented.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { answersTo, callersOf } from '../support/answers';
import { addGuest, apiPathOf, part, saveEvent } from '../support/mailing';
import { holdingList } from '../support/receiving';
import { minutes, startSite } from '../support/site';
import { bodyOf, goods, hire, mailedLink, password, signUp } from '../support/steps';

const settings = { PUBLIC_URL: 'http://doro.example', DEMO_SAMPLES: 'off' };
const idsOf = (things) => Object.fromEntries(Object.entries(things).map(([name, { id }]) => [name, id]));

/** A list has one waiting request at a time, so each moves on before the next is made. */
async function makeDeliveries(site, held, pans) {
  const request = async () => bodyOf(await held.request(await held.bought(pans)), 201);
  const cancelled = await request();
  bodyOf(await held.owner.delete(`${held.path}/deliveries/${cancelled.id}`));
  await site.advance(minutes);
  const dispatched = await request();
  await held.dispatch(dispatched, { carrier: 'ACS', trackingNumber: '7400123456' });
  await site.advance(minutes);
  const unrecorded = await request();
  await held.prepare(unrecorded);
  await site.advance(minutes);
  const preparing = await request();
  await held.prepare(preparing);
  await site.advance(minutes);
  return { cancelled, dispatched, unrecorded, preparing, requested: await request() };
}

async function populate(site) {
  const people = {
    owner: await signUp(site),
    clerk: await hire(site, 'desk'),
    manager: await hire(site, 'manager'),
    newcomer: await signUp(site, { confirmed: false, lang: 'el' }),
  };
  const { owner, clerk, newcomer } = people;
  const held = await holdingList(site, { name: 'Ο γάμος μας' }, owner);
  await site.advance(minutes);
  const direct = await holdingList(site, { name: 'Το νέο μας σπίτι', delivery: 'address' }, owner);
  const items = {
    heldPans: await held.add({ productId: goods.pan50, quantity: 12 }),
    toolbox: await held.add({ productId: goods.toolbox100 }),
    fund: bodyOf(await owner.post(`${held.path}/funds`, { name: 'Ταξίδι στη Νάξο', targetCents: 50_000 })),
    giftCard: await held.add({ kind: 'giftCard' }),
    directPans: await direct.add({ productId: goods.pan50, quantity: 4 }),
  };

  bodyOf(await saveEvent(held, { parts: [part()], showOnList: true }));
  const invitation = apiPathOf(await addGuest(held, { name: 'Άννα Δήμου', partySize: 3 }));
  bodyOf(await site.anonymous.put(`${invitation}/rsvp`, { attending: true, partySize: 2, diet: 'Vegan' }));

  const deliveries = await makeDeliveries(site, held, items.heldPans);
  const exchanged = await held.bought(items.toolbox);
  bodyOf(await held.exchange(exchanged));
  const sale = { lines: [{ itemId: items.giftCard.id, amountCents: 4000 }], giverName: 'Θεία Μαρία' };
  const orders = {
    exchanged: exchanged.orderId,
    till: bodyOf(await clerk.post(`/staff${held.path}/sales`, { ...sale, receipt: 'A-17' })).orderId,
    fund: await held.give(items.fund, 13_000),
    direct: await direct.buy([{ itemId: items.directPans.id, quantity: 2 }]),
  };
  bodyOf(await clerk.post(`/staff${held.path}/notes`, { text: 'Phoned about the pans' }));
  await site.advance(minutes);
  await site.advance(minutes);

  const links = {
    invitation,
    emailConfirmation: await mailedLink(site, newcomer.email, '/email-confirmation'),
  };
  const visitors = { held: site.browser(), direct: site.browser() };
  const signed = { giverName: 'Νίκος Βλάχος', wishes: 'Να ζήσετε!' };
  const openCheckouts = {
    held: bodyOf(await held.checkout([{ itemId: items.heldPans.id }], visitors.held, signed)),
    direct: bodyOf(await direct.checkout([{ itemId: items.directPans.id }], visitors.direct, signed)),
  };

  // The store fails once for each, so these two jobs are left waiting for their second attempt.
  await site.faults({
    rules: ['shipments', 'gift_certificates'].map((path) => ({ method: 'POST', path, fault: '500' })),
  });
  await held.dispatch(deliveries.unrecorded, { carrier: 'ACS', trackingNumber: '7400654321' });
  const unissued = bodyOf(await held.collect(items.fund));
  expect(unissued.code).toBeNull();
  await site.settle();

  const cookiesOf = ([name, { jar }]) => [name, { cookies: Object.fromEntries(jar) }];
  return {
    now: new Date(site.now).toISOString(),
    settings,
    password,
    accounts: Object.fromEntries(
      Object.entries(people).map(([name, { id, email }]) => [name, { id, email }]),
    ),
    credentials: {
      anonymous: {},
      ...Object.fromEntries(
        Object.entries({ ...people, heldGuest: visitors.held, directGuest: visitors.direct }).map(cookiesOf),
      ),
    },
    registries: idsOf({ held, direct }),
    items: idsOf(items),
    orders,
    deliveries: idsOf(deliveries),
    openCheckouts,
    cards: idsOf({ unissued }),
    links,
  };
}

function readsOf({ registries: { held, direct }, openCheckouts, links }) {
  const under = (caller, id, parts) => parts.map((each) => `${caller} /registries/${id}${each}`);
  const ownersParts = ['', '/items', '/statistics', '/gifts', '/gift-cards', '/deliveries'];
  return [
    ...[held, direct].flatMap((id) => under('owner', id, ownersParts)),
    ...under('owner', held, ['/event', '/guests']),
    ...under('anonymous', held, ['', '/programme']),
    `anonymous ${links.invitation}`,
    `clerk /staff/registries/${held}`,
    'clerk /staff/deliveries',
    ...['members', 'till-days'].map((each) => `manager /staff/${each}`),
    ...['owner', 'newcomer'].map((caller) => `${caller} /me`),
    ...Object.entries(openCheckouts).map(([list, { id }]) => `${list}Guest /checkouts/${id}`),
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
  expect(Object.keys(answers).filter((read) => answers[read].status !== 200)).toEqual([]);
  // Nothing runs after this, so its mail is left waiting.
  const shared = { recipients: ['zoe@example.com'] };
  bodyOf(
    await callersOf(site, manifest.credentials).owner.post(
      `/registries/${manifest.registries.held}/shares`,
      shared,
    ),
  );
  await site.stop();

  const { DATABASE_URL } = site.settings;
  const folder = join(process.env.FIXTURES, DATABASE_URL ? 'postgres' : 'sqlite');
  mkdirSync(folder, { recursive: true });
  const keep = (name, bytes) => writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes, { level: 9 }));
  keep('demo-store.sqlite', compacted(join(site.dataDir, 'demo-store.sqlite')));
  if (DATABASE_URL) keep('dump.sql', dumped(DATABASE_URL));
  else keep('doro.sqlite', compacted(join(site.dataDir, 'doro.sqlite')));
  writeFileSync(join(folder, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  const lines = Object.entries(answers).map((pair) => pair.map((each) => JSON.stringify(each)).join(': '));
  writeFileSync(join(folder, 'answers.json'), `{\n${lines.join(',\n')}\n}\n`);
});
