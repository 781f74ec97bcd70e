import { addGuest, apiPathOf, part, saveEvent } from './mailing';
import { bodyOf, openList } from './steps';

const worded = (en, el = '') => ({ en, el });

/** A wedding with its reply link on. With `withParts` it has a church, a dinner with a menu, and a written question. */
export async function weddingWithLink(site, guests, { withParts = false, owner = undefined } = {}) {
  const list = await openList(site, {}, owner);
  const get = async (path) => bodyOf(await list.owner.get(list.path + path));
  const put = (path, body, headers = undefined) => list.owner.put(list.path + path, body, headers);
  const ids = {};
  if (withParts) {
    const parts = [part(), part({ name: worded('Dinner', 'Δεξίωση'), time: '21:00' })];
    [ids.church, ids.dinner] = bodyOf(await saveEvent(list, { parts })).parts.map(({ id }) => id);
    const options = [{ text: worded('Meat', 'Κρέας') }, { text: worded('Fish', 'Ψάρι') }];
    const asked = [
      { text: worded('Menu', 'Μενού'), partId: ids.dinner, options },
      { text: worded('Your phone for the coach?') },
    ];
    const [menu, coach] = bodyOf(await put('/questions', { questions: asked })).questions;
    Object.assign(ids, {
      menu: menu.id,
      meat: menu.options[0].id,
      fish: menu.options[1].id,
      coach: coach.id,
    });
  }
  const added = [];
  for (const guest of guests) {
    const { only, ...fields } = typeof guest === 'string' ? { name: guest, partySize: 2 } : guest;
    added.push(await addGuest(list, { ...fields, partIds: only && [ids[only]] }));
  }
  const { url } = bodyOf(await put('/reply-link', undefined));
  const linkPath = `/reply-links/${url.split('/').pop()}`;
  const waiting = async () => (await get('/waiting-replies')).items;
  return {
    ...list,
    ...ids,
    get,
    put,
    url,
    linkPath,
    added,
    waiting,
    reply: (name, fields = {}, headers = undefined) =>
      site.anonymous.post(`${linkPath}/replies`, { name, attending: true, partySize: 2, ...fields }, headers),
    answer: (guest, fields) => site.anonymous.put(`${apiPathOf(guest)}/rsvp`, { attending: true, ...fields }),
    decide: ({ id }, decision) => put(`/waiting-replies/${id}`, decision),
    guests: async () => (await get('/guests')).items,
    coming: async () => (await get('/guests')).items.map(({ rsvp }) => rsvp?.partySize ?? null),
    totals: async () => (await get('/guests')).totals,
  };
}
