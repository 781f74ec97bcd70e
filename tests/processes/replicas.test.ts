import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { postgresUrl } from '../support/database';
import { eventually, scratchFolder, startRig } from '../support/rig';
import { bodyOf, goods } from '../support/steps';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const created = (responses) => responses.filter(({ status }) => status === 201);

async function twoReplicas(settings = {}) {
  const rig = await startRig(2, settings);
  const list = await rig.openList();
  const cookie = [...list.owner.jar].map((pair) => pair.join('=')).join('; ');
  const owners = rig.servers.map((server) =>
    server.client({ headers: { cookie, origin: rig.servers[0].url } }),
  );
  async function give(item, amountCents) {
    const { checkoutUrl } = bodyOf(await list.checkout([{ itemId: item.id, amountCents }]));
    await rig.store.control('post', '/pay', { checkoutUrl });
    await eventually(async () => expect((await list.money()).statement.balanceCents).toBe(amountCents));
  }
  const mailsWith = (text) => rig.mailTo(list.owner.email).filter((mail) => mail.text.includes(text));
  return { ...rig, list, owners, give, mailsWith };
}

describe.skipIf(!postgresUrl)('two replicas on one PostgreSQL', () => {
  test('racing for the last unit, one collect and the same jobs, give one hold, one certificate and one mail', async () => {
    const { servers, store, list, owners, give, mailsWith } = await twoReplicas();
    const pan = await list.add({ productId: goods.pan50 });
    expect(
      created(await times(40, (n) => list.checkout([{ itemId: pan.id }], servers[n % 2].anonymous))),
    ).toHaveLength(1);

    await store.faults({ webhooks: 'double' });
    const card = await list.add({ kind: 'giftCard' });
    await give(card, 1234);
    expect(
      created(await times(40, (n) => owners[n % 2].post(`${list.path}/items/${card.id}/collect`))),
    ).toHaveLength(1);
    const [{ code }, ...others] = await store.certificates();
    expect(others).toEqual([]);
    await eventually(() => expect(mailsWith('12.34')).toHaveLength(2));
    for (const server of servers) expect(await server.process.stop()).toBe(0);
    expect([mailsWith(code).length, mailsWith('12.34').length]).toEqual([1, 2]);
  });

  test('when one is killed while the store is issuing its card, the other finishes it once', async () => {
    const { servers, store, list, owners, give, mailsWith } = await twoReplicas();
    const card = await list.add({ kind: 'giftCard' });
    await give(card, 5000);
    await eventually(() => expect(mailsWith('50.00')).toHaveLength(1));
    await store.faults({ delayMs: 1500 });
    const cutOff = owners[1].post(`${list.path}/items/${card.id}/collect`).catch(() => 'cut off');
    await eventually(async () =>
      expect((await store.storeCalls('gift_certificates')).at(-1).method).toBe('POST'),
    );
    await servers[1].process.stop('SIGKILL');
    expect(await cutOff).toBe('cut off');
    await store.faults({ delayMs: 0 });

    await eventually(async () => expect(mailsWith((await store.certificates())[0].code)).toHaveLength(1));
    expect(await store.certificates()).toMatchObject([{ amountCents: 5000 }]);
    expect((await list.money()).statement).toMatchObject({ balanceCents: 0, collectedCents: 5000 });
  });

  test('make one backup between them, and are both released by one `resume`', async () => {
    const folder = scratchFolder();
    const { servers, list } = await twoReplicas({ BACKUP_DIR: folder });
    const card = await list.add({ kind: 'giftCard' });
    const checkOut = (server) => list.checkout([{ itemId: card.id, amountCents: 500 }], server.anonymous);
    const restart = async (between = () => undefined) => {
      for (const server of servers) await server.process.stop();
      await between();
      await Promise.all(servers.map((server) => server.launch()));
    };
    await restart();
    await eventually(() => expect(readdirSync(folder).join()).toMatch(/^doro-\d+\.sqlite$/));
    await restart(() => {
      const [only, ...others] = readdirSync(folder);
      expect(others).toEqual([]);
      return servers[0].command('restore', join(folder, only));
    });

    for (const server of servers) expect((await checkOut(server)).status).toBe(503);
    await servers[0].command('resume');
    for (const server of servers) await eventually(async () => bodyOf(await checkOut(server), 201));
  });

  test('share photos, idempotency keys and rate limits', async () => {
    const { servers, list, owners } = await twoReplicas({ RATE_LIMITS: 'on' });
    const photo = await sharp({ create: { width: 200, height: 200, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    bodyOf(await owners[0].put(`${list.path}/photo`, photo, { 'content-type': 'image/png' }));
    bodyOf(await servers[1].anonymous.get(`${list.path}/photo`), 200);

    await times(10, (n) =>
      owners[n % 2].post(`${list.path}/items`, { productId: goods.pan50 }, { 'idempotency-key': 'one' }),
    );
    for (const server of servers) expect(await list.items(server.anonymous)).toMatchObject([{ quantity: 1 }]);

    const guesses = await times(14, (n) =>
      servers[n % 2].anonymous.post('/sessions', { email: 'a@example.com', password: 'wrong' }),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  });
});
