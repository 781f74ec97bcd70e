import { randomUUID } from 'node:crypto';
import { expect, vi } from 'vitest';
import { subjectsSentTo } from './smtp';

/** Products of the demo store. */
export const goods = {
  bathrobe: 1001,
  sixOptionSofa: 1002,
  engravedRing: 1003,
  sofa: 1013,
  toolbox100: 1027,
  pan50: 1101,
  cabinet150: 1016,
  teapot: 1115,
  soldOut: 1120,
  cookbook: 1701,
  sailing: 1901,
  giftBox: 1951,
  placeholder: 273815,
  giftCard: 273816,
};

export const password = 'thalassa-2027';

export const homeAddress = {
  address: 'Οδός Ελιάς 14',
  city: 'Θεσσαλονίκη',
  zip: '546 24',
  country: 'GR',
  phone: '690 000 0001',
};

export const wedding = {
  type: 'wedding',
  name: 'Ο γάμος μας',
  ownerName: 'Γιώργος',
  ownerSurname: 'Παπαδόπουλος',
  eventDate: '2027-06-01',
  guestCount: 120,
  termsAccepted: true,
  privacy: 'public',
  homeAddress,
};

export function bodyOf(response, status = undefined) {
  if (status) expect(response.status, response.text).toBe(status);
  else expect(response.status, response.text).toBeLessThan(300);
  return response.body;
}

export function expectProblem(response, status, code, details = {}) {
  expect({ ...response.body, status: response.status }).toMatchObject({ status, code, ...details });
}

export function expectFieldError(response, field, code) {
  expectProblem(response, 422, 'invalid_input');
  expect(response.body.errors).toContainEqual(expect.objectContaining({ field, code }));
}

export async function mailedLink(site, email, path) {
  const links = (await site.mailTo(email)).flatMap(({ text }) => text.match(/http\S+/g) ?? []);
  const link = new URL(links.findLast((each) => each.includes(path)));
  return { email: link.searchParams.get('email'), code: link.searchParams.get('code') };
}

/** The six digits of the newest mail with any, from the demo's mailbox or a test's SMTP listener. */
export function mailedDigits(site, email) {
  return vi.waitFor(
    async () => {
      await site.settle();
      // A site with a real store has no mailbox.
      const kept = await site.mailTo(email).catch(() => []);
      const subjects = [...subjectsSentTo(email), ...kept.map(({ subject }) => subject)];
      const digits = subjects.flatMap((subject) => subject.match(/\b\d{6}\b/) ?? []).at(-1);
      expect(digits, `a code for ${email}`).toBeDefined();
      return digits;
    },
    { timeout: 30_000, interval: 50 },
  );
}

/** For an account that `signUp` left unconfirmed. */
export async function confirmEmail(site, user) {
  bodyOf(await user.post('/me/email-confirmation'), 204);
  bodyOf(
    await user.post('/email-confirmations', await mailedLink(site, user.email, '/email-confirmation')),
    204,
  );
}

/** With `confirmed: false` the account is as earlier releases made them. */
export async function signUp(
  site,
  { confirmed = true, lang = 'en', email = `${randomUUID()}@example.com` } = {},
) {
  const browser = site.browser();
  const account = { firstName: 'Γιώργος', lastName: 'Παπαδόπουλος', email, password };
  const { signUpId } = bodyOf(await browser.post(`/accounts?lang=${lang}`, account), 202);
  const code = await mailedDigits(site, email);
  const { id } = bodyOf(await browser.post('/accounts/confirm', { signUpId, code }), 201);
  if (!confirmed)
    await site.db.updateTable('users').set({ email_confirmed_at: null }).where('id', '=', id).execute();
  return { ...browser, id, email };
}

/** A registry with its owner, and the steps that people take on it. */
export async function openList(site, fields = {}, owner = undefined) {
  owner ??= await signUp(site);
  const registry = bodyOf(await owner.post('/registries', { ...wedding, ...fields }), 201);
  const path = `/registries/${registry.id}`;
  const list = {
    ...registry,
    owner,
    path,
    add: async (item) => bodyOf(await owner.post(`${path}/items`, item), 201),
    items: async (client = site.anonymous) => bodyOf(await client.get(`${path}/items`)).items,
    item: async ({ id }, client = owner) => (await list.items(client)).find((item) => item.id === id),
    statistics: async () => bodyOf(await owner.get(`${path}/statistics`)),
    cart: (...lines) => ({ registryId: registry.id, lines }),
    checkout: (lines, guest = site.anonymous, rest = {}) =>
      guest.post('/checkouts', { cart: list.cart(...lines), ...rest }),
    async buy(lines, payment = {}) {
      return pay(site, bodyOf(await list.checkout(lines), 201), payment);
    },
    give: (item, amountCents, payment = {}) => list.buy([{ itemId: item.id, amountCents }], payment),
    collect: (item) => owner.post(`${path}/items/${item.id}/collect`),
    money: async () => bodyOf(await owner.get(`${path}/gift-cards`)),
    gifts: async () => bodyOf(await owner.get(`${path}/gifts`)).items,
    /** For tests that move the clock past the session's 30 days. */
    signInAgain: async () => bodyOf(await owner.post('/sessions', { email: owner.email, password })),
  };
  return list;
}

async function changeAtStore(site, method, path, body) {
  const { orderId } = await site.control(method, path, body);
  await site.settle();
  return orderId;
}

export const pay = (site, { checkoutUrl }, payment = {}) =>
  changeAtStore(site, 'post', '/pay', { checkoutUrl, ...payment });
export const refund = (site, orderId, part = {}) =>
  changeAtStore(site, 'post', '/refund', { orderId, ...part });
export const setStatus = (site, orderId, statusId) =>
  changeAtStore(site, 'put', `/orders/${orderId}/status`, { statusId });

export async function allProducts(site, query = '') {
  const products = [];
  for (let cursor = ''; cursor !== null;) {
    const page = bodyOf(await site.anonymous.get(`/products?${query}&cursor=${cursor}`));
    products.push(...page.items);
    cursor = page.nextCursor;
  }
  return products;
}

export async function plainProducts(site, count) {
  const products = await allProducts(site, 'limit=100');
  return products
    .filter((product) => !product.requiresOptions && !product.isVirtual && product.inStock)
    .slice(0, count);
}

export async function addSecondOwner(site, list) {
  const partner = await signUp(site);
  bodyOf(await list.owner.post(`${list.path}/owner-invitation`, { email: partner.email }), 201);
  bodyOf(
    await partner.post('/owner-invitations/accept', await mailedLink(site, partner.email, '/join-registry')),
  );
  return partner;
}

export async function hire(site, role) {
  const member = await signUp(site);
  await site.command('staff', 'add', member.email, role);
  return member;
}
