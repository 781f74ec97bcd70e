import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#shared/money';
import { receivingActors, receivingSettings } from '../support/chaos-receiving';
import { largeOrder } from '../support/chaos-large-order';
import { chaosPartner, partnerSettings } from '../support/chaos-partner';
import { operatorActor, scarceGiftActors } from '../support/chaos-restores';
import { tillActor } from '../support/chaos-till';
import { eventually, startRig } from '../support/rig';
import { goods } from '../support/steps';

const seed = Number(process.env.CHAOS_SEED ?? 2027);

const calm = { down: false, delayMs: 0, webhooks: 'normal', rules: [] };
const troubles = [
  { webhooks: 'drop' },
  { delayMs: 150, webhooks: 'reorder' },
  {
    webhooks: 'double',
    rules: ['gift_certificates', 'shipments', 'metafields', 'coupons'].map((path) => ({
      method: 'POST',
      path,
      fault: 'lost-reply',
      times: 2,
    })),
  },
  { webhooks: 'hold', rules: [{ path: '/', fault: '429', times: 12 }] },
  {
    rules: [
      { path: 'orders', fault: '500', times: 8 },
      { method: 'POST', path: 'carts', fault: 'lost-reply', times: 2 },
    ],
  },
  { down: true },
];

const kills = Number(process.env.CHAOS_KILLS ?? troubles.length);
const restores = Number(process.env.CHAOS_RESTORES ?? Math.ceil(kills / 10));
/** More than one needs PostgreSQL. */
const replicas = Number(process.env.CHAOS_REPLICAS ?? 1);
/** The real quota, except in the short run, which would spend minutes waiting for it. */
const quota = { calls: 150, seconds: process.env.CHAOS_KILLS ? 30 : 6 };
const timeout = 600_000 + kills * 30_000 + restores * 300_000;

/** The seed fixes what each actor tries; the processes' timing is their own. */
function dice(stream) {
  const rolls = fc.sample(fc.noBias(fc.nat()), { seed: seed + stream, numRuns: 5000 });
  let next = 0;
  return (sides) => rolls[next++ % rolls.length] % sides;
}

const unlessCutOff = (error) => {
  if (!/ECONNREFUSED|ECONNRESET|EPIPE/.test(`${error.code} ${error.message}`)) throw error;
};

