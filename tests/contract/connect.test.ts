import * as oauth from 'oauth4webapi';
import supertest from 'supertest';
import { beforeAll, expect, test } from 'vitest';
import { writeValue } from '#server/platform/db/key-values';
import { connectingPartner } from '../support/connect';
import { days, sharedSite, startSite } from '../support/site';
import { addSecondOwner, bodyOf, expectProblem, goods, hire, openList } from '../support/steps';

const site = sharedSite();
let manager;
beforeAll(async () => void (manager = await hire(site, 'manager')));

const setUp = async (fields = {}) => ({
  partner: await connectingPartner(site, manager),
  list: await openList(site, fields),
});
const openPage = (request) => supertest(site.url).get(`/oauth/authorize?${request}`);
const bearer = (token, at = site) => at.client({ headers: { authorization: `Bearer ${token}` } });
const giftsWith = (key, list, at = site) => bearer(key, at).get(`${list.path}/gifts`);
const keysOf = async (list) => bodyOf(await list.owner.get(`${list.path}/keys`)).items;
const eventsOf = async ({ secret }) =>
  bodyOf(await bearer(secret).get('/events')).items.map(({ type }) => type);
const answerIn = (address) => Object.fromEntries(new URL(address).searchParams);

function expectRefusal(response, error, description) {
  expect([response.status, response.body, response.headers['cache-control']]).toEqual([
    error === 'invalid_client' ? 401 : 400,
    { error, error_description: expect.stringContaining(description) },
    'no-store',
  ]);
}

test.each([oauth.ClientSecretBasic, oauth.ClientSecretPost])(
  'an OAuth library finds the endpoints and gets the key of a private list, by $name',
  async (method) => {
    const { partner, list } = await setUp({ privacy: 'private' });
    const [issuer, client] = [new URL(site.url), { client_id: partner.id }];
    const options = { [oauth.allowInsecureRequests]: true };
    const found = await oauth.discoveryRequest(issuer, { algorithm: 'oauth2', ...options });
    const server = await oauth.processDiscoveryResponse(issuer, found);
    const verifier = oauth.generateRandomCodeVerifier();
    const request = partner.request({ code_challenge: await oauth.calculatePKCECodeChallenge(verifier) });

    const page = await fetch(`${server.authorization_endpoint}?${request}`);
    expect([page.status, page.headers.get('x-frame-options')]).toEqual([200, 'DENY']);
    const back = new URL(bodyOf(await partner.allow(list, list.owner, request)).redirectUrl);
    expect(back.href.startsWith(`${partner.redirectUri}&`)).toBe(true);
    const answer = oauth.validateAuthResponse(server, client, back, 'a b&c');
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      method(partner.secret),
      answer,
      partner.redirectUri,
      verifier,
      options,
    );
    expect(response.headers.get('cache-control')).toBe('no-store');
    const token = await oauth.processAuthorizationCodeResponse(server, client, response);

    expect(token.registry_id).toBe(list.id);
    bodyOf(await giftsWith(token.access_token, list));
    expectProblem(await bearer(token.access_token).patch(list.path, { name: 'X' }), 403, 'key_read_only');
    expectProblem(await giftsWith(token.access_token, await openList(site)), 404, 'registry_not_found');
    const stored = await site.db.selectFrom('authorization_codes').selectAll().execute();
    expect(JSON.stringify([stored, site.logs])).not.toContain(answer.get('code'));
  },
);

test('an unknown client, a foreign redirect address and a partner that is off are refused on our page', async () => {
  const { partner, list } = await setUp();
  const expectKeptHere = async (request, code, words) => {
    // A second fault must not become a way to be redirected.
    const page = await openPage(request.replace('S256', 'plain'));
    expect([page.status, page.headers.location]).toEqual([400, undefined]);
    expect(page.text).toContain(words);
    expectProblem(await site.anonymous.post('/connect-requests/check', { request }), 400, code);
    expectProblem(await partner.allow(list, list.owner, request), 400, code);
  };
  const foreign = [
    'https://stranger.example.com/connected',
    `${partner.redirectUri}&more`,
    partner.origin,
    undefined,
  ];
  for (const redirect_uri of foreign)
    await expectKeptHere(partner.request({ redirect_uri }), 'connect_redirect_foreign', 'has not registered');
  await expectKeptHere(
    `${partner.request()}&redirect_uri=${foreign[0]}`,
    'connect_redirect_foreign',
    'has not registered',
  );
  for (const client_id of ['nobody', '\0', undefined])
    await expectKeptHere(partner.request({ client_id }), 'connect_partner_unknown', 'not a partner');

  const code = await partner.codeFor(list);
  await partner.switchOff();
  await expectKeptHere(partner.request(), 'connect_partner_unknown', 'not a partner');
  expectRefusal(await partner.exchange(code), 'invalid_client', 'switched this partner off');
});

