import { randomUUID } from 'node:crypto';
import { bodyOf } from './steps';

export const bearing = (site, token) => site.client({ headers: { authorization: `Bearer ${token}` } });

/** A partner with an origin of its own, and a client that sends its secret. */
export async function registerPartner(site, manager, fields = {}) {
  const name = randomUUID().slice(0, 8);
  const origin = `https://${name}.example.com`;
  const body = { name, origins: [origin], redirectUris: [`${origin}/connected`], ...fields };
  const partner = bodyOf(await manager.post('/staff/partners', body), 201);
  return { ...partner, origin, path: `/staff/partners/${partner.id}`, client: bearing(site, partner.secret) };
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
  const { id, key } = bodyOf(await list.owner.post(`${list.path}/keys`, { name: 'Site' }), 201);
  const text = `update registry_keys set partner_id = '${partner.id}' where id = '${id}'`;
  if (site.query) await site.query(text);
  else
    await site.db.updateTable('registry_keys').set({ partner_id: partner.id }).where('id', '=', id).execute();
  return { id, client: bearing(site, key) };
}
