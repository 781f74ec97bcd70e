import { z } from 'zod';
import type { Language } from '#shared/languages';
import { centsToDecimal } from '#shared/money';
import type { CartRecipient, PaidOrder } from '../store';
import { soleRecipient } from './carts';
import { withMark } from './marks';
import { encodeLine, type LineItem } from './money-lines';
import type { RestClient } from './rest-client';
import type { StoreConnection } from './settings';

const awaitingFulfilment = 11;

function toProduct({ productId, variantId, quantity, options, override }: LineItem): object {
  const price = override && Number(centsToDecimal(override.priceCents));
  return {
    product_id: productId,
    quantity,
    ...(options.length > 0
      ? { product_options: options.map(({ optionId, value }) => ({ id: optionId, value: String(value) })) }
      : { variant_id: variantId ?? undefined }),
    ...(override && { name: override.name.slice(0, 250), price_inc_tax: price, price_ex_tax: price }),
  };
}

/** The store insists on a postcode, and nobody is asked for one at a till. With no e-mail, no mail can follow. */
function giverAddress(giverName: string): object {
  const [first = '', ...others] = giverName.trim().split(/\s+/);
  return {
    first_name: first,
    last_name: others.join(' '),
    street_1: 'In store',
    city: 'In store',
    zip: '00000',
    country_iso2: 'GR',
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
  const giver = giverAddress(order.giverName);
  const body = {
    status_id: awaitingFulfilment,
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
    products: lines.map(toProduct),
  };
  return (await rest.request({ method: 'POST', path: '/v2/orders', body }, z.object({ id: z.number() }))).id;
}
