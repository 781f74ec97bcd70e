import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import supertest from 'supertest';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freePort, launch } from '../../scripts/doro-process';

test('the server stays up when the demo store goes down while the samples are made', async () => {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'doro-samples-')), await freePort()];
  const site = supertest(`http://127.0.0.1:${port}`);
  const starting = launch({ DATA_DIR: folder, PORT: String(port) });
  await vi.waitFor(() => site.put('/demo-store/control/faults').send({ down: true }).expect(200), {
    timeout: 60_000,
    interval: 10,
  });
  const server = await starting;
  onTestFinished(async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  });
  expect(server.output).not.toContain('Sample registry');
  await site.get('/readyz').expect(200);
});
