import { sql } from 'kysely';
import supertest from 'supertest';
import { expect, test } from 'vitest';
import { minutes, startSite } from '../support/site';
import { bodyOf, openList, signUp } from '../support/steps';

test('on a full disk writes fail whole, lists stay readable, and a payment is counted once there is room', async () => {
  const site = await startSite({ DATABASE_URL: '' });
  const list = await openList(site, {}, await signUp(site));
  const card = await list.add({ kind: 'giftCard' });
  const checkouts = [];
  for (let n = 0; n < 20; n++)
    checkouts.push(bodyOf(await list.checkout([{ itemId: card.id, amountCents: 500 }])));

  // SQLite reports this limit with the very error of a full disk. It cannot be set below the present size.
  await sql`vacuum`.execute(site.db);
  await sql`pragma max_page_count = 1`.execute(site.db);
  const cookie = [...list.owner.jar].map((pair) => pair.join('=')).join('; ');
  const guests = Array.from({ length: 500 }, (_, n) => `Guest,guest${n}@example.com`).join('\n');
  const refused = await supertest(site.url)
    .post(`/api/v1${list.path}/guests/import`)
    .set({ cookie, origin: site.url, 'content-type': 'text/csv' })
    .send(`Name,Email\n${guests}`);
  expect(refused.body).toMatchObject({ status: 500, code: 'internal_error' });
  expect(site.logs.join('')).toContain('database or disk is full');
  for (const { checkoutUrl } of checkouts) await site.control('post', '/pay', { checkoutUrl });
  await site.settle().catch(() => undefined);
  expect((await list.item(card, site.anonymous)).fundedCents).toBeLessThan(10_000);

  await sql`pragma max_page_count = 1000000`.execute(site.db);
  await site.advance(2 * minutes);
  expect((await list.money()).statement.paidCents).toBe(10_000);
  expect(bodyOf(await list.owner.get(`${list.path}/guests`)).items).toEqual([]);
  expect((await sql`pragma integrity_check`.execute(site.db)).rows).toEqual([{ integrity_check: 'ok' }]);
});
