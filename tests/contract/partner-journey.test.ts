import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createClient } from '@hey-api/openapi-ts';
import { expect, test } from 'vitest';
import { followPartnersGuide } from '../support/journey';
import { scratchFolder } from '../support/rig';
import { startSite } from '../support/site';
import { goods, mailedDigits, password, wedding } from '../support/steps';

const hasCurl = spawnSync('curl', ['--version']).status === 0;

test.skipIf(!hasCurl && !process.env.CI)(
  "the commands of the partners' guide end in a paid order",
  async () => {
    const site = await startSite();
    site.doro.ctx.jobs.start();
    expect(await followPartnersGuide(site.url)).toBe('The whole family');
  },
);

test('a client generated from the served openapi.yaml goes from nothing to a paid order', async () => {
  const site = await startSite();
  const folder = scratchFolder();
  await createClient({
    input: `${site.url}/openapi.yaml`,
    output: folder,
    logs: { level: 'silent', file: false },
  });
  const api = await import(join(folder, 'sdk.gen.ts'));
  const guest = { baseUrl: `${site.url}/api/v1`, throwOnError: true };
  const bearing = (token) => ({ ...guest, auth: ({ scheme }) => (scheme === 'bearer' ? token : undefined) });

  const login = { email: 'owner@example.com', password };
  const { data } = await api.register({ ...guest, body: { firstName: 'Test', lastName: 'Owner', ...login } });
  await api.confirmSignUp({ ...guest, body: { ...data, code: await mailedDigits(site, login.email) } });
  const owner = bearing((await api.createToken({ ...guest, body: login })).data.token);
  const path = { id: (await api.createRegistry({ ...owner, body: wedding })).data.id };
  await api.addItem({ ...owner, path, body: { productId: goods.pan50 } });
  const [item] = (await api.listItems({ ...guest, path, query: { lang: 'el' } })).data.items;
  const cart = { registryId: path.id, lines: [{ itemId: item.id }] };
  const { data: checkout } = await api.createCheckout({ ...guest, body: { cart } });
  await site.control('post', '/pay', { checkoutUrl: checkout.checkoutUrl });
  await site.settle();

  expect((await api.getCheckout({ ...guest, path: { checkoutId: checkout.id } })).data.status).toBe('paid');
  const partner = bearing((await api.createKey({ ...owner, path, body: { name: 'Site' } })).data.key);
  expect((await api.listGifts({ ...partner, path })).data.items).toMatchObject([{ amountCents: 5000 }]);
  await expect(api.createCheckout({ ...guest, body: { cart } })).rejects.toMatchObject({
    code: 'not_enough_left',
  });
});
