import { noticeCopy, recordHome } from './backups/home';
import { prepareUpgrade } from './backups/upgrade';
import type { Clock } from './clock';
import type { Config } from './config/config';
import { SavedSettings } from './config/saved-settings';
import { Heartbeat } from './db/heartbeat';
import { migrate } from './db/migrate';
import { openDatabase } from './db/open';
import type { Db } from './db/schema';
import { Health } from './health';
import { JobQueue, type Outbox } from './jobs/queue';
import type { Log } from './log';
import { createMetrics, type Metrics } from './metrics';
import { loadSecrets, type Secrets } from './secrets';
import { createWorkers, type Workers } from './workers';

/** The parts that work alike inside a transaction and outside one. */
export interface Context {
  config: Config;
  /** `PUBLIC_URL`, or else the address that the server listens on. */
  siteUrl: string;
  db: Db;
  clock: Clock;
  log: Log;
  jobs: Outbox;
  secrets: Secrets;
  metrics: Metrics;
}

/** The context outside any transaction, which alone can start one or run jobs. */
export interface Platform extends Context {
  jobs: JobQueue;
  workers: Workers;
  health: Health;
  settings: SavedSettings;
  /** Stop it before closing the database. */
  heartbeat: Heartbeat;
}

export async function openPlatform(
  config: Config,
  siteUrl: string,
  clock: Clock,
  log: Log,
): Promise<Platform> {
  const db = await openDatabase(config, log);
  try {
    await noticeCopy(db, config);
    await migrate(db, { beforeUpgrade: (old) => prepareUpgrade({ config, clock, log, db: old }) });
    await recordHome(db, config);
    const settings = new SavedSettings(config, db);
    await settings.refresh();
    const secrets = await loadSecrets(db, config);
    const jobs = new JobQueue({ db, clock, log });
    const heartbeat = new Heartbeat(db);
    await heartbeat.start();
    return {
      config,
      siteUrl,
      db,
      clock,
      log,
      secrets,
      jobs,
      heartbeat,
      settings,
      workers: createWorkers(),
      health: new Health(db, clock),
      metrics: createMetrics(db, clock),
    };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
