import { explain } from '#server/cli/explain';
import { expect } from 'vitest';
import { addDays, dateInAthens } from '#shared/calendar';
import { sum } from '#shared/money';
import { shipmentsAt, withReceiving } from './receiving';
import { bodyOf, goods } from './steps';

export const receivingSettings = {
  HOLDING_ADDRESS: 'Αποθήκη 1',
  HOLDING_CITY: 'Αθήνα',
  HOLDING_ZIP: '10557',
  HOLDING_PHONE: '2100000000',
  EXCHANGES: 'on',
  COMPLETION_DISCOUNT_PERCENT: '10',
  COMPLETION_DISCOUNT_MIN_RECEIVED: '0',
};

/** The delivery may have been forgotten in a restore, or be waiting for what the store says of it. */
function unlessGone(error) {
  if (!/no such delivery|dispatched or cancelled|still being read/.test(explain(error))) throw error;
}

/** Guests, an owner and staff who give, exchange, deliver and complete one product on a list of its own. */
export async function receivingActors(server, store, plainList, unlessRestoring) {
  const list = withReceiving(server, plainList);
  const book = await list.add({ productId: goods.cookbook, quantity: 999 });
  // The discount needs a past event, and gifts that were listed before it.
  const today = dateInAthens(new Date());
  await server.query(`update item_quantities set since = '2000' where item_id = '${book.id}'`);
  bodyOf(await list.owner.patch(list.path, { eventDate: addDays(today, -1) }));
  const ownOrders = new Set();

  async function guest(roll) {
    const { status, body } = await list.checkout([{ itemId: book.id, quantity: 2 + roll(3) }]);
    if (status === 201) await store.control('post', '/pay', { checkoutUrl: body.checkoutUrl });
  }
  async function complete() {
    const { status, body } = await list.complete([{ itemId: book.id, quantity: 1 }]);
    if (status === 201)
      ownOrders.add((await store.control('post', '/pay', { checkoutUrl: body.checkoutUrl })).orderId);
  }
  async function owner(roll) {
    const [gift] = (await list.owner.get(`${list.path}/gifts?place=held`)).body.items ?? [];
    if (gift) await Promise.all([list.exchange(gift), list.request(gift)]);
    if (roll(3) === 0) await list.collectAll();
    if (roll(3) === 0) await complete();
  }
  async function staff() {
    const { items = [] } = (await list.owner.get(`${list.path}/deliveries`)).body;
    const delivery = items.find(({ status }) => status === 'requested');
    if (delivery)
      await unlessRestoring(() =>
        server.quickCommand('deliveries', 'dispatch', delivery.id).catch(unlessGone),
      );
  }
  await guest(() => 2);

  const codes = async () => (await list.money()).items.flatMap(({ cards }) => cards.map(({ code }) => code));
  return {
    actors: [guest, owner, staff],
    async otherCertificates() {
      const own = await codes();
      return (await store.certificates()).filter(({ code }) => !own.includes(code));
    },
    async expectStoreToAgree() {
      // However hard the storm was on them, each kind of step is taken at least once.
      await staff();
      if (!(await store.control('get', '/coupons')).items.some(({ uses }) => uses > 0)) await complete();
      const orders = (await store.control('get', '/orders')).items.filter(
        ({ id, lines }) => lines[0].productId === goods.cookbook && !ownOrders.has(id),
      );
      const [{ units }, { statement }, deliveries, shipments, own] = [
        await list.receiving(),
        await list.money(),
        await list.deliveries(),
        await shipmentsAt(store),
        await codes(),
      ];
      expect(sum(Object.values(units), (count) => count)).toBe(sum(orders, ({ lines }) => lines[0].quantity));
      // A restore forgets deliveries, but not which units have left.
      const shipped = shipments.map(({ orderId, items }) => `${orderId} ${items[0].quantity}`);
      const dispatched = deliveries.filter(({ status }) => status === 'dispatched');
      expect(shipped).toEqual(
        expect.arrayContaining(
          dispatched.flatMap(({ lines }) => lines.map(({ orderId, quantity }) => `${orderId} ${quantity}`)),
        ),
      );
      expect(sum(shipments, ({ items }) => items[0].quantity)).toBe(units.dispatched);
      const marked = orders.flatMap(({ metafields }) =>
        metafields.flatMap(({ key, value }) => (key === 'exchanges' ? Object.values(JSON.parse(value)) : [])),
      );
      expect(sum(marked, (count) => count)).toBe(units.exchanged);
      const certificates = (await store.certificates()).filter(({ code }) => own.includes(code));
      expect(statement.balanceCents + sum(certificates, (each) => each.amountCents)).toBe(
        units.exchanged * book.priceCents,
      );
      expect((await store.control('get', '/coupons')).items).toMatchObject([{ uses: 1 }]);
      return { shipments: shipments.length, exchanged: units.exchanged, completions: ownOrders.size };
    },
  };
}
