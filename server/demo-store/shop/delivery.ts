import { randomUUID } from 'node:crypto';
import { changeCart } from './carts';
import { findProduct } from './products';
import type { Address, Cart } from './records';
import { panelOf, type Shop } from './shop';

/** What a shopper types into the delivery form. */
export interface Destination {
  address: string;
  city: string;
  zip: string;
  country: string;
}

export function namesOf(name: string): Pick<Address, 'first_name' | 'last_name'> {
  const [first = '', ...others] = name.split(/\s+/);
  return { first_name: first, last_name: others.join(' ') };
}

export function shippedLineIds(shop: Shop, { lines }: Cart): string[] {
  return lines.filter((line) => findProduct(shop, line.productId)?.type === 'Physical').map(({ id }) => id);
}

/** Without multi-shipping the checkout knows one address, and everything goes there. */
export function consignmentsInForce(shop: Shop, { consignments }: Cart): Cart['consignments'] {
  return panelOf(shop).multiShipping ? consignments : consignments.slice(0, 1);
}

export function destinationOf(address: Address): Destination {
  const { address1, city, postal_code, country_code } = address;
  return { address: address1, city, zip: postal_code, country: country_code };
}

/** Changes the first address, or gives the cart one in the buyer's name. */
export function deliverTo(
  shop: Shop,
  cart: Cart,
  to: Destination,
  buyer: { name: string; email: string },
): Cart {
  const lineIds = shippedLineIds(shop, cart);
  if (lineIds.length === 0) return cart;
  const [first, ...others] = consignmentsInForce(shop, cart);
  const address: Address = {
    ...namesOf(buyer.name),
    email: buyer.email,
    company: '',
    address2: '',
    state_or_province: '',
    phone: '',
    ...first?.address,
    address1: to.address,
    city: to.city,
    postal_code: to.zip,
    country_code: to.country,
  };
  if (first?.address.country_code !== to.country) address.state_or_province = '';
  return changeCart(shop, cart, {
    consignments: [{ id: randomUUID(), lineIds, ...first, address }, ...others],
  });
}
