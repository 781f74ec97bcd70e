import { StorePausedError } from './errors';
import type { Store } from './store';

type CallName = Exclude<keyof Store, 'traits' | 'quota'>;
type Call = (...parameters: unknown[]) => Promise<unknown>;

/** Why the store must not be changed now, or null. */
export type Obstacle = () => Promise<string | null>;

/** As a record, so that a call left out does not compile. */
const effects: Record<CallName, 'reads' | 'writes'> = {
  categoryTree: 'reads',
  navigation: 'reads',
  pageIndex: 'reads',
  pageAt: 'reads',
  posts: 'reads',
  subscribe: 'writes',
  unsubscribe: 'writes',
  brands: 'reads',
  taxRates: 'reads',
  searchProducts: 'reads',
  product: 'reads',
  productSummaries: 'reads',
  productIdOfSku: 'reads',
  offers: 'reads',
  createCart: 'writes',
  markCart: 'writes',
  cartLines: 'reads',
  setCartQuantity: 'writes',
  cartLinks: 'writes',
  deleteCart: 'writes',
  applyCoupon: 'writes',
  applyCertificate: 'writes',
  order: 'reads',
  markOrder: 'writes',
  markOf: 'reads',
  refunds: 'reads',
  refundsSince: 'reads',
  ordersOfCart: 'reads',
  orderIdsOfReference: 'reads',
  createPaidOrder: 'writes',
  ordersChangedSince: 'reads',
  repairWebhooks: 'writes',
  shipments: 'reads',
  recordShipment: 'writes',
  exchanges: 'reads',
  recordExchanges: 'writes',
  closeOrder: 'writes',
  cancelOrder: 'writes',
  restock: 'writes',
  coupon: 'reads',
  saveCoupon: 'writes',
  certificate: 'reads',
  certificateBalances: 'reads',
  createCertificate: 'writes',
};

/** The same store, which no write reaches while there is an obstacle. */
export function guarded({ traits, quota, ...calls }: Store, obstacle: Obstacle): Store {
  const checked = Object.entries(calls as Record<string, Call>).map(([name, send]): [string, Call] => [
    name,
    effects[name as CallName] === 'reads'
      ? send
      : async (...parameters) => {
          const reason = await obstacle();
          if (reason) throw new StorePausedError(reason);
          return send(...parameters);
        },
  ]);
  return { ...(Object.fromEntries(checked) as typeof calls), traits, quota };
}