test('any other fault, and a no, go back to the partner with its state', async () => {
  const { partner, list } = await setUp();
  const common = { from: 'doro', state: 'a b&c', iss: site.url, error_description: expect.any(String) };
  for (const [request, error] of [
    [partner.request({ response_type: 'token' }), 'unsupported_response_type'],
    [partner.request({ response_type: undefined }), 'invalid_request'],
    [partner.request({ code_challenge_method: 'plain' }), 'invalid_request'],
    [partner.request({ code_challenge_method: undefined }), 'invalid_request'],
    [partner.request({ code_challenge: undefined }), 'invalid_request'],
    [`${partner.request()}&response_type=code`, 'invalid_request'],
  ]) {
    expect(answerIn((await openPage(request).expect(302)).headers.location)).toEqual({ ...common, error });
    expectProblem(await partner.allow(list, list.owner, request), 400, 'connect_request_invalid');
  }
  const asked = bodyOf(await site.anonymous.post('/connect-requests/check', { request: partner.request() }));
  expect(asked).toMatchObject({ partnerName: partner.name, host: new URL(partner.origin).host });
  expect(answerIn(asked.declineUrl)).toEqual({ ...common, error: 'access_denied' });
});

test('a wrong verifier or redirect address is refused, and spends the code', async () => {
  const { partner, list } = await setUp();
  for (const [changes, description] of [
    [{ code_verifier: 'x'.repeat(43) }, 'code_verifier does not match'],
    [{ code_verifier: 'short' }, 'code_verifier must be'],
    [{ redirect_uri: `${partner.origin}/other` }, 'redirect_uri is not'],
  ]) {
    const code = await partner.codeFor(list);
    expectRefusal(await partner.exchange(code, changes), 'invalid_grant', description);
    expectRefusal(await partner.exchange(code), 'invalid_grant', 'spent');
  }
  expect(await keysOf(list)).toEqual([]);
});

test('a malformed request, a wrong secret and another partner neither spend a code nor revoke its key', async () => {
  const { partner, list } = await setUp();
  const other = await connectingPartner(site, manager);
  const code = await partner.codeFor(list);
  const asOther = { client_id: other.id, client_secret: other.secret };
  for (const [changes, error, description] of [
    [asOther, 'invalid_grant', 'another client'],
    [{ client_secret: other.secret }, 'invalid_client', 'wrong'],
    [{ client_secret: undefined }, 'invalid_client', 'missing'],
    [{ client_secret: `${partner.secret}x` }, 'invalid_client', 'unknown'],
    [{ grant_type: 'password' }, 'unsupported_grant_type', 'authorization_code'],
    [{ code_verifier: undefined }, 'invalid_request', 'code_verifier'],
  ])
    expectRefusal(await partner.exchange(code, changes), error, description);
  expectRefusal(
    await partner.exchange(code).auth(partner.id, partner.secret),
    'invalid_request',
    'not in both',
  );
  const basic = await partner.exchange(code, { client_secret: undefined }).auth(partner.id, '%');
  expectRefusal(basic, 'invalid_client', 'wrong');
  expect(basic.headers['www-authenticate']).toMatch(/^Basic /);
  expectRefusal(
    await supertest(site.url).post('/oauth/token').send({ code }),
    'invalid_request',
    'urlencoded',
  );
  expect((await partner.exchange('x'.repeat(20_000))).body.error).toBe('invalid_request');

  const key = bodyOf(await partner.exchange(code)).access_token;
  expectRefusal(await partner.exchange(code, asOther), 'invalid_grant', 'another client');
  bodyOf(await giftsWith(key, list));
});

test('a reused code is refused, and revokes the key that it gave', async () => {
  const { partner, list } = await setUp();
  const code = await partner.codeFor(list);
  const key = bodyOf(await partner.exchange(code)).access_token;
  expectRefusal(await partner.exchange(code), 'invalid_grant', 'used already');
  expectProblem(await giftsWith(key, list), 401, 'sign_in_required');
  expect(await eventsOf(partner)).toEqual(['registry.disconnected']);
});

