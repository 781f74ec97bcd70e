import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { eventually, scratchFolder, startRig } from '../support/rig';
import { bodyOf } from '../support/steps';

test('after a backup under writes, a collect and a restore, every cent is on one certificate', async () => {
  const { servers, store, openList } = await startRig(1);
  const [server] = servers;
  const list = await openList();
  const card = await list.add({ kind: 'giftCard' });
  let paidCents = 0;
  async function give() {
    const { checkoutUrl } = bodyOf(await list.checkout([{ itemId: card.id, amountCents: 501 }]));
    await store.control('post', '/pay', { checkoutUrl });
    paidCents += 501;
  }
  const allCredited = async () => expect((await list.money()).statement.paidCents).toBe(paidCents);

  const file = join(scratchFolder(), 'backup');
  await give();
  await eventually(allCredited);
  let isWritten = false;
  const backingUp = server.command('backup', file).finally(() => (isWritten = true));
  while (!isWritten) await give();
  await backingUp;
  const backup = new Sqlite(file, { readonly: true });
  const figure = (query) => backup.prepare(query).pluck().get();
  expect(figure('select sum(amount_cents) from ledger')).toBe(
    figure('select sum(total_cents) from order_lines'),
  );
  backup.close();

  await give();
  await eventually(allCredited);
  const { code } = bodyOf(await list.collect(card));
  await eventually(async () => expect(await store.certificates()).toHaveLength(1));
  await expect(server.command('restore', file)).rejects.toThrow('Stop it first');
  await server.process.stop('SIGKILL');
  await server.command('restore', file);
  await server.launch();
  await server.command('resume');

  await eventually(async () => {
    await allCredited();
    const { statement, items } = await list.money();
    expect([statement.balanceCents, items[0].cards]).toMatchObject([0, [{ code, amountCents: paidCents }]]);
  });
  expect(await store.certificates()).toMatchObject([{ code, amountCents: paidCents }]);
  await server.command('flags', 'resolve', 'data-restored:site');
  expect(await server.command('flags')).toBe('No open flags.\n');
});
