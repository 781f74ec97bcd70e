import { z } from 'zod';
import { StoreScopeError } from '../errors';
import { type Check, Warning } from './check-parts';
import { isAccepted, type RestClient } from './rest-client';
import { mintPath } from './storefront-token';

interface Scope {
  /** As the store's control panel has it. */
  name: string;
  /** A call that needs the scope and can change nothing: its record does not exist, or its body is not valid. */
  probe: Parameters<RestClient['request']>[0];
  without: string;
  isOptional?: true;
}

const noId = 2 ** 31 - 1;
const noUuid = '00000000-0000-4000-8000-000000000000';

const put = (path: string, body: object): Scope['probe'] => ({ method: 'PUT', path, body });

const scopes: Scope[] = [
  {
    name: 'Carts',
    probe: { method: 'POST', path: `/v3/carts/${noUuid}/redirect_urls` },
    without: 'nobody can check out',
  },
  {
    name: 'Checkouts',
    probe: put(`/v3/checkouts/${noUuid}`, { customer_message: '' }),
    without: 'no cart gets its address or coupon',
  },
  {
    name: 'Orders',
    probe: put(`/v2/orders/${noId}`, { staff_notes: '' }),
    without: 'till sales fail, and dispatches and exchanges do not reach the store',
  },
  {
    name: 'Order Transactions',
    probe: { method: 'GET', path: `/v3/orders/${noId}/payment_actions/refunds` },
    without: 'refunds cannot be read, so a refunded gift stays on its list',
  },
  {
    name: 'Marketing',
    probe: put(`/v2/coupons/${noId}`, {
      name: 'Store check',
      code: 'STORE-CHECK',
      type: 'per_total_discount',
      amount: '1.00',
      applies_to: { entity: 'products', ids: [noId] },
    }),
    without: 'no gift card or coupon is issued',
  },
  {
    name: 'Customers',
    probe: put(`/v3/customers/subscribers/${noId}`, { email: 'check@example.com' }),
    without: 'newsletter sign-ups do not reach the store',
  },
  {
    name: 'Information & Settings',
    probe: { method: 'GET', path: '/v3/tax/settings' },
    without: 'tax rates cannot be read, and products that are delivered cannot be priced',
  },
  {
    name: 'Products',
    probe: put(`/v3/catalog/products/${noId}`, { order_quantity_maximum: 0 }),
    without: "the store's set-up cannot make or mend the products that carry money",
    isOptional: true,
  },
  {
    name: 'Checkout Content',
    probe: put(`/v3/content/scripts/${noUuid}`, { visibility: 'order_confirmation' }),
    without: 'the confirmation page has no link back',
    isOptional: true,
  },
  {
    name: 'Content',
    probe: put(`/v3/content/scripts/${noUuid}`, { visibility: 'storefront' }),
    without: 'product pages have no "Add to gift list" button',
    isOptional: true,
  },
  {
    name: 'Store Inventory',
    probe: put(`/v3/inventory/locations/${noId}/items`, { settings: [] }),
    without: 'staff must put exchanged gifts back in stock',
    isOptional: true,
  },
  {
    name: 'Storefront API Tokens',
    probe: { method: 'POST', path: mintPath, body: {} },
    without: 'you must set BIGCOMMERCE_STOREFRONT_TOKEN, and replace it before it expires',
    isOptional: true,
  },
];

export const scopeChecks = scopes.map(({ name, probe, without, isOptional }): Check => [
  { topic: 'scope', name: `Scope ${name}`, subject: name },
  async ({ rest }) => {
    const right = probe.method === 'GET' ? 'read' : 'modify';
    try {
      await isAccepted(rest.request(probe, z.unknown()));
      return `may ${right}`;
    } catch (error) {
      if (!(error instanceof StoreScopeError)) throw error;
      throw new (isOptional ? Warning : Error)(`the API account may not ${right} it, so ${without}`);
    }
  },
]);
