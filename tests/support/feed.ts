import { connectingPartner } from './connect';
import { bodyOf } from './steps';

export const bearing = (site, token) => site.client({ headers: { authorization: `Bearer ${token}` } });

/** A partner with an origin of its own, and a client that sends its secret. */
export async function registerPartner(site, manager, fields = {}) {
  const partner = await connectingPartner(site, manager, fields);
  return { ...partner, path: `/staff/partners/${partner.id}`, client: bearing(site, partner.secret) };
}

/** Every event after the cursor, and the cursor to go on from. */
export async function readFeed(client, after = '', limit = 100) {
  const events = [];
  for (;;) {
    const { items, nextCursor } = bodyOf(await client.get(`/events?after=${after}&limit=${limit}`));
    events.push(...items);
    if (nextCursor === null) return { events, after, types: events.map(({ type }) => type) };
    after = nextCursor;
  }
}

export async function connectList(site, list, partner) {
  const client = bearing(site, await partner.connect(list));
  return { id: bodyOf(await list.owner.get(`${list.path}/keys`)).items.at(-1).id, client };
}
