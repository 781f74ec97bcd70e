import { beforeAll, describe, expect, test } from 'vitest';
import { operationsByTag } from '#shared/contracts/index';
import { facadeRouter } from '#server/http/facade';
import { sharedSite } from '../support/site';
import { bodyOf, expectProblem, goods, hire, openList, password, signUp } from '../support/steps';

const site = sharedSite();
const operations = Object.values(operationsByTag).flatMap((group) => Object.values(group));
const gateCodes = [
  'sign_in_required',
  'registry_not_found',
  'registry_private',
  'staff_only',
  'manager_only',
];

// Written out here, and not read from the contracts, so that a wrong level in one fails. The rest is for managers under `/staff`, and for owners elsewhere.
const forAnyone = [
  'GET /site',
  'GET /site/home',
  'GET /site/pictures/{pictureId}',
  'POST /setup',
  'POST /accounts',
  'POST /accounts/confirm',
  'POST /accounts/resend',
  'POST /sessions',
  'GET /sessions/current',
  'DELETE /sessions/current',
  'POST /tokens',
  'POST /password-resets',
  'POST /password-resets/check',
  'POST /password-resets/complete',
  'GET /products',
  'GET /products/{productId}',
  'GET /categories',
  'GET /collections',
  'GET /brands',
  'GET /navigation',
  'GET /tax-rates',
  'GET /pages',
  'GET /posts',
  'GET /menu',
  'POST /newsletter-subscriptions',
  'POST /newsletter-subscriptions/confirm',
  'GET /registry-types',
  'GET /registries',
  'POST /owner-invitations/check',
  'POST /started-lists/check',
  'POST /connect-requests/check',
  'POST /cart',
  'POST /checkouts',
  'GET /checkouts',
  'GET /checkouts/current',
  'GET /store-carts/{storeCartId}/link',
  'GET /store-carts/{storeCartId}/order',
  'GET /greeting-cards/{token}',
  'DELETE /checkouts/current',
  'POST /checkouts/{checkoutId}/put-back',
  'POST /checkouts/{checkoutId}/dismiss',
  'GET /checkouts/{checkoutId}',
  'POST /checkouts/{checkoutId}/resume',
  'POST /checkouts/{checkoutId}/refresh',
  'DELETE /checkouts/{checkoutId}',
  'POST /unsubscriptions/{token}',
  'GET /invitation-ornaments/{template}',
  'GET /invitations/{token}',
  'GET /invitations/{token}/background',
  'GET /invitations/{token}/calendar',
  'PUT /invitations/{token}/rsvp',
  'GET /reply-links/{token}',
  'GET /reply-links/{token}/background',
  'GET /reply-links/{token}/calendar',
  'POST /reply-links/{token}/replies',
  'POST /promises/{token}/open',
  'DELETE /promises/{token}',
  'GET /transfers/{token}',
];
const forAnyAccount = [
  'GET /me',
  'POST /me/email-confirmation',
  'POST /email-confirmations',
  'PATCH /me',
  'PUT /me/password',
  'GET /me/export',
  'GET /me/deletion',
  'GET /me/staff-session',
  'POST /me/deletion',
  'POST /registries',
  'GET /me/registries',
  'GET /me/removals',
  'POST /owner-invitations/accept',
  'POST /started-lists/claim',
];
const forDesk = [
  'POST /me/second-factor',
  'POST /me/staff-session',
  'GET /staff/today',
  'GET /staff/exports/addresses',
  'GET /staff/registries',
  'GET /staff/registries/{id}',
  'GET /staff/registries/{id}/gifts',
  'GET /staff/registries/{id}/deliveries',
  'POST /staff/registries/{id}/notes',
  'POST /staff/registries/{id}/sales',
  'PUT /staff/registries/{id}/sales/{saleId}/giver',
  'POST /staff/registries/{id}/sales/{saleId}/undo',
  'GET /staff/registries/{id}/scan',
  'POST /staff/registries/{id}/items',
  'GET /staff/branches',
  'GET /staff/started-lists',
  'POST /staff/started-lists',
  'DELETE /staff/started-lists/{startedId}',
  'PUT /staff/deliveries/{deliveryId}/tracking',
  'POST /staff/registries/{id}/deliveries',
  'GET /staff/deliveries',
  'GET /staff/deliveries/{deliveryId}',
  'PUT /staff/deliveries/{deliveryId}',
  'DELETE /staff/deliveries/{deliveryId}',
  'POST /staff/deliveries/{deliveryId}/prepare',
  'POST /staff/deliveries/{deliveryId}/dispatch',
];
const forViewers = [
  'POST /registries/{id}/reports',
  'GET /registries/{id}',
  'GET /registries/{id}/photo',
  'GET /registries/{id}/programme',
  'GET /registries/{id}/calendar',
  'GET /registries/{id}/giving',
  'POST /registries/{id}/items/{itemId}/promises',
  'POST /registries/{id}/transfers',
  'GET /registries/{id}/items',
  'GET /registries/{id}/items/{itemId}/picture',
  'GET /registries/{id}/statistics',
  'GET /registries/{id}/invitation/background',
];

