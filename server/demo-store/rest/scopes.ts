import type { Request, RequestHandler } from 'express';
import { Refusal } from '../errors';
import { accountOf } from '../shop/accounts';
import type { Shop } from '../shop/shop';

/** The first match counts. Webhooks need no scope. */
const SCOPE_PATHS: [scope: string, path: RegExp][] = [
  ['store_cart', /^\/v3\/carts/],
  ['store_checkout', /^\/v3\/checkouts/],
  ['store_v2_transactions', /^\/v3\/orders\/.*payment_actions/],
  ['store_v2_orders', /^\/v[23]\/orders/],
  ['store_v2_products', /^\/v3\/catalog/],
  ['store_inventory', /^\/v3\/inventory/],
  ['store_v2_marketing', /^\/v2\/(coupons|gift_certificates)/],
  ['store_v2_customers', /^\/v3\/customers/],
  ['store_v2_information', /^\/v[23]\/(tax|settings|abandoned-carts)/],
  ['store_channel_settings', /^\/v3\/channels/],
  ['store_storefront_api', /^\/v3\/storefront/],
];
const SCRIPT_SCOPES = ['store_v2_content', 'store_content_checkout'];

export const SCOPES = [...SCOPE_PATHS.map(([scope]) => scope), ...SCRIPT_SCOPES];

/** Any one of them will do. A script on the checkout's pages needs Checkout Content, and one elsewhere Content. */
function scopesFor({ path, body }: Request): string[] {
  if (!path.startsWith('/v3/content/scripts'))
    return SCOPE_PATHS.flatMap(([scope, pattern]) => (pattern.test(path) ? scope : [])).slice(0, 1);
  const { visibility } = (body ?? {}) as { visibility?: unknown };
  if (visibility === undefined) return SCRIPT_SCOPES;
  return [visibility === 'storefront' ? 'store_v2_content' : 'store_content_checkout'];
}

export function requireScope(shop: Shop): RequestHandler {
  return (request, _response, next) => {
    const { missingScopes, readOnlyScopes } = accountOf(shop);
    const lacking = request.method === 'GET' ? missingScopes : [...missingScopes, ...readOnlyScopes];
    const scopes = scopesFor(request);
    if (scopes.length > 0 && scopes.every((scope) => lacking.includes(scope)))
      throw new Refusal(403, "You don't have a required scope to access the endpoint");
    next();
  };
}
