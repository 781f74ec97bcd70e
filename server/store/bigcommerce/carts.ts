import { z } from 'zod';
import type { Language } from '#shared/languages';
import { centsToDecimal, sum } from '#shared/money';
import { StoreRefusedError } from '../errors';
import type { CartLinks, CartRecipient, StoreCart } from '../store';
import type { LineItem } from './money-lines';
import { decimalCents, inData } from './reply-parts';
import { isAccepted, type RestClient } from './rest-client';
import type { StoreConnection } from './settings';

const links = z
  .object({ cart_url: z.url(), checkout_url: z.url() })
  .transform((urls): CartLinks => ({ cartUrl: urls.cart_url, checkoutUrl: urls.checkout_url }));

const cartLines = z
  .array(z.object({ id: z.string(), product_id: z.number(), quantity: z.number(), list_price: decimalCents }))
  .default([]);

const createdCart = z.object({
  id: z.string(),
  redirect_urls: links,
  line_items: z.object({ physical_items: cartLines, digital_items: cartLines }),
});
type CreatedCart = z.output<typeof createdCart>;

export function toLineItem({ productId, variantId, quantity, options, override }: LineItem): object {
  return {
    product_id: productId,
    quantity,
    // With modifiers the store wants the variant's options listed too, and no variant id.
    ...(options.length > 0
      ? {
          option_selections: options.map(({ optionId, value }) => ({
            option_id: optionId,
            option_value: value,
          })),
        }
      : { variant_id: variantId ?? undefined }),
    ...(override && {
      list_price: Number(centsToDecimal(override.priceCents)),
      name: override.name.slice(0, 250),
    }),
  };
}

/** How the store merges lines that differ only in price is not documented, so check what it made of ours. */
function requireExactAmounts(cart: CreatedCart, lines: LineItem[]): void {
  const moneyLines = lines.filter((line) => line.override);
  const taken = [...cart.line_items.physical_items, ...cart.line_items.digital_items].filter((item) =>
    moneyLines.some((line) => line.productId === item.product_id),
  );
  const sentCents = sum(moneyLines, (line) => line.override?.priceCents ?? 0);
  const takenCents = sum(taken, (item) => item.list_price * item.quantity);
  if (taken.length !== moneyLines.length || takenCents !== sentCents) {
    throw new StoreRefusedError(`The store made ${takenCents} cents of money gifts worth ${sentCents}`);
  }
}

function toAddress(recipient: CartRecipient): object {
  return {
    first_name: recipient.firstName,
    last_name: recipient.lastName,
    company: recipient.company ?? undefined,
    email: recipient.email,
    address1: recipient.address,
    city: recipient.city,
    state_or_province: recipient.region ?? '',
    postal_code: recipient.zip,
    country_code: recipient.country,
    phone: recipient.phone,
  };
}

export function soleRecipient(lines: LineItem[]): CartRecipient | undefined {
  const shipped = lines.filter((line) => line.shipTo);
  return (shipped.find((line) => line.isBulky) ?? shipped[0])?.shipTo;
}

/** Without multi-shipping the checkout shows one form, and a second consignment would leave it stuck. */
function toOneAddress(lines: LineItem[]): LineItem[] {
  const shipTo = soleRecipient(lines);
  return lines.map((line) => ({ ...line, shipTo }));
}

function consignmentsOf(cart: CreatedCart, lines: LineItem[]): object[] {
  const byAddress = new Map<string, { address: object; line_items: object[] }>();
  for (const item of cart.line_items.physical_items) {
    const recipient = lines.find((line) => line.productId === item.product_id)?.shipTo;
    if (!recipient) continue;
    const address = toAddress(recipient);
    const key = JSON.stringify(address);
    const consignment = byAddress.get(key) ?? { address, line_items: [] };
    consignment.line_items.push({ item_id: item.id, quantity: item.quantity });
    byAddress.set(key, consignment);
  }
  return [...byAddress.values()];
}

async function addressIsRefused(rest: RestClient, cart: CreatedCart, lines: LineItem[]): Promise<boolean> {
  const body = consignmentsOf(cart, lines);
  if (body.length === 0) return false;
  const path = `/v3/checkouts/${cart.id}/consignments`;
  return !(await isAccepted(rest.request({ method: 'POST', path, body }, z.unknown())));
}

/** A cart that fails half-way is left to lapse at the store: nobody has a link to it. */
export async function createCart(
  rest: RestClient,
  { channels, multiShipping }: StoreConnection,
  language: Language,
  lines: LineItem[],
): Promise<StoreCart> {
  const body = {
    // Our user ids are not the store's customer ids.
    customer_id: 0,
    channel_id: channels[language],
    currency: { code: 'EUR' },
    locale: language,
    line_items: lines.map(toLineItem),
  };
  const cart = await rest.request(
    { method: 'POST', path: '/v3/carts', query: { include: 'redirect_urls' }, body },
    inData(createdCart),
  );
  requireExactAmounts(cart, lines);
  const addressRefused = await addressIsRefused(rest, cart, multiShipping ? lines : toOneAddress(lines));
  const lineIds = Object.values(cart.line_items).flatMap((items) => items.map(({ id }) => id));
  return { id: cart.id, ...cart.redirect_urls, addressRefused, lineIds };
}

export function mintCartLinks(rest: RestClient, cartId: string): Promise<CartLinks | null> {
  const path = `/v3/carts/${cartId}/redirect_urls`;
  return rest.requestUnlessMissing({ method: 'POST', path, body: {}, repeatable: true }, inData(links));
}

export async function deleteCart(rest: RestClient, cartId: string): Promise<boolean> {
  return (
    (await rest.requestUnlessMissing({ method: 'DELETE', path: `/v3/carts/${cartId}` }, z.unknown())) !== null
  );
}