test(
  `after ${kills} kills, ${restores} restores, a misbehaving store and a shared quota, our books equal the store's to the cent`,
  { timeout },
  async () => {
    const rig = await startRig(replicas, { ...receivingSettings, ...partnerSettings });
    const { servers, store, openList, confirmedAccount, mailTo } = rig;
    const [server] = servers;
    // The actors stand for many people, who would otherwise count as one greedy visitor.
    let requests = 0;
    for (const each of servers)
      each.headers = () => ({ 'x-forwarded-for': `198.18.${(++requests >> 8) % 256}.${requests % 256}` });
    const operator = operatorActor(rig);
    const till = await tillActor(server, store, await openList(), await confirmedAccount());
    const list = await openList();
    const receiver = await receivingActors(
      server,
      store,
      await openList({ delivery: 'hold', eventDate: null }),
      operator.unlessRestoring,
    );
    const pan = await list.add({ productId: goods.pan50, quantity: 999 });
    const money = [
      await list.add({ kind: 'giftCard' }),
      await list.add({ productId: goods.sailing, quantity: 200 }),
    ];
    const isTaken = (id) => Object.values(goods).includes(id);
    const scarce = await scarceGiftActors(server, store, await openList(), isTaken);
    const large = await largeOrder(server, store, await openList());
    const partner = await chaosPartner(server, list, await confirmedAccount(), dice(98));
    await operator.backUp();
    await store.faults({ quota });
    const [refundable, soldByPartner] = [[], []];
    let hiddenRefunds = 0;
    let isStorm = true;
    let isRestoring = false;

    async function guest(roll) {
      const lines = [
        { itemId: money[roll(2)].id, amountCents: 500 + roll(5000) },
        ...(roll(3) === 0 ? [{ itemId: pan.id, quantity: 1 + roll(2) }] : []),
      ];
      const headers = soldByPartner.length === 0 || roll(4) === 0 ? partner.headers : undefined;
      const { status, body } = await list.checkout(lines, servers[roll(replicas)].client({ headers }));
      if (status !== 201 || roll(8) === 0) return;
      const { orderId } = await store.control('post', '/pay', { checkoutUrl: body.checkoutUrl });
      if (headers) soldByPartner.push(orderId);
      refundable.push({ orderId, isMoneyOnly: lines.length === 1 });
    }
    async function staff(roll) {
      if (refundable.length < 5) return;
      const [{ orderId, isMoneyOnly }] = refundable.splice(roll(refundable.length), 1);
      const isOrderLevel = isMoneyOnly && roll(2) === 0;
      const refund = () =>
        store.control('post', '/refund', { orderId, ...(isOrderLevel && { amountCents: 1 + roll(249) }) });
      await refund();
      if (!isOrderLevel) return;
      // Within the second, the status moves on, so that nothing on the order shows either refund.
      if (roll(2) === 0) await refund();
      await store.control('put', `/orders/${orderId}/status`, { statusId: 10 });
      hiddenRefunds++;
    }
    // Selling resumes only once every order has been read, and the quota has no room for one a second.
    async function shopper(roll) {
      if (!isRestoring && roll(2) === 0)
        await store.control('post', '/orders', { lines: [{ productId: goods.teapot, quantity: 1 }] });
    }
    const owner = (roll) => list.collect(money[roll(2)]);
    const actors = [guest, guest, staff, owner, shopper, till.act, ...receiver.actors, ...scarce.actors].map(
      async (act, stream) => {
        const roll = dice(stream);
        while (isStorm) {
          await act(roll).catch(unlessCutOff);
          await sleep(act === guest ? 100 + roll(200) : 300 + roll(600));
        }
      },
    );
    async function restore(roll) {
      await store.faults({ ...calm, quota: null });
      await scarce.buyUnsaved(roll);
      await store.faults({ ...troubles[roll(troubles.length)], quota });
      isRestoring = true;
      await operator.restore(partner.noteRestore);
      // One more kill, while the orders since the backup are being read.
      await sleep(roll(1500));
      await server.process.stop('SIGKILL');
      await server.launch();
      await store.faults(calm);
      await scarce.untilSelling();
      isRestoring = false;
    }
    async function storm(roll) {
      const rounds = Array.from({ length: kills }, (_each, round) => round);
      const restoreRounds = Array.from({ length: restores }, () => rounds.splice(roll(rounds.length), 1)[0]);
      try {
        for (let kill = 0; kill < kills; kill++) {
          await store.faults({ ...calm, ...troubles[kill % troubles.length] });
          if (kill === 0) await large.payAndRefundOne();
          await sleep(1000 + roll(2000));
          const victim = servers[roll(replicas)];
          await victim.process.stop('SIGKILL');
          await victim.launch();
          if (restoreRounds.includes(kill)) await restore(roll);
          else if (roll(4) === 0) await operator.backUp();
        }
      } finally {
        isStorm = false;
      }
    }
    await Promise.all([storm(dice(99)), ...actors]);
    await store.faults(calm);

    const { items: everyOrder } = await store.control('get', '/orders');
    const orders = everyOrder.filter(({ lines }) =>
      [goods.placeholder, goods.giftCard].includes(lines[0].productId),
    );
    const unrelated = everyOrder.filter(({ lines }) => lines[0].productId === goods.teapot).length;
    const [panLines, moneyLines] = [true, false].map((isPan) =>
      orders.flatMap(({ lines }) => lines).filter(({ productId }) => (productId === goods.pan50) === isPan),
    );
    const netCents =
      sum(moneyLines, (line) => line.paidCents) -
      sum(orders, (order) => order.refundedCents) +
      sum(panLines, (line) => line.refundedCents);
    expect(netCents).toBeGreaterThan(0);

    const byCode = (cards) => cards.map(({ code, amountCents }) => `${code} ${amountCents}`).sort();
    await eventually(
      async () => {
        const [{ items, statement }, certificates] = [await list.money(), await receiver.otherCertificates()];
        expect(statement.paidCents - statement.refundedCents).toBe(netCents);
        expect(statement.balanceCents + sum(certificates, (each) => each.amountCents)).toBe(netCents);
        expect(byCode(items.flatMap(({ cards }) => cards))).toEqual(byCode(certificates));
        expect((await list.item(pan)).purchased).toBe(
          sum(panLines, (line) => line.quantity - line.refundedQuantity),
        );
        const mail = mailTo(list.owner.email)
          .map(({ text }) => text)
          .join();
        expect(certificates.filter(({ code }) => !mail.includes(code))).toEqual([]);
      },
      // The quota stays.
      240_000 + (everyOrder.length - unrelated) * 3000,
    );
    const received = {
      ...(await eventually(receiver.expectStoreToAgree, 240_000)),
      ...(await eventually(till.expectStoreToAgree, 240_000)),
      ...(await eventually(large.expectStoreToAgree, 240_000)),
      ...(await eventually(() => partner.expectEveryEvent(soldByPartner), 240_000)),
      hiddenRefunds,
    };
    const { inAlerts, ...sold } = await eventually(scarce.expectStoreToAgree, 240_000);
    const refunds = orders.filter(({ refundedCents }) => refundedCents > 0).length;
    const issued = (await store.certificates()).length;
    console.log(
      `Seed ${seed}: ${orders.length} orders and ${unrelated} unrelated, ${refunds} refunds, ${issued} certificates, ${netCents} cents net; received: ${JSON.stringify({ ...received, ...sold, inAlerts })}.`,
    );
    // Books agree easily about what never happened.
    expect(
      Math.min(refunds, issued, unrelated, panLines.length, ...Object.values({ ...received, ...sold })),
    ).toBeGreaterThan(0);
  },
);
