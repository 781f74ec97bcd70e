import { withRegistryLock } from '#server/features/registries/lock-queries';
import { dispatchDelivery, prepareDelivery } from '#server/features/receiving/deliveries/dispatch';
import { bodyOf, openList } from './steps';

export const nowhere = { held: 0, requested: 0, dispatched: 0, exchanged: 0, direct: 0, elsewhere: 0 };

/** Adds the steps of receiving to a list. Staff's steps use the site's clock, which a command does not. */
export function withReceiving(site, list) {
  const { owner, path } = list;
  const asStaff = async (work) => {
    await withRegistryLock(site.doro.ctx, list.id, work);
    await site.settle();
  };
  return {
    ...list,
    async bought(item, quantity = 1, payment = {}) {
      const orderId = await list.buy([{ itemId: item.id, quantity }], payment);
      return (await list.gifts()).find((gift) => gift.orderId === orderId);
    },
    /** Only the places that hold something. */
    async placesOf({ id }) {
      const { units } = (await list.gifts()).find((gift) => gift.id === id);
      return units && Object.fromEntries(Object.entries(units).filter(([, count]) => count > 0));
    },
    receiving: async () => bodyOf(await owner.get(`${path}/receiving`)),
    deliveries: async () => bodyOf(await owner.get(`${path}/deliveries`)).items,
    request: (gift = undefined, quantity = 1, rest = {}) =>
      owner.post(`${path}/deliveries`, {
        method: 'address',
        lines: gift && [{ giftId: gift.id, quantity }],
        ...rest,
      }),
    exchange: (gift, quantity = 1, rest = {}) =>
      owner.post(`${path}/gifts/${gift.id}/exchange`, { quantity, ...rest }),
    collectAll: (body = {}) => owner.post(`${path}/collect`, body),
    complete: (lines, rest = {}) => owner.post(`${path}/completions`, { lines, ...rest }),
    close: async () => bodyOf(await owner.post(`${path}/close`)),
    prepare: ({ id }) => asStaff((tx) => prepareDelivery(tx, id)),
    dispatch: ({ id }, tracking = {}) => asStaff((tx) => dispatchDelivery(tx, id, tracking)),
    mail: () => site.mailTo(owner.email),
  };
}

export async function holdingList(site, fields = {}, owner = undefined) {
  return withReceiving(site, await openList(site, { delivery: 'hold', ...fields }, owner));
}

export const shipmentsAt = async (store) => (await store.control('get', '/shipments')).items;
