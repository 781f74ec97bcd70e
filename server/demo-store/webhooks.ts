import { createHash } from 'node:crypto';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StoreEvent } from './shop/orders';
import type { Hook } from './shop/records';
import type { Shop } from './shop/shop';

export const WEBHOOK_MODES = ['normal', 'drop', 'double', 'hold', 'reorder'] as const;
const STORE_ID = '1000001';

const RETRY_DELAYS_MS = [50, 250, 1000];
const REPLY_TIMEOUT_MS = 10_000;

type WebhookMode = (typeof WEBHOOK_MODES)[number];

interface Delivery {
  hook: Hook;
  body: string;
}

/** `publish` and `setMode` resolve once each delivery has been tried once, and never reject. */
export interface Webhooks {
  publish(events: StoreEvent[]): Promise<void>;
  mode(): WebhookMode;
  setMode(mode: WebhookMode): Promise<void>;
  settled(): Promise<void>;
}

// Anyone can drive a demo store, so it must not be a way to call other machines.
function isLoopbackHttp(destination: string): boolean {
  const { protocol, hostname } = new URL(destination);
  return protocol === 'http:' && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

function listensTo({ scope }: Hook, event: StoreEvent): boolean {
  return scope.endsWith('/*') ? event.scope.startsWith(scope.slice(0, -1)) : scope === event.scope;
}

function deliveriesOf(shop: Shop, event: StoreEvent): Delivery[] {
  const envelope = {
    producer: `stores/${shop.storage.hash}`,
    store_id: STORE_ID,
    created_at: shop.time(),
    ...event,
  };
  const hash = createHash('sha1').update(JSON.stringify(envelope)).digest('hex');
  return shop.storage.hooks
    .all()
    .filter((hook) => hook.isActive && listensTo(hook, event) && isLoopbackHttp(hook.destination))
    .map((hook) => ({ hook, body: JSON.stringify({ ...envelope, hash }) }));
}

function wasAccepted({ hook, body }: Delivery, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const headers = { ...hook.headers, 'Content-Type': 'application/json' };
    const outgoing = request(hook.destination, {
      method: 'POST',
      headers,
      signal,
      agent: false,
      timeout: REPLY_TIMEOUT_MS,
    });
    outgoing.on('response', (reply) => {
      resolve(reply.statusCode !== undefined && reply.statusCode < 300);
      reply.resume();
    });
    outgoing.on('timeout', () => outgoing.destroy());
    outgoing.on('error', () => resolve(false));
    outgoing.end(body);
  });
}

export function createWebhooks(
  shop: Shop,
  closing: AbortSignal,
  onError: (error: unknown) => void,
): Webhooks {
  const inFlight = new Set<Promise<void>>();
  const held: Delivery[] = [];
  let mode: WebhookMode = 'normal';

  function track(work: Promise<void>): Promise<void> {
    const tracked = work
      .catch((error: unknown) => (closing.aborted ? undefined : onError(error)))
      .finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
    return tracked;
  }

  async function retry(delivery: Delivery): Promise<void> {
    for (const delay of RETRY_DELAYS_MS) {
      await sleep(delay, undefined, { signal: closing });
      if (await wasAccepted(delivery, closing)) return;
    }
  }

  async function sendInTurn(deliveries: Delivery[]): Promise<void> {
    for (const delivery of deliveries) {
      closing.throwIfAborted();
      if (!(await wasAccepted(delivery, closing))) void track(retry(delivery));
    }
  }

  async function dispatch(events: StoreEvent[]): Promise<void> {
    const deliveries = events.flatMap((event) => deliveriesOf(shop, event));
    if (mode === 'hold') held.push(...deliveries);
    else if (mode === 'double') await sendInTurn(deliveries.flatMap((each) => [each, each]));
    else if (mode === 'reorder') await sendInTurn(deliveries.reverse());
    else if (mode === 'normal') await sendInTurn(deliveries);
  }

  return {
    publish: (events) => track(dispatch(events)),
    mode: () => mode,
    async setMode(next) {
      mode = next;
      if (next !== 'hold') await track(sendInTurn(held.splice(0).reverse()));
    },
    async settled() {
      while (inFlight.size > 0) await Promise.all(inFlight);
    },
  };
}
