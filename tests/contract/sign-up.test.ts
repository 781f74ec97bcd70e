import { expect, test } from 'vitest';
import { days, hours, minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, mailedDigits, mailedLink, password, signUp } from '../support/steps';

const free = 'free@example.com';
const start = (site, email, typed = password) =>
  site.anonymous.post('/accounts', { firstName: 'Άννα', lastName: 'Ρήγα', email, password: typed });
const confirm = (site, signUpId, code) => site.anonymous.post('/accounts/confirm', { signUpId, code });
const otherThan = (code) => (code === '000000' ? '000001' : '000000');
const signIn = (site, email, typed = password) =>
  site.anonymous.post('/sessions', { email, password: typed });
const rows = (site) => site.db.selectFrom('address_proofs').selectAll().execute();

test('a taken address and a free one get the same answers, and only the mail differs', async () => {
  const site = await startSite();
  const { email: taken } = await signUp(site);
  const answersFor = async (email) => {
    const started = await start(site, email, 'another-phrase');
    const { signUpId } = bodyOf(started, 202);
    const wrong = otherThan(await mailedDigits(site, email));
    const answers = [[Object.keys(started.headers), Object.keys(started.body), started.text.length]];
    for (let guess = 0; guess < 6; guess++) answers.push((await confirm(site, signUpId, wrong)).body.code);
    answers.push((await site.anonymous.post('/accounts/resend', { signUpId })).status);
    answers.push((await signIn(site, email, 'another-phrase')).body.code);
    return answers;
  };
  const answers = await answersFor(taken);
  expect(await answersFor(free)).toEqual(answers);
  expect(answers.slice(5)).toEqual(['code_wrong', 'code_tried_out', 204, 'credentials_wrong']);
  expect((await site.mailTo(taken)).at(-1)).toMatchObject({
    subject: 'This address already has an account',
    text: expect.stringContaining('/forgot-password'),
  });
  bodyOf(await signIn(site, taken), 201);
});

test("a code opens only the sign-up that asked for it, once, so a squatter's gets no role", async () => {
  const site = await startSite();
  const squatter = bodyOf(await start(site, free, 'squatters-phrase'), 202);
  const squattersCode = await mailedDigits(site, free);
  await expect(site.command('staff', 'add', free, 'desk')).rejects.toThrow(/account/i);

  const { signUpId } = bodyOf(await start(site, free), 202);
  const code = await mailedDigits(site, free);
  expectProblem(await confirm(site, signUpId, squattersCode), 422, 'code_wrong');
  const answers = await Promise.all([confirm(site, signUpId, code), confirm(site, signUpId, code)]);
  expect(answers.map(({ body }) => body.code ?? body.email).sort()).toEqual([free, 'sign_up_gone']);
  expectProblem(await confirm(site, squatter.signUpId, code), 422, 'code_wrong');
  expectProblem(await signIn(site, free, 'squatters-phrase'), 401, 'credentials_wrong');
});

test('an old or over-tried code is refused, and a new one finishes the sign-up', async () => {
  const site = await startSite();
  const { signUpId } = bodyOf(await start(site, free), 202);
  const resend = async () => {
    bodyOf(await site.anonymous.post('/accounts/resend', { signUpId }), 204);
    return mailedDigits(site, free);
  };
  const first = await mailedDigits(site, free);
  await site.advance(30 * minutes);
  expectProblem(await confirm(site, signUpId, first), 422, 'code_expired');
  const second = await resend();
  await Promise.all(Array.from({ length: 5 }, () => confirm(site, signUpId, otherThan(second))));
  expectProblem(await confirm(site, signUpId, second), 422, 'code_tried_out');
  bodyOf(await confirm(site, signUpId, await resend()), 201);
});

test('signing up again brings neither endless guesses nor endless mail', async () => {
  const site = await startSite({ RATE_LIMITS: 'on' });
  const waiting = bodyOf(await start(site, free), 202).signUpId;
  const rightCode = await mailedDigits(site, free);
  for (let round = 0; round < 6; round++) {
    const { signUpId } = bodyOf(await start(site, free), 202);
    const code = await mailedDigits(site, free);
    for (let guess = 0; guess < 5; guess++) await confirm(site, signUpId, otherThan(code));
  }
  expectProblem(await confirm(site, waiting, rightCode), 429, 'too_many_codes');
  expectProblem(await start(site, free), 429, 'too_many_codes');
  expect(await site.mailTo(free)).toHaveLength(7);

  const flooded = 'flooded@example.com';
  for (let round = 0; round < 10; round++) bodyOf(await start(site, flooded), 202);
  expectProblem(await start(site, flooded), 429, 'too_many_codes');
  await site.advance(days);
  await signUp(site, { email: free });
});

test('a change to a taken address looks like any other, and needs the session that asked', async () => {
  const site = await startSite();
  const [user, other] = [await signUp(site), await signUp(site)];
  for (const email of [other.email, free]) {
    const changed = bodyOf(await user.patch('/me', { email, currentPassword: password }), 200);
    expect(changed.pendingEmail).toBe(email);
    const code = otherThan(await mailedDigits(site, email));
    expectProblem(await user.post('/email-confirmations', { email, code }), 422, 'code_wrong');
  }
  expect((await site.mailTo(other.email)).at(-1).subject).toBe('This address already has an account');
  const mailed = { email: free, code: await mailedDigits(site, free) };
  expectProblem(await site.anonymous.post('/email-confirmations', mailed), 401, 'sign_in_required');
  expectProblem(await other.post('/email-confirmations', mailed), 422, 'code_expired');
  bodyOf(await user.post('/email-confirmations', mailed), 204);
});

test("the holder of an address cannot confirm an old squatter's account, and takes it over by a reset", async () => {
  const site = await startSite();
  const [squatter, stranger] = [await signUp(site, { confirmed: false }), await signUp(site)];
  const { email } = squatter;
  await squatter.post('/me/email-confirmation');
  const link = await mailedLink(site, email, '/email-confirmation');
  expectProblem(await site.anonymous.post('/email-confirmations', link), 401, 'sign_in_required');
  expectProblem(await stranger.post('/email-confirmations', link), 422, 'code_invalid');
  await expect(site.command('staff', 'add', email, 'desk')).rejects.toThrow(/account/i);

  await site.anonymous.post('/password-resets', { email });
  const reset = await mailedLink(site, email, '/reset-password');
  bodyOf(await site.anonymous.post('/password-resets/complete', { ...reset, password: 'holders-phrase' }));
  await site.command('staff', 'add', email, 'desk');
  expectProblem(await squatter.get('/me'), 401, 'sign_in_required');
  expect(bodyOf(await signIn(site, email, 'holders-phrase')).staffRole).toBe('desk');
});

test("what waits for a code goes after a day, or with the address's account", async () => {
  const site = await startSite();
  const user = await signUp(site);
  await start(site, user.email);
  await user.patch('/me', { email: 'next@example.com', currentPassword: password });
  const { signUpId } = bodyOf(await start(site, free), 202);
  bodyOf(await user.post('/me/deletion', { password }), 204);
  expect(await rows(site)).toMatchObject([{ email: free }]);
  await site.advance(days + 2 * hours);
  expect(await rows(site)).toEqual([]);
  expectProblem(await site.anonymous.post('/accounts/resend', { signUpId }), 422, 'sign_up_gone');
});

test('a paused site, which holds its mail back, promises no code', async () => {
  const site = await startSite();
  await site.db.insertInto('kept_values').values({ name: 'paused', value: 'it was restored' }).execute();
  expectProblem(await start(site, free), 503, 'mail_paused');
});
