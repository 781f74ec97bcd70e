import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CheckoutLinks } from '#shared/contracts/checkout';
import type { Problem } from '#shared/contracts/fields';
import { millisecondsOf, until } from './figures';
import { BenchSite } from './site';

const panId = 1101;
const payingTakesMs = 2000;

export interface Outcome {
  /** It was answered with an error at least once, even if only to be given a place in the line. */
  wasRefused: boolean;
  checkoutMs: number;
  showsAfterMs: number;
  shownAt: number;
}

/** A list with a product that never runs out, and the people who come to it, each from a network address. */
export class Rush {
  private constructor(
    readonly site: BenchSite,
    readonly registryId: string,
    private readonly itemId: string,
  ) {}

  static with<T>(use: (rush: Rush) => Promise<T>): Promise<T> {
    const settings = { RATE_LIMITS: 'on', DEMO_STORE: 'on', LOG_LEVEL: 'warn' };
    return BenchSite.with(async (site) => {
      const registryId = await site.createList(0);
      const item = { productId: panId, quantity: 999 };
      const { id } = await site.call<{ id: string }>(`/registries/${registryId}/items`, item);
      return use(new Rush(site, registryId, id));
    }, settings);
  }

  async enforceQuota(): Promise<void> {
    await this.site.control('PUT', '/faults', { quota: { calls: 150, seconds: 30 } });
    await fetch(`${this.site.url}/demo-store/control/requests`, { method: 'DELETE' });
  }

  async restCalls(): Promise<number> {
    return (await this.site.control<{ restCalls: number }>('GET', '/requests')).restCalls;
  }

  async checkOut(address: string, key = randomUUID()): Promise<CheckoutLinks | Problem> {
    const response = await fetch(`${this.site.url}/api/v1/checkouts`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': address, 'idempotency-key': key },
      body: JSON.stringify({ cart: { registryId: this.registryId, lines: [{ itemId: this.itemId }] } }),
    });
    return (await response.json()) as CheckoutLinks | Problem;
  }

  /** Checks out as a browser does, pays, and waits until the gift shows. */
  async give(address: string, payAfterMs = payingTakesMs): Promise<Outcome> {
    const [key, startedAt] = [randomUUID(), performance.now()];
    let answer = await this.checkOut(address, key);
    const wasRefused = 'code' in answer;
    while ('code' in answer) {
      if (!answer.retryAfter) throw new Error(JSON.stringify(answer));
      await sleep(answer.retryAfter * 1000);
      answer = await this.checkOut(address, key);
    }
    const { id, checkoutUrl } = answer;
    const checkoutMs = performance.now() - startedAt;
    await sleep(payAfterMs);
    const isPaid = async (): Promise<boolean> =>
      (await this.site.call<{ status: string }>(`/checkouts/${id}`)).status === 'paid';
    const showsAfterMs = await millisecondsOf(async () => {
      await this.site.control('POST', '/pay', { checkoutUrl });
      await until(isPaid, 400);
    });
    return { wasRefused, checkoutMs, showsAfterMs, shownAt: performance.now() };
  }

  /** Guests who come evenly over that time. */
  arrive(count: number, seconds: number, addressOf = ownAddress, payAfterMs?: number): Promise<Outcome[]> {
    return Promise.all(
      Array.from({ length: count }, async (_each, guest) => {
        await sleep((guest * seconds * 1000) / count);
        return this.give(addressOf(guest), payAfterMs);
      }),
    );
  }
}

export const ownAddress = (guest: number): string => `198.51.100.${(guest % 250) + 1}`;
