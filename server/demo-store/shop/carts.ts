import { randomBytes, randomUUID } from 'node:crypto';
import { Refusal } from '../errors';
import { addLines, type WantedLine } from './cart-lines';
import type { Cart, Link } from './records';
import { CHANNEL_LANGUAGES, type Shop } from './shop';

const LIFETIME_SECONDS = 30 * 24 * 60 * 60;

interface NewCart {
  channelId: number;
  customerId: number;
  locale?: string;
  lines: WantedLine[];
}

export function createCart(shop: Shop, { channelId, customerId, locale, lines }: NewCart): Cart {
  const channelLanguage = CHANNEL_LANGUAGES.get(channelId);
  if (!channelLanguage) throw new Refusal(422, `There is no channel ${channelId}.`);
  const cartLocale = locale ?? channelLanguage;
  const language = cartLocale.startsWith('el') ? 'el' : 'en';
  return shop.storage.carts.put({
    id: randomUUID(),
    channelId,
    customerId,
    locale: cartLocale,
    language,
    lines: addLines(shop, [], lines, language),
    consignments: [],
    message: '',
    coupon: null,
    certificateIds: [],
    version: 1,
    createdAt: shop.time(),
    updatedAt: shop.time(),
  });
}

export function findCart(shop: Shop, id: string): Cart | undefined {
  const cart = shop.storage.carts.get(id);
  return cart && shop.time() - cart.updatedAt < LIFETIME_SECONDS ? cart : undefined;
}

export function deleteCart({ storage }: Shop, id: string): void {
  storage.carts.delete(id);
  storage.cartMetafields.delete(id);
}

/** Drops empty lines and consignments; losing its last line deletes the cart. */
export function changeCart(shop: Shop, cart: Cart, change: Partial<Cart>): Cart {
  const lines = (change.lines ?? cart.lines).filter((line) => line.quantity > 0);
  const consignments = (change.consignments ?? cart.consignments).filter(({ lineIds }) =>
    lines.some(({ id }) => lineIds.includes(id)),
  );
  const changed = {
    ...cart,
    ...change,
    lines,
    consignments,
    version: cart.version + 1,
    updatedAt: shop.time(),
  };
  if (lines.length > 0) shop.storage.carts.put(changed);
  else deleteCart(shop, cart.id);
  return changed;
}

/** Registering at the checkout clears the addresses. Persistent Cart moves the lines into the customer's own cart. */
export function signIn(shop: Shop, cart: Cart, how: 'registers' | 'mergesCart'): Cart {
  const customerId = shop.storage.nextId('customer');
  if (how === 'registers') return changeCart(shop, cart, { customerId, consignments: [] });
  deleteCart(shop, cart.id);
  return changeCart(shop, cart, { id: randomUUID(), customerId });
}

export function mintLink(shop: Shop, cart: Cart, page: Link['page']): string {
  const id = randomBytes(18).toString('base64url');
  shop.storage.links.put({
    id,
    cartId: cart.id,
    language: cart.language,
    page,
    used: false,
    createdAt: shop.time(),
  });
  return `${shop.publicUrl}/go/${id}`;
}

/** Whether the link was still good; it is not afterwards. */
export function spendLink(shop: Shop, link: Link): boolean {
  if (link.used || shop.time() - link.createdAt >= LIFETIME_SECONDS) return false;
  shop.storage.links.put({ ...link, used: true });
  return true;
}
