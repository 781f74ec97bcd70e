import { expect, test } from 'vitest';
import { days, sharedSite, startSite } from '../support/site';
import {
  bodyOf,
  expectFieldError,
  expectProblem,
  mailedDigits,
  mailedLink,
  password,
  signUp,
  wedding,
} from '../support/steps';

const site = sharedSite();
const maria = { firstName: 'Μαρία', lastName: 'Ρήγα', email: 'maria@example.com', password };

test('registering signs in, with what was typed tidied', async () => {
  const browser = site.browser();
  const started = await browser.post('/accounts', {
    ...maria,
    email: ' Maria@Example.COM ',
    phone: '69 00 00 00 01',
  });
  const code = (await mailedDigits(site, maria.email)).replace(/.../, ' $& ');
  const response = await browser.post('/accounts/confirm', { ...bodyOf(started, 202), code });
  expect(response.headers['set-cookie'][0]).toMatch(/HttpOnly; SameSite=Lax/);
  expect(bodyOf(await browser.get('/me'))).toMatchObject({
    email: maria.email,
    phone: '+306900000001',
    emailConfirmed: true,
  });
  const { password_hash } = await site.db.selectFrom('users').selectAll().executeTakeFirst();
  expect(password_hash).toMatch(/^\$argon2id\$/);
});

test.each([
  ['password', '12345', 'too_short'],
  ['password', 'x7'.repeat(25), 'too_long'],
  ['password', '123456', 'password_common'],
  ['password', 'Password1', 'password_common'],
  ['email', 'nikos@example', 'invalid_email'],
  ['email', undefined, 'required'],
  ['firstName', '<b>', 'special'],
  ['phone', '123', 'invalid_phone'],
])('%s %s is refused as %s', async (field, value, code) => {
  expectFieldError(
    await site.anonymous.post('/accounts', { ...maria, email: 'new@example.com', [field]: value }),
    field,
    code,
  );
});

test('a wrong password and an unknown address answer alike', async () => {
  const { email } = await signUp(site);
  expectProblem(
    await site.anonymous.post('/sessions', { email, password: 'another-one' }),
    401,
    'credentials_wrong',
  );
  expectProblem(
    await site.anonymous.post('/sessions', { email: 'nobody@example.com', password }),
    401,
    'credentials_wrong',
  );
});

test('signing in gives a new session id, and signing out ends it on the server', async () => {
  const user = await signUp(site);
  const cookieNow = () => ({ cookie: `doro_session=${user.jar.get('doro_session')}` });
  const first = cookieNow();
  await user.post('/sessions', { email: user.email, password });
  const second = cookieNow();
  expect((await site.anonymous.get('/me', undefined, first)).status).toBe(401);
  expect((await site.anonymous.get('/me', undefined, second)).status).toBe(200);
  bodyOf(await user.delete('/sessions/current'), 204);
  expect((await site.anonymous.get('/me', undefined, second)).status).toBe(401);
  expect(bodyOf(await user.get('/sessions/current'))).toEqual({ account: null });
});

test('a bearer token needs no origin, and stops working at sign-out', async () => {
  const { email } = await signUp(site);
  const { token } = bodyOf(await site.anonymous.post('/tokens', { email, password }), 201);
  const partner = site.client({ headers: { authorization: `Bearer ${token}` } });
  bodyOf(await partner.post('/registries', wedding), 201);
  await partner.delete('/sessions/current');
  expectProblem(await partner.get('/me'), 401, 'sign_in_required');
});

test('a cookie request that changes something must come from our origin', async () => {
  const user = await signUp(site);
  const create = (headers) => user.post('/registries', wedding, headers);
  expectProblem(await create({ origin: 'https://elsewhere.example.com' }), 403, 'origin_refused');
  expectProblem(await create({ origin: '' }), 403, 'origin_refused');
  expectProblem(await create({ origin: '', 'sec-fetch-site': 'same-site' }), 403, 'origin_refused');
  bodyOf(await create({ origin: '', 'sec-fetch-site': 'same-origin' }), 201);
});

test('a session outlives a restart and lasts 30 days', async () => {
  const own = await startSite();
  const user = await signUp(own);
  await own.restart();
  await own.advance(29 * days);
  expect((await user.get('/me')).status).toBe(200);
  await own.advance(days);
  expect((await user.get('/me')).status).toBe(401);
});

test('ten wrong passwords pause that address, and nobody else', async () => {
  const own = await startSite({ RATE_LIMITS: 'on' });
  const [{ email }, other] = [await signUp(own), await signUp(own)];
  for (let guess = 0; guess < 10; guess++)
    await own.anonymous.post('/sessions', { email, password: `guess-${guess}` });
  const paused = await own.anonymous.post('/tokens', { email: email.toUpperCase(), password });
  expectProblem(paused, 429, 'rate_limited');
  const padded = await own.anonymous.post('/tokens', { email: ' '.repeat(1000) + email, password });
  expectProblem(padded, 429, 'rate_limited');
  expect(Number(paused.headers['retry-after'])).toBeGreaterThan(0);
  bodyOf(await own.anonymous.post('/sessions', { email: other.email, password }), 201);
});

test("the confirmation mail is in the account's language, and its link confirms only that address, for 7 days", async () => {
  const own = await startSite();
  const user = await signUp(own, { confirmed: false, lang: 'el' });
  await user.post('/me/email-confirmation');
  expect((await own.mailTo(user.email)).at(-1).subject).toBe('Επιβεβαιώστε το e-mail σας');
  const link = await mailedLink(own, user.email, '/email-confirmation');
  expectProblem(
    await user.post('/email-confirmations', { ...link, email: maria.email }),
    422,
    'code_invalid',
  );
  await own.advance(7 * days);
  expectProblem(await user.post('/email-confirmations', link), 422, 'code_invalid');

  await user.post('/me/email-confirmation');
  bodyOf(
    await user.post('/email-confirmations', await mailedLink(own, user.email, '/email-confirmation')),
    204,
  );
  expect(bodyOf(await user.get('/me')).emailConfirmed).toBe(true);
});
