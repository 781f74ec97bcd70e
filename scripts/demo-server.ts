import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, launch, roomyDoro, type Running, type Settings } from './doro-process';

export interface Server {
  url: string;
  dataDir: string;
  restart: () => Promise<void>;
  remove: () => Promise<void>;
}

/** The built server with the demo store, on a free port and an empty data folder. */
export async function startServer(more: Settings = {}): Promise<Server> {
  const port = await freePort();
  const dataDir = await mkdtemp(join(tmpdir(), 'doro-e2e-'));
  const settings = { PORT: String(port), DATA_DIR: dataDir, ...more };
  const start = (): Promise<Running> => launch(settings, { command: roomyDoro });
  let doro = await start();
  return {
    url: `http://127.0.0.1:${port}`,
    dataDir,
    restart: async () => {
      await doro.stop();
      doro = await start();
    },
    remove: async () => {
      await doro.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
