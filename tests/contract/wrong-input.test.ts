import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { operationsByTag } from '#shared/contracts/index';
import { templates } from '#shared/invitation-templates';
import { validate } from '#server/http/validate';
import { withReceiving } from '../support/receiving';
import { giveAccount } from '../support/bank';
import { registerPartner } from '../support/feed';
import { startReceiver } from '../support/receiver';
import { sharedSite } from '../support/site';
import { bodyOf, expectProblem, goods, hire, openList } from '../support/steps';

// The client of `Site` fails on a 500, and on any answer that openapi.yaml does not describe.

const site = sharedSite();
const operations = Object.entries(Object.assign({}, ...Object.values(operationsByTag)));

const wrongTexts = [
  ' ',
  'a\0b',
  "'; drop table users; --%_\\",
  '-1',
  '1e400',
  '2147483648',
  '__proto__',
  '👰'.repeat(60),
  'α'.repeat(1500),
];
const wrongValues = [
  ...wrongTexts,
  '',
  '\ud800',
  'x'.repeat(100_000),
  `a${'\u0301'.repeat(50_000)}${'\u0316'.repeat(50_000)}`,
  null,
  true,
  0,
  -1,
  0.5,
  2 ** 31,
  2 ** 53,
  [],
  [[]],
  Array(3000).fill(1),
  {},
];

const soundQuery = {
  listCollections: { eventType: 'wedding' },
  scanProduct: { code: 'DR-1014' },
  findLists: { search: 'Papas' },
  getMonthReport: { month: '2027-03' },
  exportMonthReport: { month: '2027-03' },
};

const hangMs = 5000;

/** Their examples hold a made-up code or password, or ask for what this list cannot give. */
const refusedAnyway =
  /^(code_invalid|code_expired|sign_up_gone|credentials_wrong|password_wrong|nothing_to_collect|owner_not_found|gift_not_found|not_found|file_empty|not_an_image|account_unknown|alert_not_found|order_attached|one_time_code_wrong|setup_link_gone)$/;

const needsHeldGift = /deliveries|exchange|{orderId}/;

const fieldsOf = (schema) =>
  Object.keys(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }).properties ?? {});

/** The value with one part of it, at any depth, replaced by each wrong value. */
function* spoilt(value, alsoFields = []) {
  yield* wrongValues;
  if (typeof value !== 'object' || value === null) return;
  for (const key of new Set([...Object.keys(value), ...alsoFields]))
    for (const part of spoilt(value[key])) yield Object.assign(structuredClone(value), { [key]: part });
}

/** All that passes validation, and one of each refusal: the rest would only repeat that answer over HTTP. */
function* worthSending(schema, bodies) {
  const refusals = new Set();
  for (const body of bodies) {
    const start = performance.now();
    let refusal;
    try {
      validate(schema, JSON.parse(JSON.stringify(body)));
    } catch (error) {
      if (error.code !== 'invalid_input') throw error;
      refusal = String([...new Set(error.details.errors.map(({ code }) => code))].sort());
    }
    expect(performance.now() - start).toBeLessThan(hangMs);
    // The JSON parser itself refuses a bare value.
    if (!refusals.has(refusal) || body === null) yield body;
    if (refusal) refusals.add(refusal);
  }
}

/** The example, about an item that is on this list. */
function withItem(example, { id }) {
  const own = (key, value) => (key === 'itemId' ? id : key === 'itemIds' ? [id] : value);
  return example && JSON.parse(JSON.stringify(example), own);
}

/** Real ones, so that a wrong value which passes validation goes on to the code that uses it. */
async function idsFor(path, list, item, caller) {
  const post = async (what, body) => bodyOf(await list.owner.post(`${list.path}/${what}`, body));
  const guest = await post('guests', { name: 'Guest', partySize: 4 });
  const ids = {
    id: list.id,
    itemId: item.id,
    productId: goods.pan50,
    guestId: guest.id,
    template: Object.keys(templates)[0],
    day: '2027-03-01',
    ...(path.startsWith('/invitations') && { token: new URL(guest.invitationUrl).pathname.split('/').pop() }),
  };
  if (/reply-link|waiting-replies/.test(path)) {
    const { url } = bodyOf(await list.owner.put(`${list.path}/reply-link`, {}));
    ids.token = url.split('/').pop();
    bodyOf(
      await site.anonymous.post(`/reply-links/${ids.token}/replies`, { name: 'Stranger', attending: true }),
    );
    ids.replyId = bodyOf(await list.owner.get(`${list.path}/waiting-replies`)).lastId;
  }
  if (path.includes('{keyId}')) ids.keyId = (await post('keys', { name: 'Site' })).id;
  if (path.includes('{checkoutId}')) ids.checkoutId = bodyOf(await list.checkout([{ itemId: item.id }])).id;
  if (path.includes('{storeCartId}')) {
    const { id } = bodyOf(await list.checkout([{ itemId: item.id }]));
    const checkout = await site.db
      .selectFrom('checkouts')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    ids.storeCartId = checkout.store_cart_id;
  }
  if (path.includes('{branchId}'))
    ids.branchId = bodyOf(
      await caller.post('/staff/branches', { name: list.id, address: 'Ermou 1', hours: '9–5' }),
    ).id;
  if (path.includes('{partnerId}')) {
    ids.partnerId = (await registerPartner(site, caller, { webhookUrl: (await startReceiver()).url })).id;
    ids.eventId = bodyOf(await caller.post(`/staff/partners/${ids.partnerId}/webhooks`)).eventId;
  }
  if (path.includes('{saleId}')) {
    const sale = { lines: [{ itemId: item.id }], giverName: 'Anna', receipt: '1' };
    ids.saleId = bodyOf(await caller.post(`/staff${list.path}/sales`, sale)).id;
  }
  if (path === '/staff/registries/{id}/items')
    bodyOf(await list.owner.put(`${list.path}/staff-consent`, { isGiven: true }));
  if (path === '/checkouts/current') bodyOf(await list.checkout([{ itemId: item.id }], list.owner));
  if (needsHeldGift.test(path)) {
    const gift = await list.bought(item, 400);
    Object.assign(ids, { giftId: gift.id, orderId: gift.orderId });
    if (path.includes('{deliveryId}')) ids.deliveryId = bodyOf(await list.request(gift)).id;
    if (path.endsWith('/tracking')) await list.dispatch({ id: ids.deliveryId });
  } else if (/{giftId}|{cardId}/.test(path)) {
    const card = await list.add({ kind: 'giftCard' });
    await list.give(card, 1000);
    Object.assign(ids, { giftId: (await list.gifts())[0].id, cardId: bodyOf(await list.collect(card)).id });
  }
  return ids;
}

