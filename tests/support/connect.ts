import { createHash, randomBytes, randomUUID } from 'node:crypto';
import supertest from 'supertest';
import { bodyOf } from './steps';

/** A registered partner, with each step of connecting a list. */
export async function connectingPartner(site, manager, more = {}) {
  const origin = `https://${randomUUID()}.example.com`;
  const redirectUri = `${origin}/connected?from=doro`;
  const fields = {
    name: `Site ${randomUUID()}`,
    origins: [origin],
    redirectUris: [redirectUri, `${origin}/other`],
    ...more,
  };
  const made = bodyOf(await manager.post('/staff/partners', fields), 201);
  const verifier = randomBytes(32).toString('base64url');
  const encode = (values) =>
    String(new URLSearchParams(Object.entries<string>(values).filter(([, value]) => value !== undefined)));
  const partner = {
    ...made,
    origin,
    redirectUri,
    request: (changes = {}) =>
      encode({
        response_type: 'code',
        client_id: made.id,
        redirect_uri: redirectUri,
        state: 'a b&c',
        code_challenge: createHash('sha256').update(verifier).digest('base64url'),
        code_challenge_method: 'S256',
        ...changes,
      }),
    allow: (list, owner = list.owner, request = partner.request()) =>
      owner.post(`${list.path}/authorization-codes`, { request }),
    codeFor: async (list, owner = list.owner) =>
      new URL(bodyOf(await partner.allow(list, owner), 201).redirectUrl).searchParams.get('code'),
    exchange: (code, changes = {}) =>
      supertest(site.url)
        .post('/oauth/token')
        .send(
          encode({
            grant_type: 'authorization_code',
            code,
            redirect_uri: redirectUri,
            code_verifier: verifier,
            client_id: made.id,
            client_secret: made.secret,
            ...changes,
          }),
        ),
    /** Answers with the list's key. */
    connect: async (list, owner = list.owner) =>
      bodyOf(await partner.exchange(await partner.codeFor(list, owner)), 200).access_token,
    switchOff: async () => bodyOf(await manager.patch(`/staff/partners/${made.id}`, { isSwitchedOff: true })),
  };
  return partner;
}
