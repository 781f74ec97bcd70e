import { join } from 'node:path';
import type { Config } from './config/config';

export const demoStoreFile = ({ dataDir }: Config): string => join(dataDir, 'demo-store.sqlite');

/** The built-in demo store goes into backups too. */
export const builtInStoreFile = (config: Config): string | undefined =>
  config.store.live ? undefined : demoStoreFile(config);
