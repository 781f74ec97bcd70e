import { TOTP } from 'otpauth';
import { Webhook } from 'standardwebhooks';
import { expect } from 'vitest';
import { connectList, readFeed, registerPartner } from './feed';
import { startReceiver } from './receiver';
import { bodyOf } from './steps';

export const partnerSettings = {
  NODE_OPTIONS: `--import=${new URL('receiver-host.mjs', import.meta.url).href}`,
};

/** A partner that is connected to the list, and whose receiver fails and hangs at random until the storm is over. */
export async function chaosPartner(server, list, manager, roll) {
  await server.quickCommand('staff', 'add', manager.email, 'manager');
  const { secret } = bodyOf(await manager.post('/me/second-factor'), 201);
  bodyOf(await manager.post('/me/staff-session', { code: new TOTP({ secret }).generate() }), 201);
  const receiver = await startReceiver();
  const webhookUrl = `https://receiver.test:${receiver.port}/hook`;
  const partner = await registerPartner(server, manager, { webhookUrl });
  await connectList(server, list, partner);

  const [arrived, failed] = [new Map(), new Set()];
  let beforeRestore = new Set();
  let isCalm = false;
  receiver.answer = ({ body, headers }) => {
    const event = new Webhook(partner.webhookSecret).verify(body, headers);
    const isTroubled = failed.size === 0 || (!isCalm && !failed.has(event.id) && roll(3) === 0);
    if (!isTroubled) return arrived.set(event.id, event) && 200;
    return failed.add(event.id).size % 12 === 1 ? null : 500;
  };
  const calledIds = () => new Set(receiver.calls.map(({ event }) => event.id));

  return {
    headers: { authorization: `Bearer ${partner.secret}` },
    /** Once the servers are down. What they had committed since the backup is gone with the database. */
    noteRestore: () => (beforeRestore = calledIds()),
    async expectEveryEvent(soldOrderIds) {
      isCalm = true;
      const { events } = await readFeed(partner.client);
      expect(events.map(({ id }) => arrived.get(id))).toEqual(events);
      const isKnown = (id) => beforeRestore.has(id) || events.some((event) => event.id === id);
      expect([...calledIds()].filter((id) => !isKnown(id))).toEqual([]);

      const gifts = [];
      for (let cursor = ''; cursor !== null;) {
        const page = bodyOf(await list.owner.get(`${list.path}/gifts?cursor=${cursor}`));
        gifts.push(...page.items);
        cursor = page.nextCursor;
      }
      const told = events
        .filter(({ type }) => /gift.(paid|refunded)/.test(type))
        .map(({ data }) => [data.giftId, data.amountCents]);
      expect(new Map(told)).toEqual(new Map(gifts.map(({ id, amountCents }) => [id, amountCents])));
      const paid = events.filter(({ type }) => /checkout.(paid|refunded)/.test(type));
      expect(new Set(paid.map(({ data }) => data.orderId))).toEqual(new Set(soldOrderIds));
      return { events: events.length, failedWebhooks: failed.size, partnerSales: soldOrderIds.length };
    },
  };
}
