import { setTimeout as sleep } from 'node:timers/promises';
import { isPostgres } from '../db/open';
import type { Db } from '../db/schema';
import { lastSettingChange, settingChanges } from '../db/setting-changes';
import type { Log } from '../log';
import { type Config, loadConfig, type Saved } from './config';

const lookEveryMs = 250;

/** The last change to each setting is its value. */
export async function readSaved(db: Db): Promise<{ saved: Saved; revision: number }> {
  const changes = await settingChanges(db);
  return {
    saved: Object.fromEntries(changes.map(({ name, value }) => [name, JSON.parse(value)])),
    revision: changes.at(-1)?.id ?? 0,
  };
}

/** Keeps this process's `config` level with what managers have saved. */
export class SavedSettings {
  private revision = 0;
  private onChange: (() => void) | undefined;
  private readonly stopping = new AbortController();
  private watching: Promise<void> | undefined;

  constructor(
    private readonly config: Config,
    private readonly db: Db,
  ) {}

  async refresh(): Promise<void> {
    if ((await lastSettingChange(this.db)) === this.revision) return;
    const { saved, revision } = await readSaved(this.db);
    if (revision <= this.revision) return;
    Object.assign(this.config, loadConfig(this.config.environment, saved));
    this.revision = revision;
    this.onChange?.();
  }

  /** After a change: waits until the other replicas, which only PostgreSQL has, have looked too. */
  async spread(): Promise<void> {
    await this.refresh();
    if (isPostgres(this.db)) await sleep(2 * lookEveryMs);
  }

  watch(log: Log, onChange: () => void): void {
    this.onChange = onChange;
    this.watching = this.keepLooking(log);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.watching;
  }

  private async keepLooking(log: Log): Promise<void> {
    const waiting = { signal: this.stopping.signal, ref: false };
    while (await sleep(lookEveryMs, true, waiting).catch(() => false))
      await this.refresh().catch((error: unknown) => log.debug({ err: error }, 'Settings were not read'));
  }
}