test('of two exchanges of one code at once, one succeeds and the other counts as a reuse', async () => {
  const { partner, list } = await setUp();
  const code = await partner.codeFor(list);
  const answers = await Promise.all([partner.exchange(code), partner.exchange(code)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect(await keysOf(list)).toEqual([]);
});

test('a code works for a minute, a late reuse still revokes, and codes are purged', async () => {
  const own = await startSite();
  const partner = await connectingPartner(own, await hire(own, 'manager'));
  const list = await openList(own);
  const [prompt, late] = [await partner.codeFor(list), await partner.codeFor(list)];
  await partner.codeFor(list);
  await own.advance(59_000);
  const key = bodyOf(await partner.exchange(prompt)).access_token;
  await own.advance(1000);
  expectRefusal(await partner.exchange(late), 'invalid_grant', 'expired');
  await own.advance(days / 2);
  bodyOf(await giftsWith(key, list, own));
  expectRefusal(await partner.exchange(prompt), 'invalid_grant', 'used already');
  expectProblem(await giftsWith(key, list, own), 401, 'sign_in_required');
  await own.advance(2 * days);
  expect(await own.db.selectFrom('authorization_codes').selectAll().execute()).toEqual([]);
});

test('a code is worth nothing once its owner has left or its list is deleted', async () => {
  const { partner, list } = await setUp();
  const second = await addSecondOwner(site, list);
  const [ofLeaver, ofFounder] = [await partner.codeFor(list, second), await partner.codeFor(list)];
  bodyOf(await list.owner.delete(`${list.path}/owners/${second.id}`));
  expectRefusal(await partner.exchange(ofLeaver), 'invalid_grant', 'no longer owns');
  bodyOf(await list.owner.delete(list.path));
  expectRefusal(await partner.exchange(ofFounder), 'invalid_grant', 'deleted');
});

test('connecting again replaces the key quietly, even on a list that has all the keys it may', async () => {
  const { partner, list } = await setUp();
  const other = await connectingPartner(site, manager);
  const [first, tooLate] = [await partner.codeFor(list), await other.codeFor(list)];
  const former = bodyOf(await partner.exchange(first)).access_token;
  for (let made = 1; made < 10; made++) bodyOf(await list.owner.post(`${list.path}/keys`, { name: 'Ours' }));

  const key = await partner.connect(list);
  expectProblem(await giftsWith(former, list), 401, 'sign_in_required');
  expectRefusal(await partner.exchange(first), 'invalid_grant', 'spent');
  bodyOf(await giftsWith(key, list));
  expect([(await keysOf(list)).length, await eventsOf(partner)]).toEqual([10, []]);
  expectProblem(await other.allow(list), 409, 'key_limit');
  expectRefusal(await other.exchange(tooLate), 'invalid_grant', 'keys');
});

test('an owner sees a connection, downloads it and ends it, and the partner hears no more', async () => {
  const { partner, list } = await setUp();
  const key = await partner.connect(list);
  await list.add({ productId: goods.pan50 });
  expect(await eventsOf(partner)).toEqual(['registry.changed']);
  const keys = await keysOf(list);
  expect(keys).toMatchObject([{ name: partner.name, partner: { id: partner.id, isSwitchedOff: false } }]);
  const download = await list.owner.get('/me/export');
  expect(bodyOf(download).registries[0].keys).toEqual(keys);
  expect(download.text).not.toContain(key);

  bodyOf(await list.owner.delete(`${list.path}/keys/${keys[0].id}`), 204);
  await list.add({ productId: goods.teapot });
  expectProblem(await giftsWith(key, list), 401, 'sign_in_required', {
    detail: expect.stringContaining('revoked'),
  });
  expect(await eventsOf(partner)).toEqual(['registry.disconnected']);
});

test('before the site opens, the metadata and the token endpoint still answer as JSON', async () => {
  const own = await startSite();
  await writeValue(own.db, 'opening', 'preparing');
  const web = () => supertest(own.url);
  expect((await web().get('/')).text).toContain('open soon');
  expect((await web().get('/.well-known/oauth-authorization-server')).body.issuer).toBe(own.url);
  expectRefusal(await web().post('/oauth/token').send('code=x'), 'invalid_client', 'missing');
});
