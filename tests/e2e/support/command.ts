import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Server } from '../../../scripts/demo-server';
import { builtDoro } from '../../../scripts/doro-process';

/** Runs an operator's command on this server's data. */
export async function command({ dataDir }: Server, ...words: string[]): Promise<string> {
  const [node = '', ...program] = builtDoro;
  const options = { cwd: dataDir, env: { DATA_DIR: dataDir } };
  return (await promisify(execFile)(node, [...program, ...words], options)).stdout;
}
