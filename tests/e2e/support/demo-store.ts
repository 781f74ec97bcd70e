import { type APIRequestContext, expect } from '@playwright/test';
import type { CartLine } from '#shared/contracts/cart';
import type { Registry } from '#shared/contracts/registries';
import { subjectsSentTo } from '../../support/smtp';

interface Letter {
  to: string;
  subject: string;
  text: string;
}

interface Giver {
  giverName?: string;
  wishes?: string;
  /** The order's status at the store; 7 awaits a bank transfer. */
  statusId?: number;
}

/** What happens outside the browser: the store's controls, its mailbox, and guests in a hurry. */
export interface DemoStore {
  control: <Reply>(method: string, path: string, data?: object) => Promise<Reply>;
  /** Answers with the order's id. */
  give: (registry: Registry, lines: CartLine[], giver?: Giver) => Promise<number>;
  /** Waits for a mail to `to` with a link to `path`, and answers with the newest such link. */
  mailedLink: (to: string, path: string) => Promise<string>;
  /** The same for a six-digit code, which may also have gone to a test's SMTP listener. */
  mailedDigits: (to: string) => Promise<string>;
}

export function linkIn(text: string | undefined, path: string): string | undefined {
  return text?.match(new RegExp(`http://[^/\\s]+${path}\\?\\S+`))?.[0];
}

export function demoStoreAt(request: APIRequestContext, origin: string): DemoStore {
  const call = async <Reply>(method: string, path: string, data?: object): Promise<Reply> => {
    const response = await request.fetch(path, { method, data, headers: { origin } });
    const text = await response.text();
    expect(response.ok(), text).toBe(true);
    return (text ? JSON.parse(text) : undefined) as Reply;
  };
  const control: DemoStore['control'] = (method, path, data) =>
    call(method, `/demo-store/control${path}`, data);

  return {
    control,
    give: async (registry, lines, { statusId, ...note } = {}) => {
      const { checkoutUrl } = await call<{ checkoutUrl: string }>('POST', '/api/v1/checkouts', {
        cart: { registryId: registry.id, lines },
        ...note,
      });
      const { orderId } = await control<{ orderId: number }>('POST', '/pay', { checkoutUrl, statusId });
      await expect
        .poll(async () => JSON.stringify(await call('GET', `/api/v1/registries/${registry.id}/gifts`)))
        .toContain(`"orderId":${orderId},`);
      return orderId;
    },
    mailedDigits: async (to) => {
      const newest = async (): Promise<string | undefined> => {
        const { items } = await control<{ items: Letter[] }>('GET', '/mail');
        const kept = items.flatMap((letter) => (letter.to === to ? letter.subject : []));
        return [...subjectsSentTo(to), ...kept].flatMap((subject) => /\b\d{6}\b/.exec(subject) ?? []).at(-1);
      };
      await expect.poll(newest, { intervals: [50] }).toBeDefined();
      return (await newest()) ?? '';
    },
    mailedLink: async (to, path) => {
      const newest = async (): Promise<string | undefined> => {
        const { items } = await control<{ items: Letter[] }>('GET', '/mail');
        return items
          .map((letter) => (letter.to === to ? linkIn(letter.text, path) : undefined))
          .findLast(Boolean);
      };
      await expect.poll(newest).toBeDefined();
      return (await newest()) ?? '';
    },
  };
}
