import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { builtDoro, freePort, launch, type Running, type Settings } from '../doro-process';
import { type Figure, millisecondsOf } from './figures';
import { Gifts } from './orders';
import { BenchSite } from './site';
import { withSmtpSink } from './smtp-sink';

const orders = 200;

async function measure(name: string, replicas: number, database: Settings, smtpUrl: string): Promise<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'doro-bench-'));
  const store = await launch(
    { PORT: '0', DATA_DIR: folder },
    { command: [...builtDoro, 'demo-store'], readyText: 'BIGCOMMERCE_CHANNEL_EL' },
  );
  const others: Running[] = [];
  const port = String(await freePort());
  const settings: Settings = {
    ...Object.fromEntries(
      [...store.output.matchAll(/^(BIGCOMMERCE_\w+)=(.*)$/gm)].map(([, key = '', value = '']) => [
        key,
        value,
      ]),
    ),
    ...database,
    PORT: port,
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    SMTP_URL: smtpUrl,
    MAIL_FROM: 'gifts@example.com',
    HOLDING_ADDRESS: 'Οδός Αποθήκης 3',
    HOLDING_CITY: 'Αθήνα',
    HOLDING_ZIP: '10557',
    HOLDING_PHONE: '2100000000',
  };
  try {
    return await BenchSite.with(async (site) => {
      site.storeUrl = new URL(settings.BIGCOMMERCE_API_URL ?? '').origin;
      const urls = [site.url];
      while (urls.length < replicas) {
        const own = { PORT: String(await freePort()), DATA_DIR: join(folder, 'replica'), LOG_LEVEL: 'info' };
        others.push(await launch({ ...settings, ...own }));
        urls.push(`http://127.0.0.1:${own.PORT}`);
      }
      const gifts = await Gifts.on(site, 4);
      await gifts.millisecondsToCredit(await gifts.checkOut(40, urls));
      let unpaid: string[] = [];
      const checkoutMs = await millisecondsOf(async () => (unpaid = await gifts.checkOut(orders, urls)));
      const creditMs = await gifts.millisecondsToCredit(unpaid);
      const rate = (ms: number): string => ((orders * 1000) / ms).toFixed(0);
      return {
        name,
        measured: `${rate(checkoutMs)} checkouts and ${rate(creditMs)} credited orders a second`,
      };
    }, settings);
  } finally {
    await Promise.all([store, ...others].map((each) => each.stop()));
    rmSync(folder, { recursive: true, force: true });
  }
}

async function newDatabase(serverUrl: string): Promise<Settings> {
  const [client, url, name] = [new pg.Client(serverUrl), new URL(serverUrl), `bench_${Date.now()}`];
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  url.pathname = name;
  return { DATABASE_URL: url.href };
}

export function writes(): Promise<Figure[]> {
  return withSmtpSink('accepts', async (smtpUrl) => {
    const figures = [await measure('Writes on SQLite', 1, {}, smtpUrl)];
    const postgres = process.env.TEST_DATABASE_URL;
    if (!postgres)
      return [
        ...figures,
        { name: 'Writes on PostgreSQL', measured: 'Not run; use scripts/with-postgres.sh' },
      ];
    for (const replicas of [1, 2])
      figures.push(
        await measure(
          `Writes on PostgreSQL, replicas: ${replicas}`,
          replicas,
          await newDatabase(postgres),
          smtpUrl,
        ),
      );
    return figures;
  });
}
