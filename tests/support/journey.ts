import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** Runs the commands of the partners' guide, and answers with what they print. */
export async function followPartnersGuide(url) {
  const script = [...readFileSync('docs/partners.md', 'utf8').matchAll(/```sh\n(.*?)```/gs)]
    .map(([, block]) => block)
    .join('\n');
  const options = { env: { PATH: process.env.PATH, SITE: url }, timeout: 60_000 };
  return (await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script], options)).stdout.trim();
}
