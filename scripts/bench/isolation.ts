import { batchesOf } from '#server/platform/batches';
import { against, type Figure, median, millisecondsOf, timesOf, until } from './figures';
import { Gifts } from './orders';
import { withDatabase } from './population';
import { BenchSite } from './site';
import { withSmtpSink } from './smtp-sink';

const metricsToken = 'the-token-of-this-benchmark-alone';

function timeToCredit(mail: 'accepts' | 'hangs'): Promise<number> {
  return withSmtpSink(mail, (smtpUrl) =>
    BenchSite.with(
      async (site) => {
        const gifts = await Gifts.on(site, 1);
        for (let count = 0; count < 20; count++)
          await site.call('/newsletter-subscriptions', { email: `new${count}@example.com` });
        const times: number[] = [];
        while (times.length < 21) times.push(await gifts.millisecondsToCredit(await gifts.checkOut(1)));
        return median(times);
      },
      { SMTP_URL: smtpUrl, MAIL_FROM: 'gifts@example.com' },
    ),
  );
}

async function mailBehindAThousand(site: BenchSite): Promise<Figure> {
  const recipients = async (): Promise<string[]> =>
    (await site.control<{ items: { to: string }[] }>('GET', '/mail')).items.map(({ to }) => to);
  const listWith = async (guests: string[]): Promise<string> => {
    const path = `/registries/${await site.createList(0)}`;
    await site.call(`${path}/guests/import`, guests.join('\n'));
    await withDatabase(site, (db) =>
      db.updateTable('users').set({ email_confirmed_at: new Date().toISOString() }).execute(),
    );
    return path;
  };
  await site.call(
    `${await listWith(Array.from({ length: 1000 }, (_, n) => `guest${n}@example.com`))}/invitations`,
    {},
  );
  await site.signUp('second@example.com');
  await site.call(`${await listWith(['only@example.com'])}/invitations`, {});
  const sentBefore = await recipients();
  if (sentBefore.length > 900) throw new Error('The queue ran out before the second account joined it');
  await until(async () => (await recipients()).includes('only@example.com'));
  const place = Math.max(1, (await recipients()).indexOf('only@example.com') - sentBefore.length + 1);
  return { name: 'A message behind 1,000 invitations', measured: `place ${place}`, isMet: place <= 5 };
}

async function burst(site: BenchSite): Promise<Figure> {
  const gifts = await Gifts.on(site, 4);
  await gifts.millisecondsToCredit(await gifts.checkOut(40));
  const instant = await gifts.millisecondsToCredit(await gifts.checkOut(200));
  const slow = await gifts.millisecondsToCredit(await gifts.checkOut(200), 200);
  return against('200 orders, the store at 200 ms', slow, instant, 2);
}

async function slowStore(site: BenchSite): Promise<Figure> {
  const path = `/registries/${await site.createList(100)}/items`;
  await site.call(path);
  await site.restart();
  await site.control('PUT', '/faults', { delayMs: 20_000 });
  const first = await millisecondsOf(() => site.call(path));
  const later = median(await timesOf(25, () => site.call(path)));
  await site.control('PUT', '/faults', { delayMs: 0 });
  return {
    name: 'A list after a restart, the store at 20 s',
    measured: `${first.toFixed(0)} ms, then ${later.toFixed(0)} ms`,
    isMet: first < 2000 && later < 100,
  };
}

async function unknownProducts(site: BenchSite): Promise<Figure> {
  await site.storeCalls();
  const lines = Array.from({ length: 200 }, (_, n) => ({ productId: 900_000 + n }));
  const priced = await site.call<{ lines: unknown[] }>('/cart', { cart: { registryId: null, lines } });
  if (priced.lines.length !== lines.length) throw new Error('The cart was not priced');
  const calls = await site.storeCalls();
  return { name: 'Store calls for 200 unknown products', measured: String(calls), isMet: calls <= 8 };
}

async function oldRows(site: BenchSite): Promise<Figure[]> {
  const registryId = await site.createList(100);
  await (await Gifts.on(site, 1)).checkOut(1);
  const headers = { authorization: `Bearer ${metricsToken}` };
  const measure = async (): Promise<number[]> => [
    median(await timesOf(300, () => site.call(`/registries/${registryId}/items`))),
    median(await timesOf(300, async () => (await fetch(`${site.url}/metrics`, { headers })).text())),
  ];
  await measure();
  const [read = 0, metrics = 0] = await measure();
  await withDatabase(site, async (db) => {
    const model = await db.selectFrom('checkouts').selectAll().executeTakeFirstOrThrow();
    const past = new Date(Date.now() - 86_400_000).toISOString();
    const checkout = {
      ...model,
      registry_id: registryId,
      state: 'expired',
      hold_until: past,
      store_cart_id: null,
      idempotency_hash: null,
    } as const;
    const flag = {
      kind: 'job-stuck',
      message: '',
      raised_at: past,
      resolved_at: past,
      dismissed: 0,
      mailed_at: past,
    } as const;
    for (const keys of batchesOf(
      Array.from({ length: 100_000 }, (_, n) => `en:${900_000 + n}:`),
      500,
    )) {
      await db
        .insertInto('checkouts')
        .values(keys.map((id) => ({ ...checkout, id })))
        .execute();
      await db
        .insertInto('flags')
        .values(keys.map((key) => ({ ...flag, key })))
        .execute();
      await db
        .insertInto('known_offers')
        .values(keys.map((key) => ({ key, offer: '{}', listed: 0 as const })))
        .execute();
    }
  });
  const [laterRead = 0, laterMetrics = 0] = await measure();
  return [
    against('A read beside 100,000 old rows', laterRead, read, 1.5),
    against('/metrics beside them', laterMetrics, metrics, 1.5),
  ];
}

export async function isolation(): Promise<Figure[]> {
  return [
    against(
      'Crediting a payment while mail hangs',
      await timeToCredit('hangs'),
      await timeToCredit('accepts'),
      2,
    ),
    await BenchSite.with(mailBehindAThousand),
    await BenchSite.with(burst),
    await BenchSite.with(slowStore),
    await BenchSite.with(unknownProducts),
    ...(await BenchSite.with(oldRows, { METRICS_TOKEN: metricsToken })),
  ];
}