function expectedRefusal({ method, path }, role, privacy) {
  const name = `${method} ${path}`;
  if (forAnyone.includes(name)) return null;
  if (name === 'GET /events') return [401, 'partner_only'];
  if (forViewers.includes(name))
    return role !== 'owner' && privacy === 'private' ? [403, 'registry_private'] : null;
  if (role === 'anonymous') return [401, 'sign_in_required'];
  if (forDesk.includes(name) || path.startsWith('/staff/')) {
    if (role === 'desk') return forDesk.includes(name) ? null : [403, 'manager_only'];
    return role === 'manager' ? null : [403, 'staff_only'];
  }
  if (forAnyAccount.includes(name) || role === 'owner') return null;
  return [404, 'registry_not_found'];
}

describe.each(['public', 'shareable', 'private'])('on a %s registry', (privacy) => {
  const people = {};
  const tokenClient = async ({ email }) => {
    const { token } = bodyOf(await site.anonymous.post('/tokens', { email, password }));
    return site.client({ headers: { authorization: `Bearer ${token}` } });
  };
  beforeAll(async () => {
    Object.assign(people, {
      owner: await signUp(site),
      stranger: await signUp(site),
      desk: await hire(site, 'desk'),
      manager: await hire(site, 'manager'),
    });
  });

  async function listWithItem() {
    const list = await openList(site, { privacy }, people.owner);
    return { id: list.id, itemId: (await list.add({ productId: goods.pan50 })).id, productId: goods.pan50 };
  }
  let unchanged;

  test.each(operations)('$method $path admits only those whom it should', async (operation) => {
    const mayChangeList = operation.method !== 'GET' && operation.path.includes('{id}');
    const ids = await (mayChangeList ? listWithItem() : (unchanged ??= listWithItem()));
    const path = operation.path.replace(/\{(\w+)\}/g, (_match, name) => ids[name] ?? 'unknown');

    for (const role of ['anonymous', 'stranger', 'desk', 'manager', 'owner']) {
      // Signing out would end the shared session, so that call gets a token of its own.
      const signsOut = operation.path === '/sessions/current' && role !== 'anonymous';
      const client = signsOut ? await tokenClient(people[role]) : (people[role] ?? site.anonymous);
      const response = await client[operation.method.toLowerCase()](path, operation.body && { code: '0' });
      const refusal = expectedRefusal(operation, role, privacy);
      if (refusal) expectProblem(response, ...refusal);
      // An operation that is declared but not mounted would answer `not_found`.
      else if (response.body.code === 'not_found') expect(operation.errors).toContain('not_found');
      else expect(gateCodes, `${role}: ${response.text}`).not.toContain(response.body.code);
    }
  });
});

test("a list's key reaches no staff operation, even when a manager made it", async () => {
  const list = await openList(site, {}, await hire(site, 'manager'));
  const { key } = bodyOf(await list.owner.post(`${list.path}/keys`, { name: 'Partner' }));
  const partner = site.client({ headers: { authorization: `Bearer ${key}` } });
  for (const { method, path, body } of operations.filter((each) => /staff|second-factor/.test(each.path)))
    expectProblem(
      await partner[method.toLowerCase()](path.replace(/\{\w+\}/g, list.id), body && {}),
      403,
      'key_read_only',
    );
});