test.each(operations)(
  '%s answers wrong and oversized input with a documented problem',
  async (id, operation) => {
    const { method, path, params, query, headers, body, upload } = operation;
    const list = withReceiving(
      site,
      await openList(site, needsHeldGift.test(path) ? { delivery: 'hold' } : {}),
    );
    let caller = /staff(?!-consent)|second-factor/.test(path) ? await hire(site, 'manager') : list.owner;
    if (path === '/events') caller = (await registerPartner(site, await hire(site, 'manager'))).client;
    const kind = id === 'promiseGift' ? { kind: 'outside', name: 'Lamp' } : { productId: goods.pan50 };
    const item = await list.add({ ...kind, quantity: 500 });
    if (id === 'declareTransfer') await giveAccount(site, list);
    const ids = await idsFor(path, list, item, caller);
    const fill = (wrong = {}) =>
      path.replace(/\{(\w+)\}/g, (_match, name) => encodeURIComponent(wrong[name] ?? ids[name] ?? 'unknown'));
    const sample =
      id === 'priceCart' || id === 'createCheckout'
        ? { cart: list.cart({ itemId: item.id, quantity: 1, amountCents: undefined }) }
        : withItem(operation.example?.request, item);
    if (sample?.request)
      sample.request = (await registerPartner(site, await hire(site, 'manager'))).request();
    const json = { 'content-type': 'application/json' };
    async function send(url, sent = sample, more = {}) {
      // An address that is taken would be refused before the wrong value is used.
      const unused = (_key, value) => (value === sample?.email ? `${randomUUID()}@example.com` : value);
      const text = JSON.stringify(sent, sample?.email && unused);
      const start = performance.now();
      const response = await caller[method.toLowerCase()](url, text, { ...json, ...more });
      expect(performance.now() - start, text?.slice(0, 200)).toBeLessThan(hangMs);
      return response;
    }
    const withQuery = (more = {}) =>
      `${fill()}?${new URLSearchParams({ name: 'Papas', path: '/faq', slug: 'ours', ...soundQuery[id], ...more })}`;

    // The request that is spoilt below is itself sound, or every case would fail for that one reason.
    if (method !== 'DELETE') {
      const { status, body: problem } = await send(withQuery());
      if (status >= 400) expect(problem.errors?.[0].code ?? problem.code).toMatch(refusedAnyway);
    }
    for (const wrong of wrongTexts) {
      for (const name of params ? fieldsOf(params) : []) await send(fill({ [name]: wrong }));
      for (const name of query ? fieldsOf(query) : []) await send(withQuery({ [name]: wrong }));
      for (const name of headers ? fieldsOf(headers) : [])
        await send(fill(), sample, { [name]: encodeURIComponent(wrong) });
    }
    for (const name of query ? fieldsOf(query) : []) await send(`${fill()}?${name}=1&${name}=2`);
    if (body) {
      for (const wrong of worthSending(body, spoilt(sample, fieldsOf(body)))) await send(fill(), wrong);
      await caller[method.toLowerCase()](fill(), `${'['.repeat(50_000)}${']'.repeat(50_000)}`, json);
      expectProblem(await send(fill(), { padding: 'x'.repeat(600_000) }), 413, 'too_large');
    }
    if (upload) {
      const post = (bytes) =>
        caller[method.toLowerCase()](fill(), bytes, { 'content-type': upload.mediaTypes[0] });
      for (const bytes of [Buffer.alloc(0), Buffer.alloc(5000), Buffer.from('PK\x03\x04 and no more')])
        expect((await post(bytes)).status).toBe(422);
      expectProblem(await post(Buffer.alloc(upload.maxBytes + 1)), 413, 'too_large');
    }
    await send(fill());
    await site.settle();
    expect(
      await site.db
        .selectFrom('jobs')
        .select(['kind', 'last_error'])
        .where('last_error', 'is not', null)
        .execute(),
    ).toEqual([]);
  },
);
