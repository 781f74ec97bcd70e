import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Product } from '#shared/contracts/catalog';
import { freePort, launch, type Running } from '../doro-process';

/** The built server with the demo store, and one owner's token. */
export class BenchSite {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'doro-bench-'));
  url = '';
  private running: Running | undefined;
  private token = '';

  static async with<T>(use: (site: BenchSite) => Promise<T>): Promise<T> {
    const site = new BenchSite();
    try {
      site.url = `http://127.0.0.1:${await freePort()}`;
      await site.restart();
      const login = { email: 'owner@example.com', password: 'a long phrase' };
      await site.call('/accounts', { firstName: 'Test', lastName: 'Owner', ...login });
      site.token = (await site.call<{ token: string }>('/tokens', login)).token;
      return await use(site);
    } finally {
      await site.running?.stop();
      rmSync(site.dataDir, { recursive: true, force: true });
    }
  }

  /** It logs every request, as the base does. */
  async restart(settings: Record<string, string> = {}): Promise<void> {
    await this.running?.stop();
    this.running = await launch({
      PORT: new URL(this.url).port,
      DATA_DIR: this.dataDir,
      DEMO_SAMPLES: 'off',
      LOG_LEVEL: 'info',
      ...settings,
    });
  }

  async call<T>(path: string, body?: object | string): Promise<T> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        authorization: `Bearer ${this.token}`,
        'content-type': typeof body === 'string' ? 'text/csv' : 'application/json',
      },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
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

  resetPeakMemory(): void {
    writeFileSync(`/proc/${this.running?.pid}/clear_refs`, '5');
  }
}
