import NodeCache from 'node-cache';
import { day, second } from './clock';
import { within } from './deadline';
import type { Platform } from './platform';

interface Entry<T> {
  value: T;
  freshUntil: number;
}

interface CacheOptions<T> {
  /** For the metrics. */
  name: string;
  maxKeys: number;
  freshForMs: number | ((value: T) => number);
  /** What to answer a slow load with, for keys that the cache has nothing of. Undefined means waiting. */
  standIns?: (keys: string[]) => Promise<(T | undefined)[]>;
}

/** How long stale data is served after a failed load before the source is asked again. */
export const retryAfterFailureMs = 5 * second;

/** A load that takes longer goes on behind the old value. */
const patienceMs = 400;

/** Bounded, with one load in flight a key, and stale data when a load fails or is slow. */
export class Cache<T> {
  private readonly entries = new NodeCache({ useClones: false, stdTTL: day / second, checkperiod: 0 });
  private readonly loading = new Map<string, Promise<T>>();

  constructor(
    private readonly platform: Pick<Platform, 'clock' | 'metrics'>,
    private readonly options: CacheOptions<T>,
  ) {}

  async get(key: string, load: () => Promise<T>): Promise<T> {
    const [value] = await this.getMany([key], async () => [await load()]);
    return value as T;
  }

  /** `load` gets the keys that are neither fresh nor loading, and answers in their order. */
  getMany(keys: string[], load: (keys: string[]) => Promise<T[]>): Promise<T[]> {
    const now = this.platform.clock.now().getTime();
    const answers = new Map<string, T | Promise<T>>();
    const missing: string[] = [];
    for (const key of new Set(keys)) {
      const entry = this.entries.get<Entry<T>>(key);
      const inFlight = this.loading.get(key);
      if (entry && entry.freshUntil > now) answers.set(key, entry.value);
      else if (inFlight) answers.set(key, inFlight);
      else missing.push(key);
    }
    const { cacheReads } = this.platform.metrics;
    cacheReads.inc({ cache: this.options.name, outcome: 'hit' }, answers.size);
    if (missing.length > 0) {
      cacheReads.inc({ cache: this.options.name, outcome: 'miss' }, missing.length);
      const batch = load(missing);
      const isQuick = within(
        patienceMs,
        batch.then(
          () => true,
          () => true,
        ),
      );
      const standIns = isQuick
        .then((quick) => (quick ? undefined : this.options.standIns?.(missing)))
        .catch(() => undefined);
      missing.forEach((key, index) => {
        const loaded = this.settle(
          key,
          batch.then((values) => values[index] as T),
        );
        // Nobody may be waiting for it by the time that it fails.
        loaded.catch(() => undefined);
        const answer = isQuick.then(async (quick) =>
          quick ? loaded : (this.peek(key)?.value ?? (await standIns)?.[index] ?? loaded),
        );
        this.loading.set(key, answer);
        answers.set(key, answer);
      });
    }
    return Promise.all(keys.map((key) => Promise.resolve(answers.get(key) as T | Promise<T>)));
  }

  /** What is held, fresh or not, without loading. */
  peek(key: string): Entry<T> | undefined {
    return this.entries.get<Entry<T>>(key);
  }

  set(key: string, value: T): void {
    const { freshForMs } = this.options;
    this.keep(key, value, typeof freshForMs === 'number' ? freshForMs : freshForMs(value));
  }

  private async settle(key: string, loaded: Promise<T>): Promise<T> {
    try {
      const value = await loaded;
      this.set(key, value);
      return value;
    } catch (error) {
      const stale = this.entries.get<Entry<T>>(key);
      if (!stale) throw error;
      this.keep(key, stale.value, retryAfterFailureMs);
      return stale.value;
    } finally {
      this.loading.delete(key);
    }
  }

  private keep(key: string, value: T, freshForMs: number): void {
    const { clock } = this.platform;
    const { maxKeys } = this.options;
    // node-cache throws when full instead of evicting, so drop the keys written longest ago.
    this.entries.del(key);
    if (this.entries.getStats().keys >= maxKeys) {
      this.entries.del(this.entries.keys().slice(0, Math.ceil(maxKeys / 10)));
    }
    this.entries.set<Entry<T>>(key, { value, freshUntil: clock.now().getTime() + freshForMs });
  }
}
