import { join } from 'node:path';
import { expect } from 'vitest';
import { eventually, scratchFolder } from './rig';
import { bodyOf, goods, openList, plainProducts } from './steps';

/** The operator, who takes backups, and goes back to the last one when the database is lost. */
export function operatorActor({ servers, destroyDatabase }) {
  const [server] = servers;
  const folder = scratchFolder();
  let backups = 0;
  let isDown = false;
  let command = Promise.resolve();
  return {
    /** `restore` refuses while any command has the database open. */
    unlessRestoring: (run) => (isDown ? undefined : (command = run())),
    async backUp() {
      await server.command('backup', join(folder, `backup-${backups + 1}`));
      backups++;
    },
    async restore(whileDown) {
      isDown = true;
      await Promise.all([command, ...servers.map((each) => each.process.stop('SIGKILL'))]);
      await destroyDatabase();
      whileDown();
      await server.command('restore', join(folder, `backup-${backups}`));
      await Promise.all(servers.map((each) => each.launch()));
      await server.command('resume');
      isDown = false;
    },
  };
}

/**
 * Guests who pay for gifts of which there is only one and then try to buy them again, and an owner who makes lists and
 * gifts that a restore may forget.
 */
export async function scarceGiftActors(server, store, list, isTaken) {
  const products = (await plainProducts(server, 999)).filter(
    ({ id }) => !isTaken(id) && id < goods.placeholder,
  );
  const free = [];
  for (const { id } of products.splice(0, Math.floor(products.length / 2)))
    free.push({ list, item: await list.add({ productId: id }) });
  const paid = [];
  const soldAgain = [];
  const lists = [list];
  let refusals = 0;

  const checkOut = ({ list: { id }, item }) =>
    server.anonymous.post('/checkouts', { cart: { registryId: id, lines: [{ itemId: item.id }] } });

  async function buy(gift) {
    const { status, body } = await checkOut(gift);
    if (status !== 201) return false;
    const { orderId } = await store.control('post', '/pay', { checkoutUrl: body.checkoutUrl });
    paid.push({ ...gift, orderId });
    return true;
  }
  async function buyAgain(gift) {
    const { status, body } = await checkOut(gift);
    if (status === 201) soldAgain.push(gift.orderId);
    if (body.code === 'not_enough_left') refusals++;
  }
  async function buySomethingNew(isOnNewList) {
    const target = isOnNewList ? await openList(server, {}, list.owner) : list;
    if (isOnNewList) lists.push(target);
    const { status, body } = await list.owner.post(`${target.path}/items`, { productId: products.pop().id });
    if (status === 201) await buy({ list: target, item: body });
  }

  async function guest(roll) {
    if (paid.length > 0) await buyAgain(paid.at(-1 - roll(Math.min(paid.length, 4))));
    // A checkout that was cut off may hold the gift for a while, so that one goes to the back.
    if (roll(6) === 0 && free.length > 0) {
      const gift = free.shift();
      if (!(await buy(gift))) free.push(gift);
    }
  }

  return {
    actors: [guest],
    /** For the calm just before a restore, so that each has something of every kind to forget. */
    async buyUnsaved(roll) {
      if (free.length > 0) await buy(free.shift());
      if (products.length > 0) await buySomethingNew(roll(2) === 0);
    },
    async untilSelling() {
      const nothing = { list, item: { id: 'none' } };
      await eventually(
        async () => expect((await checkOut(nothing)).body.code).toBe('item_not_found'),
        600_000,
      );
    },
    async expectStoreToAgree() {
      const credited = [];
      for (const { path } of lists)
        for (let cursor = ''; cursor !== null;) {
          const response = await list.owner.get(`${path}/gifts?cursor=${cursor}`);
          if (response.status === 404) break;
          credited.push(...bodyOf(response).items.map(({ orderId }) => orderId));
          cursor = response.body.nextCursor;
        }
      const alerted = [...(await server.quickCommand('flags')).matchAll(/forgotten-order:(\d+)/g)].map(
        ([, id]) => Number(id),
      );
      expect([...credited, ...alerted].sort()).toEqual(paid.map(({ orderId }) => orderId).sort());
      for (const gift of paid.slice(-3)) await buyAgain(gift);
      expect(soldAgain).toEqual([]);
      return { scarceGifts: credited.length, inAlerts: alerted.length, secondSalesRefused: refusals };
    },
  };
}
