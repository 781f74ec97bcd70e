import { expect, test } from 'vitest';
import { maxRegistriesPerAccount } from '#shared/limits';
import { days, sharedSite, startSite } from '../support/site';
import {
  addSecondOwner,
  bodyOf,
  expectFieldError,
  expectProblem,
  goods,
  mailedLink,
  openList,
  signUp,
} from '../support/steps';

const site = sharedSite();
const invite = (list, email, by = list.owner) => by.post(`${list.path}/owner-invitation`, { email });

test('an invitation is taken once, and only by the invited address', async () => {
  const list = await openList(site, { privacy: 'private' });
  const [partner, stranger] = [await signUp(site, { confirmed: false }), await signUp(site)];
  expect(bodyOf(await invite(list, partner.email)).invitation.email).toBe(partner.email);
  const link = await mailedLink(site, partner.email, '/join-registry');

  expect(bodyOf(await site.anonymous.post('/owner-invitations/check', link))).toEqual({
    registryName: list.name,
    invitedBy: 'Γιώργος Παπαδόπουλος',
    email: partner.email,
  });
  expectProblem(await stranger.post('/owner-invitations/accept', link), 403, 'invited_address_differs');
  expect(bodyOf(await partner.post('/owner-invitations/accept', link))).toEqual({ registryId: list.id });
  expectProblem(await partner.post('/owner-invitations/accept', link), 422, 'code_invalid');

  expect(bodyOf(await partner.get('/me/registries')).items).toMatchObject([{ id: list.id, isOwner: true }]);
  expect(bodyOf(await partner.get('/me')).emailConfirmed).toBe(true);
  expect(bodyOf(await partner.get(`${list.path}/owners`))).toMatchObject({
    items: [{ role: 'founder' }, { role: 'partner' }],
    invitation: null,
  });
});

test('both owners hear of gifts and get the codes, and neither overwrites the other unawares', async () => {
  const list = await openList(site);
  const partner = await addSecondOwner(site, list);
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  await list.give(sofa, 1000);
  const inQuery = await partner.post(`${list.path}/items/${sofa.id}/collect?amountCents=100`);
  expectProblem(inQuery, 422, 'invalid_input');
  const { code } = bodyOf(await partner.post(`${list.path}/items/${sofa.id}/collect`));
  for (const { email } of [list.owner, partner]) {
    expect((await site.mailTo(email)).slice(-2).map(({ text }) => text)).toEqual([
      expect.stringContaining('new gift'),
      expect.stringContaining(code),
    ]);
  }
  const ifMatch = { 'if-match': `"${list.revision}"` };
  const saves = await Promise.all(
    [list.owner, partner].map((owner) => owner.patch(list.path, { message: owner.id }, ifMatch)),
  );
  expect(saves.map(({ status }) => status).sort()).toEqual([200, 412]);
});

test('only the first owner invites and deletes, and cannot be removed; the second can be, at once', async () => {
  const list = await openList(site);
  const partner = await addSecondOwner(site, list);
  expectProblem(await invite(list, 'third@example.com'), 409, 'owner_limit');
  expectFieldError(await invite(list, list.owner.email), 'email', 'already_owner');
  expectProblem(await invite(list, 'third@example.com', partner), 403, 'founder_only');
  expectProblem(await partner.delete(list.path), 403, 'founder_only');
  expectProblem(await partner.delete(`${list.path}/owners/${list.owner.id}`), 404, 'owner_not_found');

  bodyOf(await list.owner.delete(`${list.path}/owners/${partner.id}`), 204);
  expectProblem(await partner.get(`${list.path}/gift-cards`), 404, 'registry_not_found');
  expect((await site.mailTo(partner.email)).at(-1).subject).toBe(`You no longer manage “${list.name}”`);
  expect(bodyOf(await partner.get('/me/removals')).items).toEqual([{ registryId: list.id }]);

  const leaver = await addSecondOwner(site, list);
  bodyOf(await leaver.delete(`${list.path}/owners/${leaver.id}`), 204);
  expect((await site.mailTo(list.owner.email)).at(-1).subject).toBe(`You now manage “${list.name}” alone`);
  expect(bodyOf(await leaver.get('/me/removals')).items).toEqual([]);
});

test('inviting needs a confirmed address; a replaced, withdrawn or 14-day-old invitation is void', async () => {
  const own = await startSite();
  const unconfirmed = await openList(own, {}, await signUp(own, { confirmed: false }));
  expectProblem(await invite(unconfirmed, 'nikos@example.com'), 403, 'email_unconfirmed');

  const list = await openList(own);
  const endings = [
    () => invite(list, 'eleni@example.com'),
    () => list.owner.delete(`${list.path}/owner-invitation`),
    () => own.advance(14 * days),
  ];
  for (const end of endings) {
    await invite(list, 'nikos@example.com');
    const link = await mailedLink(own, 'nikos@example.com', '/join-registry');
    bodyOf(await own.anonymous.post('/owner-invitations/check', link), 200);
    await end();
    expectProblem(await own.anonymous.post('/owner-invitations/check', link), 422, 'code_invalid');
  }
});

test('an account at its limit of registries joins no other until it has made room', async () => {
  const [list, partner] = [await openList(site), await signUp(site)];
  const own = [];
  while (own.length < maxRegistriesPerAccount)
    own.push(await openList(site, { name: `Λίστα ${own.length}` }, partner));
  bodyOf(await invite(list, partner.email));
  const link = await mailedLink(site, partner.email, '/join-registry');
  expectProblem(await partner.post('/owner-invitations/accept', link), 409, 'registry_limit');
  bodyOf(await partner.delete(own[0].path));
  expect(bodyOf(await partner.post('/owner-invitations/accept', link)).registryId).toBe(list.id);
});
