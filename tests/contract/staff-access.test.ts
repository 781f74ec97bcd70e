import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { loadConfig } from '#server/platform/config/config';
import { asRealStore } from '../support/real-store';
import { hours, minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, hire, openList, password, signUp } from '../support/steps';

const queue = (client) => client.get('/staff/deliveries');
const withToken = (site, token) => site.client({ headers: { authorization: `Bearer ${token}` } });

async function enrolled() {
  const site = await startSite({ STAFF_SECOND_FACTOR: 'on' });
  const clerk = await hire(site, 'desk');
  expectProblem(await queue(clerk), 403, 'second_factor_required');
  const { secret } = bodyOf(await clerk.post('/me/second-factor'), 201);
  const code = () => new TOTP({ secret }).generate({ timestamp: site.now });
  const pass = (client, typed) => client.post('/me/staff-session', { code: typed });
  const { recoveryCodes } = bodyOf(await pass(clerk, code().replace(/^.../, '$& ')), 201);
  return { site, clerk, code, pass, recoveryCodes };
}

test('only a credential that passed the second factor reaches the desk, for four hours', async () => {
  const { site, clerk, code, pass } = await enrolled();
  bodyOf(await queue(clerk));
  expectProblem(await clerk.post('/me/second-factor'), 409, 'second_factor_set');
  const plain = withToken(
    site,
    bodyOf(await site.anonymous.post('/tokens', { email: clerk.email, password })).token,
  );
  expectProblem(await pass(plain, code()), 422, 'one_time_code_wrong');
  await site.advance(minutes);
  const passed = withToken(site, bodyOf(await pass(plain, code())).token);
  bodyOf(await queue(passed));
  expectProblem(await queue(plain), 403, 'second_factor_required');

  await site.advance(4 * hours);
  expectProblem(await queue(clerk), 403, 'second_factor_required');
  expectProblem(await queue(passed), 401, 'sign_in_required');
});

test('a recovery code works once, and a reset ends every staff session', async () => {
  const { site, clerk, pass, recoveryCodes } = await enrolled();
  expect(bodyOf(await pass(clerk, recoveryCodes[0].toUpperCase())).recoveryCodesLeft).toBe(7);
  expectProblem(await pass(clerk, recoveryCodes[0]), 422, 'one_time_code_wrong');
  await site.command('staff', 'reset', clerk.email);
  expectProblem(await queue(clerk), 403, 'second_factor_required');
  expect(bodyOf(await clerk.get('/me/staff-session')).next).toBe('enrol');
});

test('with a real store the second factor cannot be switched off', async () => {
  const realStoreSettings = asRealStore(await startSite());
  expect(loadConfig({ ...realStoreSettings, STAFF_SECOND_FACTOR: 'off' }).staffSecondFactor).toBe(true);
});

test('roles go to confirmed accounts, end with the next request, and everything is in the history', async () => {
  const site = await startSite();
  const [manager, clerk, list] = [await hire(site, 'manager'), await signUp(site), await openList(site)];
  const give = ({ email }) => manager.post('/staff/members', { email, role: 'desk' });
  expectProblem(await give(await signUp(site, { confirmed: false })), 409, 'account_unconfirmed');
  expectProblem(await give(manager), 409, 'own_role');
  bodyOf(await give(clerk), 201);
  expect(await site.command('staff', 'list')).toContain(`desk     ${clerk.email}`);
  bodyOf(await clerk.get(`/staff${list.path}`));
  bodyOf(await manager.delete(`/staff/members/${clerk.id}`), 204);
  expectProblem(await queue(clerk), 403, 'staff_only');

  const actions = async (query) =>
    bodyOf(await manager.get(`/staff/history?${query}`)).items.map(({ action }) => action);
  expect(await actions('')).toEqual(['roleRemoved', 'recordOpened', 'roleGiven', 'roleGiven']);
  for (const query of [
    `staffId=${clerk.id}`,
    `listNumber=${list.listNumber}`,
    'action=recordOpened&from=2027-03-01&to=2027-03-01',
  ])
    expect(await actions(query)).toEqual(['recordOpened']);
  expect(await actions('from=2027-03-02')).toEqual([]);
});
