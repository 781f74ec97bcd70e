import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import autocannon from 'autocannon';
import { freePort, launch } from '../doro-process';
import type { BenchSite } from './site';

export const load = { connections: 32, headers: { 'accept-encoding': 'gzip' } };

export async function requestsPerSecond(options: autocannon.Options): Promise<number> {
  const { requests, non2xx, errors, duration } = await autocannon({ ...load, ...options });
  if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests to ${options.url} failed`);
  return requests.total / duration;
}

/** Runs the base server, sending `body`, for as long as `use` takes. */
export async function withBase<T>(
  site: BenchSite,
  body: string,
  use: (url: string) => Promise<T>,
): Promise<T> {
  const [port, bodyFile] = [await freePort(), join(site.dataDir, 'body.gz')];
  writeFileSync(bodyFile, gzipSync(body));
  const command = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'base-server.ts')];
  const base = await launch({ PORT: String(port), BODY_FILE: bodyFile }, { command, cwd: process.cwd() });
  return use(`http://127.0.0.1:${port}/`).finally(() => base.stop());
}
