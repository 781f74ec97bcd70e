import { expect, test } from 'vitest';
import { hours, sharedSite, startSite } from '../support/site';
import {
  bodyOf,
  expectFieldError,
  expectProblem,
  mailedDigits,
  mailedLink,
  password,
  signUp,
} from '../support/steps';

const site = sharedSite();
const newPassword = 'ilios-kai-vrochi';
const signInStatus = async (email, typed, on = site) =>
  (await on.anonymous.post('/sessions', { email, password: typed })).status;

async function otherWaysIn({ email }) {
  const laptop = site.browser();
  await laptop.post('/sessions', { email, password });
  const { token } = bodyOf(await site.anonymous.post('/tokens', { email, password }));
  const clients = [laptop, site.client({ headers: { authorization: `Bearer ${token}` } })];
  return () => Promise.all(clients.map(async (client) => (await client.get('/me')).status));
}

async function resetLink({ email }, on = site) {
  bodyOf(await on.anonymous.post('/password-resets', { email }), 204);
  return mailedLink(on, email, '/reset-password');
}

test('details change one at a time, and an empty phone is cleared', async () => {
  const user = await signUp(site);
  await user.patch('/me', { firstName: 'Νίκος', phone: '2310 000001', language: 'el' });
  expect(bodyOf(await user.patch('/me', {}))).toMatchObject({
    firstName: 'Νίκος',
    lastName: 'Παπαδόπουλος',
    phone: '+302310000001',
    language: 'el',
  });
  expect(bodyOf(await user.patch('/me', { phone: '', email: user.email }))).toMatchObject({
    phone: null,
    pendingEmail: null,
  });
  expectFieldError(await user.patch('/me', { lastName: '' }), 'lastName', 'required');
});

test('a new address needs the password, counts only once confirmed, and the old one is told', async () => {
  const user = await signUp(site);
  const email = `new-${user.email}`;
  expectFieldError(await user.patch('/me', { email }), 'currentPassword', 'required');
  expectFieldError(
    await user.patch('/me', { email, currentPassword: 'wrong' }),
    'currentPassword',
    'password_wrong',
  );

  const oldReset = await resetLink(user);
  expect(bodyOf(await user.patch('/me', { email, currentPassword: password }))).toMatchObject({
    email: user.email,
    pendingEmail: email,
  });
  expect((await site.mailTo(user.email)).at(-1).text).toContain(email);
  expect(await signInStatus(email, password)).toBe(401);

  bodyOf(await user.post('/email-confirmations', { email, code: await mailedDigits(site, email) }), 204);
  expect(bodyOf(await user.get('/me'))).toMatchObject({ email, pendingEmail: null, emailConfirmed: true });
  expect([await signInStatus(email, password), await signInStatus(user.email, password)]).toEqual([201, 401]);
  expectProblem(await site.anonymous.post('/password-resets/check', oldReset), 422, 'code_invalid');
});

test('a cancelled change of address cannot be confirmed, and one taken meanwhile is refused', async () => {
  const user = await signUp(site);
  const ask = async (email) => {
    await user.patch('/me', { email, currentPassword: password });
    return { email, code: await mailedDigits(site, email) };
  };
  const cancelled = await ask(`a-${user.email}`);
  await user.patch('/me', { email: user.email });
  expectProblem(await user.post('/email-confirmations', cancelled), 422, 'code_expired');

  const newest = await ask(cancelled.email);
  if (newest.code !== cancelled.code)
    expectProblem(await user.post('/email-confirmations', cancelled), 422, 'code_wrong');

  const overtaken = await ask(`b-${user.email}`);
  await signUp(site, { email: overtaken.email });
  expectProblem(await user.post('/email-confirmations', overtaken), 409, 'email_taken');
});

test('changing the password keeps this session and ends every other way in', async () => {
  const user = await signUp(site);
  const statuses = await otherWaysIn(user);
  const change = (body) => user.put('/me/password', { currentPassword: password, newPassword, ...body });
  expectFieldError(await change({ currentPassword: 'wrong' }), 'currentPassword', 'password_wrong');
  expectFieldError(await change({ newPassword: 'qwerty' }), 'newPassword', 'password_common');
  expect(await statuses()).toEqual([200, 200]);

  bodyOf(await change({}), 204);
  expect([(await user.get('/me')).status, ...(await statuses())]).toEqual([200, 401, 401]);
  expect([await signInStatus(user.email, password), await signInStatus(user.email, newPassword)]).toEqual([
    401, 201,
  ]);
});

test('a reset code works once, ends all sessions, and confirms the address', async () => {
  const user = await signUp(site, { confirmed: false });
  const statuses = await otherWaysIn(user);
  const link = await resetLink(user);
  const complete = (typed) => site.anonymous.post('/password-resets/complete', { ...link, password: typed });

  bodyOf(await site.anonymous.post('/password-resets/check', link), 204);
  expectFieldError(await complete('short'), 'password', 'too_short');
  const responses = await Promise.all([complete(newPassword), complete(newPassword)]);
  expect(responses.map(({ status }) => status).sort()).toEqual([204, 422]);
  expect(await statuses()).toEqual([401, 401]);
  expect(
    bodyOf(await user.post('/sessions', { email: user.email, password: newPassword })).emailConfirmed,
  ).toBe(true);
});

test('an unknown address gets the same answer and no mail; a confirmation code resets nothing', async () => {
  bodyOf(await site.anonymous.post('/password-resets', { email: 'nobody@example.com' }), 204);
  expect(await site.mailTo('nobody@example.com')).toEqual([]);
  const user = await signUp(site, { confirmed: false });
  await user.post('/me/email-confirmation');
  const confirmation = await mailedLink(site, user.email, '/email-confirmation');
  expectProblem(await site.anonymous.post('/password-resets/check', confirmation), 422, 'code_invalid');
});

test('a reset code lasts an hour, and asking for one is throttled by address', async () => {
  const own = await startSite({ RATE_LIMITS: 'on' });
  const user = await signUp(own);
  const link = await resetLink(user, own);
  await own.advance(hours);
  expectProblem(
    await own.anonymous.post('/password-resets/complete', { ...link, password: newPassword }),
    422,
    'code_invalid',
  );
  for (let request = 0; request < 10; request++) await resetLink(user, own);
  expectProblem(await own.anonymous.post('/password-resets', { email: user.email }), 429, 'rate_limited');
});

test('wrong passwords block neither a reset link nor the password that it sets', async () => {
  const own = await startSite({ RATE_LIMITS: 'on' });
  const user = await signUp(own);
  for (let guess = 0; guess < 10; guess++) await signInStatus(user.email, `guess-${guess}`, own);
  const link = await resetLink(user, own);
  const wrongCode = { ...link, code: 'x'.repeat(link.code.length), password: newPassword };
  expectProblem(await own.anonymous.post('/password-resets/complete', wrongCode), 422, 'code_invalid');
  expect(await signInStatus(user.email, password, own)).toBe(429);

  bodyOf(await own.anonymous.post('/password-resets/check', link), 204);
  bodyOf(await own.anonymous.post('/password-resets/complete', { ...link, password: newPassword }), 204);
  await expect.poll(() => signInStatus(user.email, newPassword, own)).toBe(201);
});
