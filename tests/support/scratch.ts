import { existsSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';

const memory = '/dev/shm';

function hasRoom(folder) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > 2 ** 31;
}

/** Where the tests keep their databases: in memory if there is room, so that no commit waits for a disk. */
export const scratchRoot = existsSync(memory) && hasRoom(memory) ? memory : tmpdir();
