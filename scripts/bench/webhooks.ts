import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { against, type Figure, median, millisecondsOf, until } from './figures';
import { Gifts } from './orders';
import { withDatabase } from './population';
import { BenchSite } from './site';

const troubledPartners = 10;
const eventsForEach = 20;

interface Times {
  credit: number;
  webhook: number;
}

/** One partner sells a gift at a time, after ten others have sold 200. */
async function timesBeside(site: BenchSite, others: 'answer' | 'hang'): Promise<Times> {
  const calls = { own: 0, others: 0 };
  const receiver = createServer((request, response) => {
    const whose = request.url === '/own' ? 'own' : 'others';
    calls[whose] += 1;
    if (whose === 'own' || others === 'answer') response.end();
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  const secretOf = async (name: string): Promise<string> => {
    const partner = { name, origins: [], webhookUrl: `${origin}/${name}` };
    return (await site.call<{ secret: string }>('/staff/partners', partner)).secret;
  };
  try {
    await withDatabase(site, (db) => db.updateTable('users').set({ staff_role: 'manager' }).execute());
    const gifts = await Gifts.on(site, 4);
    for (let count = 0; count < troubledPartners; count++) {
      const secret = await secretOf(`other-${count}`);
      await gifts.millisecondsToCredit(await gifts.checkOut(eventsForEach, undefined, secret));
    }
    await until(() => Promise.resolve(calls.others >= troubledPartners));
    const secret = await secretOf('own');
    const times: Times[] = [];
    while (times.length < 41) {
      const urls = await gifts.checkOut(1, undefined, secret);
      const credit = await gifts.millisecondsToCredit(urls);
      const more = await millisecondsOf(() => until(() => Promise.resolve(calls.own > times.length), 1));
      times.push({ credit, webhook: credit + more });
    }
    return {
      credit: median(times.map(({ credit }) => credit)),
      webhook: median(times.map(({ webhook }) => webhook)),
    };
  } finally {
    receiver.close().closeAllConnections();
  }
}

export async function hangingReceivers(): Promise<Figure[]> {
  const usual = await BenchSite.with((site) => timesBeside(site, 'answer'));
  const hanging = await BenchSite.with((site) => timesBeside(site, 'hang'));
  return [
    against('Crediting a payment, 10 receivers hanging', hanging.credit, usual.credit, 2),
    against("Another partner's webhook meanwhile", hanging.webhook, usual.webhook, 2),
  ];
}
