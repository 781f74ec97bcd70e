import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Product } from '#shared/contracts/catalog';
import { sum } from '#shared/money';
import { insertUser, type User } from '#server/features/accounts/queries';
import { detailsOf } from '#server/features/accounts/sign-up';
import { systemClock, timestamp } from '#server/platform/clock';
import { openDatabase } from '#server/platform/db/open';
import { newId } from '#server/platform/ids';
import { createLog } from '#server/platform/log';
import { freePort, launch, type Running, type Settings } from '../doro-process';

/** The built server with the demo store, and one owner's token. */
export class BenchSite {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'doro-bench-'));
  url = '';
  private running: Running | undefined;
  private token = '';

  /** Where the demo store's controls are, if it runs apart. */
  storeUrl: string | undefined;

  private constructor(
    private readonly settings: Settings,
    private readonly tree?: string,
  ) {}

  /** `tree` is another built checkout, to be run in place of this one. */
  static async with<T>(
    use: (site: BenchSite) => Promise<T>,
    settings: Settings = {},
    tree?: string,
  ): Promise<T> {
    const site = new BenchSite(settings, tree);
    try {
      site.url = `http://127.0.0.1:${settings.PORT ?? (await freePort())}`;
      await site.restart();
      await site.signUp('owner@example.com');
      return await use(site);
    } finally {
      await site.running?.stop();
      rmSync(site.dataDir, { recursive: true, force: true });
    }
  }

  /** Written straight to the database, since some benchmarks have a mail server that delivers no code. */
  async addAccount(email: string): Promise<{ email: string; password: string }> {
    const login = { email, password: 'a long phrase' };
    const details = await detailsOf({ firstName: 'Test', lastName: 'Owner', ...login }, 'en');
    const database = { dataDir: this.dataDir, databaseUrl: this.settings.DATABASE_URL };
    const db = await openDatabase(database, createLog('silent'));
    const now = timestamp(systemClock);
    // Only the columns that the other tree's database has too.
    const user = { ...details, id: newId(), email_confirmed_at: now, created_at: now } as User;
    await insertUser(db, user).finally(() => db.destroy());
    return login;
  }

  /** Later calls are this account's. */
  async signUp(email: string): Promise<void> {
    const login = await this.addAccount(email);
    this.token = (await this.call<{ token: string }>('/tokens', login)).token;
  }

  /** It logs every request, as the base does. */
  async restart(settings: Record<string, string> = {}): Promise<void> {
    await this.running?.stop();
    this.running = await launch(
      {
        PORT: new URL(this.url).port,
        DATA_DIR: this.dataDir,
        DEMO_SAMPLES: 'off',
        LOG_LEVEL: 'info',
        BACKUPS: 'off',
        // As in the image.
        MALLOC_ARENA_MAX: '1',
        NODE_OPTIONS: '--max-semi-space-size=8',
        ...this.settings,
        ...settings,
      },
      this.tree ? { command: [process.execPath, resolve(this.tree, 'dist/server/main.js')] } : {},
    );
  }

  /** A Buffer is sent as a file of the given type. */
  async call<T>(
    path: string,
    body?: object | string,
    { method = 'POST', type = 'text/csv' } = {},
  ): Promise<T> {
    const isFile = typeof body === 'string' || body instanceof Buffer;
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method: body ? method : 'GET',
      headers: { authorization: `Bearer ${this.token}`, 'content-type': isFile ? type : 'application/json' },
      body: isFile ? (body as string) : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${text}`);
    return (text && JSON.parse(text)) as T;
  }

  async download(path: string): Promise<Buffer> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      headers: { authorization: `Bearer ${this.token}` },
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return Buffer.from(await response.arrayBuffer());
  }

  async control<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`${this.storeUrl ?? this.url}/demo-store/control${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as T;
  }

  async createList(itemCount: number): Promise<string> {
    const { id } = await this.call<{ id: string }>('/registries', {
      type: 'wedding',
      name: 'Ο γάμος μας',
      ownerName: 'Γιώργος',
      ownerSurname: 'Παπαδόπουλος',
      eventDate: `${new Date().getFullYear() + 1}-06-01`,
      guestCount: 100,
      privacy: 'public',
      termsAccepted: true,
      homeAddress: {
        address: 'Οδός Δοκιμής 1',
        city: 'Αθήνα',
        zip: '10557',
        country: 'GR',
        phone: '6900000001',
      },
    });
    const products: Product[] = [];
    for (let cursor: string | null = ''; cursor !== null && products.length < itemCount;) {
      const page: { items: Product[]; nextCursor: string | null } = await this.call(
        `/products?limit=100&cursor=${cursor}`,
      );
      products.push(...page.items.filter((each) => each.inStock && !each.requiresOptions && !each.isVirtual));
      cursor = page.nextCursor;
    }
    for (const product of products.slice(0, itemCount))
      await this.call(`/registries/${id}/items`, { productId: product.id });
    return id;
  }

  /** Since the last time this was asked. The poll for orders is not a guest's doing. */
  async storeCalls(): Promise<number> {
    const url = `${this.url}/demo-store/control/requests`;
    const { items } = (await (await fetch(url)).json()) as { items: { path: string }[] };
    await fetch(url, { method: 'DELETE' });
    return items.filter(({ path }) => !/\/(orders|hooks|scripts)$/.test(path)).length;
  }

  /** From Linux's /proc. */
  memoryMiB(figure: 'VmRSS' | 'VmHWM'): number {
    const status = readFileSync(`/proc/${this.running?.pid}/status`, 'utf8');
    return Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
  }

  /** With its workers. Pages that they share are counted once. */
  totalMemoryMiB(): number {
    const pid = String(this.running?.pid);
    const workers = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    const kilobytesOf = (id: string): number => {
      try {
        return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))?.[1] ?? 0);
      } catch (error) {
        if (id === pid) throw error;
        // The worker has just ended.
        return 0;
      }
    };
    return sum([pid, ...workers], kilobytesOf) / 1024;
  }

  resetPeakMemory(): void {
    writeFileSync(`/proc/${this.running?.pid}/clear_refs`, '5');
  }
}
