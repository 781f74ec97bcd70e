import { expect, test } from 'vitest';
import { eventually, startRig } from '../support/rig';
import { bodyOf } from '../support/steps';

test('a stop signal lets the running request and its job finish', async () => {
  const {
    servers: [server],
    store,
    openList,
  } = await startRig(1);
  const list = await openList();
  const card = await list.add({ kind: 'giftCard' });
  const { checkoutUrl } = bodyOf(await list.checkout([{ itemId: card.id, amountCents: 900 }]));
  await store.control('post', '/pay', { checkoutUrl });
  await eventually(async () => expect((await list.money()).statement.balanceCents).toBe(900));

  await store.faults({ delayMs: 700 });
  const collecting = list.collect(card);
  await eventually(async () => expect(await store.storeCalls('gift_certificates')).not.toEqual([]));
  expect(await server.process.stop('SIGTERM')).toBe(0);
  expect(bodyOf(await collecting, 201).code).toBe((await store.certificates())[0].code);
});
