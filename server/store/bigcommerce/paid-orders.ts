import { z } from 'zod';
import type { Address } from '#shared/contracts/address';
import type { Language } from '#shared/languages';
import { centsToDecimal } from '#shared/money';
import type { CartRecipient, PaidOrder, StoreCartLine } from '../store';
import { soleRecipient } from './carts';
import { withMark } from './marks';
import { encodeLine } from './money-lines';
import { awaitingFulfilment, cancelled, completed } from './order-statuses';
import type { RestClient } from './rest-client';
import type { StoreConnection, StoreProducts } from './settings';

const inEuros = (cents: number): number => Number(centsToDecimal(cents));

/** An order that is made through the API gets no promotion, and on some stores no tax, so each line brings both prices. */
function pricesOf(line: StoreCartLine): object | undefined {
  const quoted =
    line.kind === 'product' ? line.quoted : { priceCents: line.amountCents, netPriceCents: line.amountCents };
  return quoted && { price_inc_tax: inEuros(quoted.priceCents), price_ex_tax: inEuros(quoted.netPriceCents) };
}

function toProduct(products: StoreProducts, line: StoreCartLine): object {
  const { productId, variantId, quantity, options, override } = encodeLine(products, line);
  return {
    product_id: productId,
    quantity,
    ...(options.length > 0
      ? { product_options: options.map(({ optionId, value }) => ({ id: optionId, value: String(value) })) }
      : { variant_id: variantId ?? undefined }),
    name: override?.name.slice(0, 250),
    ...pricesOf(line),
  };
}

/** The store insists on an address even where the shop has given none. */
const nowhere: Address = {
  address: 'the shop',
  city: 'In store',
  region: null,
  zip: '00000',
  country: 'GR',
  phone: '',
};

function tillAddress({ giverName, shop }: PaidOrder): object {
  const [first = '', ...others] = giverName.trim().split(/\s+/);
  const { address, city, region, zip, country, phone } = shop.address ?? nowhere;
  return {
    first_name: first,
    last_name: others.join(' ') || '-',
    // Under the shop's bare street, goods that were taken away would be read back as kept at the shop.
    street_1: `Till, ${address}`,
    city,
    state: region ?? city,
    zip,
    country_iso2: country,
    phone,
    email: shop.email,
  };
}

function recipientAddress(recipient: CartRecipient): object {
  return {
    first_name: recipient.firstName,
    last_name: recipient.lastName,
    company: recipient.company ?? '',
    street_1: recipient.address,
    city: recipient.city,
    state: recipient.region ?? '',
    zip: recipient.zip,
    country_iso2: recipient.country,
    phone: recipient.phone,
  };
}

/** The call cannot give each line an address of its own, so the order has one, as a checkout does. */
export async function createPaidOrder(
  rest: RestClient,
  { channels, products }: StoreConnection,
  language: Language,
  order: PaidOrder,
): Promise<number> {
  const lines = order.lines.map((line) => encodeLine(products, line));
  const recipient = order.isTakenAway ? undefined : soleRecipient(lines);
  const giver = tillAddress(order);
  const body = {
    status_id: recipient ? awaitingFulfilment : completed,
    external_source: 'POS (Doro gift list)',
    default_currency_code: 'EUR',
    external_order_id: order.reference,
    customer_id: 0,
    channel_id: channels[language],
    customer_locale: language,
    customer_message: order.message,
    staff_notes: withMark(order.staffNotes, order.mark),
    payment_method: 'In store',
    billing_address: giver,
    shipping_addresses: [
      recipient ? recipientAddress(recipient) : { ...giver, shipping_method: 'Taken away' },
    ],
    products: order.lines.map((line) => toProduct(products, line)),
  };
  return (await rest.request({ method: 'POST', path: '/v2/orders', body }, z.object({ id: z.number() }))).id;
}

export async function cancelOrder(rest: RestClient, orderId: number): Promise<void> {
  await rest.request(
    { method: 'PUT', path: `/v2/orders/${orderId}`, body: { status_id: cancelled } },
    z.unknown(),
  );
}
