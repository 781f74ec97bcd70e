import type { Connection } from './connect';
import { doroUrl, ownUrl, partnerSecret } from './settings';

// Only the fields that this site uses. openapi.yaml has the rest.

export interface Item {
  id: string;
  name: string;
  primaryImage: string | null;
  priceCents: number;
  takes: string;
  availability: string;
}

export interface List {
  id: string;
  name: string;
  items: Item[];
}

export interface GiftEvent {
  type: string;
  at: string;
  data: { registryId: string; giftId: string; itemId: string; giverName: string | null; amountCents: number };
}

/** The form under a gift. `key` is made with the page, so that a second tap is the same checkout. */
export type Order = Record<'itemId' | 'giverName' | 'key', string> & { euros?: string; priceCents?: string };

export class Refusal extends Error {
  constructor(
    readonly code: string,
    title: string,
  ) {
    super(title);
  }
}

async function call<Answer>(
  path: string,
  token: string,
  post?: { body?: object; key?: string },
): Promise<Answer> {
  const response = await fetch(`${doroUrl}/api/v1${path}`, {
    method: post ? 'POST' : 'GET',
    headers: {
      Authorization: `Bearer ${token}`,
      'Content-Type': 'application/json',
      ...(post?.key && { 'Idempotency-Key': post.key }),
    },
    body: JSON.stringify(post?.body),
  });
  if (response.ok) return (await response.json()) as Answer;
  const { code, title } = (await response.json()) as { code: string; title: string };
  throw new Refusal(code, title);
}

/** Null once the couple has disconnected it. */
export async function readList({ registryId: id, key }: Connection): Promise<List | null> {
  try {
    const { name } = await call<{ name: string }>(`/registries/${id}`, key);
    const { items } = await call<{ items: Item[] }>(`/registries/${id}/items`, key);
    return { id, name, items };
  } catch (error) {
    if (error instanceof Refusal && error.code === 'sign_in_required') return null;
    throw error;
  }
}

export function startCheckout(
  { registryId }: Connection,
  { itemId, giverName, key, euros, priceCents }: Order,
  replaces: string | undefined,
): Promise<{ id: string; checkoutUrl: string }> {
  const amountCents = euros ? Math.round(Number(euros) * 100) : undefined;
  const body = {
    cart: { registryId, lines: [amountCents ? { itemId, amountCents } : { itemId, quantity: 1 }] },
    giverName,
    expectedTotalCents: amountCents ?? Number(priceCents),
    replaces,
    reference: `wedding-${key}`,
    returnUrl: `${ownUrl}/`,
  };
  return call('/checkouts', partnerSecret, { body, key });
}

/** Anyone can type an address with a `checkoutId`, so only this says that it was paid. */
export async function statusOf(checkoutId: string): Promise<string> {
  const path = `/checkouts/${encodeURIComponent(checkoutId)}/refresh`;
  return (await call<{ status: string }>(path, partnerSecret, {})).status;
}