test.each(['auditor', 'toString', undefined])(
  'an operation with the access level %s cannot be mounted',
  (access) => {
    const route = {
      operation: { method: 'GET', path: '/secrets', access, status: 204 },
      handle: () => undefined,
    };
    expect(() => facadeRouter(site.doro.ctx, { any: [] }, {}, [route])).toThrow('unknown access level');
  },
);

test("a private registry's cart and checkout are for its owner alone", async () => {
  const list = await openList(site);
  const cart = list.cart({ itemId: (await list.add({ productId: goods.pan50, quantity: 2 })).id });
  const started = bodyOf(await site.anonymous.post('/checkouts', { cart }));
  await list.owner.patch(list.path, { privacy: 'private' });

  for (const client of [site.anonymous, await signUp(site)]) {
    expectProblem(await client.post('/cart', { cart }), 403, 'registry_private');
    expectProblem(await client.post('/cart', { add: cart }), 403, 'registry_private');
    expectProblem(await client.post('/checkouts', { cart }), 403, 'registry_private');
    expectProblem(await client.get(`/checkouts/${started.id}`), 403, 'registry_private');
    expectProblem(await client.post(`/checkouts/${started.id}/resume`), 403, 'registry_private');
  }
  bodyOf(await list.owner.post('/checkouts', { cart }), 201);
});

test("one registry's items cannot be reached through another", async () => {
  const [mine, theirs] = [await openList(site), await openList(site)];
  const item = await theirs.add({ productId: goods.sofa, kind: 'group' });
  await theirs.give(item, 1000);
  const card = bodyOf(await theirs.collect(item));
  const [gift] = await theirs.gifts();

  expectProblem(
    await mine.owner.patch(`${mine.path}/items/${item.id}`, { quantity: 2 }),
    404,
    'item_not_found',
  );
  expectProblem(await mine.owner.delete(`${mine.path}/items/${item.id}`), 404, 'item_not_found');
  expectProblem(await mine.collect(item), 404, 'item_not_found');
  expectProblem(await mine.checkout([{ itemId: item.id, amountCents: 1000 }]), 404, 'item_not_found');
  expectProblem(await mine.owner.post(`${mine.path}/gift-cards/${card.id}/redeem`), 404, 'card_not_found');
  expectProblem(
    await mine.owner.patch(`${mine.path}/gifts/${gift.id}`, { thanked: true }),
    404,
    'gift_not_found',
  );
});

test("no anonymous response holds a giver's name, or the owner's street, phone or e-mail", async () => {
  const list = await openList(site, { delivery: 'address' });
  const lines = [{ itemId: (await list.add({ productId: goods.pan50, quantity: 3 })).id }];
  await list.buy(lines, { name: 'Ευτυχία Ψαρρά', email: 'giver@example.com', message: 'Να ζήσετε' });
  const checkout = await list.checkout(lines, site.anonymous, { giverName: 'Οδυσσέας Γκίκας' });

  const ids = { id: list.id, checkoutId: checkout.body.id, productId: goods.pan50 };
  const responses = [checkout, await site.anonymous.post('/cart', { add: list.cart(...lines) })];
  for (const { path } of operations.filter(({ method }) => method === 'GET')) {
    responses.push(
      await site.anonymous.get(path.replace(/\{(\w+)\}/g, (_match, name) => ids[name] ?? 'unknown')),
    );
  }
  const page = await (await fetch(`${site.url}/registry/${list.id}`)).text();
  const everything = [page, ...responses.map(({ text }) => text)].join('\n');

  expect(everything).toContain(list.name);
  for (const secret of [
    'Ψαρρά',
    'Γκίκας',
    'giver@',
    'Να ζήσετε',
    'Οδός Ελιάς',
    '6900000001',
    list.owner.email,
  ]) {
    expect(everything).not.toContain(secret);
  }
});
