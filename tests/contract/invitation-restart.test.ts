import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtDoro } from '../../scripts/doro-process';
import { minutes, startSite } from '../support/site';
import { startSmtp } from '../support/smtp';
import { bodyOf, openList, signUp } from '../support/steps';

test('300 invitations arrive although the server is killed half-way and some are refused at first', async () => {
  const addresses = Array.from({ length: 300 }, (_, index) => `guest${index}@example.com`);
  const refusedOnce = new Set(addresses.filter((_address, index) => index % 10 === 0));
  const smtp = await startSmtp({ refuse: (address) => (refusedOnce.delete(address) ? 451 : undefined) });
  onTestFinished(smtp.close);
  const site = await startSite({ SMTP_URL: smtp.url, DEMO_SAMPLES: 'off' });
  // The process that is killed below runs on the real clock.
  site.now = Date.now() - minutes;
  const owner = await signUp(site);
  const list = await openList(site, { eventDate: null }, owner);
  await site.settle();
  smtp.messages.length = 0;
  await owner.post(`${list.path}/guests/import`, addresses.join('\n'), { 'content-type': 'text/plain' });
  expect(bodyOf(await owner.post(`${list.path}/invitations`, {})).queued).toBe(300);
  await site.stop();

  const server = spawn(process.execPath, builtDoro.slice(1), {
    env: site.settings,
    stdio: 'ignore',
  });
  onTestFinished(() => server.kill('SIGKILL'));
  await vi.waitFor(() => expect(smtp.messages.length).toBeGreaterThanOrEqual(150), {
    timeout: 90_000,
    interval: 2,
  });
  server.kill('SIGKILL');
  await once(server, 'exit');
  expect(smtp.messages.length).toBeLessThan(300);

  site.now = Date.now() + minutes;
  await site.start();
  await site.advance(minutes);
  const received = smtp.messages.flatMap(({ recipients }) => recipients);
  expect(new Set(received)).toEqual(new Set(addresses));
  expect(received.length).toBeLessThanOrEqual(301);
  expect(refusedOnce.size).toBe(0);
  expect(bodyOf(await owner.get(`${list.path}/guests`)).totals.invitations).toMatchObject({
    sent: 300,
    queued: 0,
  });
});
