import { expect, test } from 'vitest';
import { minutes, startSite } from '../support/site';
import { bodyOf, goods, openList } from '../support/steps';

async function longList(site) {
  const list = await openList(site);
  await list.add({ productId: goods.pan50 });
  await list.add({ kind: 'giftCard' });
  const read = async (language) =>
    bodyOf(await site.anonymous.get(`${list.path}/items?lang=${language}`)).items;
  const short = await read('en');
  const { items } = bodyOf(await site.anonymous.get('/products?limit=40'));
  const simple = items.filter((each) => each.inStock && !each.requiresOptions && each.id !== goods.pan50);
  for (const { id } of simple.slice(0, 14)) await list.add({ productId: id });
  return { read, short };
}

test("a long list names each gift's top category in its language, and keeps them through an outage", async () => {
  const site = await startSite();
  const { read, short } = await longList(site);
  const firstTwo = (items) => items.slice(0, 2).map(({ topCategory }) => topCategory);
  expect(firstTwo(short)).toEqual([undefined, undefined]);
  expect(firstTwo(await read('el'))).toEqual(['Κουζίνα & τραπέζι', undefined]);
  await site.faults({ down: true });
  await site.advance(11 * minutes);
  expect(firstTwo(await read('el'))).toEqual(['Κουζίνα & τραπέζι', undefined]);
});

test('a long list is read without categories when the store has never given them', async () => {
  const site = await startSite();
  const { read } = await longList(site);
  await site.faults({ down: true });
  expect((await read('el')).map(({ topCategory }) => topCategory)).toEqual(Array(16).fill(undefined));
});
