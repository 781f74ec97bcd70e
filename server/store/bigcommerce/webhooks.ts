import { z } from 'zod';
import { storeId } from '#shared/contracts/fields';
import { type CartEdit, type OrderEvent, webhookSecretHeader } from '../store';
import { allV3Rows } from './paging';
import type { RestClient } from './rest-client';

const scopes = [
  'store/order/created',
  'store/order/updated',
  'store/order/statusUpdated',
  'store/order/refund/created',
  'store/shipment/created',
  'store/shipment/updated',
  'store/shipment/deleted',
  // The one event that names the cart, which tells our orders from the shop's others without a call.
  'store/cart/converted',
  'store/cart/lineItem/*',
];

const hook = z.object({
  id: z.number(),
  scope: z.string(),
  destination: z.string(),
  is_active: z.boolean(),
  headers: z.record(z.string(), z.string()).nullish().catch(null),
});

/** The store switches a hook off after two days of failures or 90 idle days, and our address may change. */
export async function repairWebhooks(rest: RestClient, destination: string, secret: string): Promise<void> {
  const hooks = await allV3Rows(rest, '/v3/hooks', hook);
  const hasSecret = ({ headers }: z.output<typeof hook>): boolean =>
    headers?.[webhookSecretHeader] === secret;

  for (const scope of scopes) {
    const inScope = hooks.filter((candidate) => candidate.scope === scope);
    const ours =
      inScope.find((candidate) => candidate.destination === destination) ?? inScope.find(hasSecret);
    const body = { scope, destination, is_active: true, headers: { [webhookSecretHeader]: secret } };
    if (!ours) {
      await rest.request({ method: 'POST', path: '/v3/hooks', body }, z.unknown());
    } else if (!ours.is_active || ours.destination !== destination || !hasSecret(ours)) {
      await rest.request({ method: 'PUT', path: `/v3/hooks/${ours.id}`, body }, z.unknown());
    }
  }
}

export async function scopesWithoutHook(rest: RestClient, destination: string): Promise<string[]> {
  const working = (await allV3Rows(rest, '/v3/hooks', hook)).filter(
    (each) => each.is_active && each.destination === destination,
  );
  return scopes.filter((scope) => !working.some((each) => each.scope === scope));
}

const orderEvents: Record<string, OrderEvent['about']> = {
  'store/order/created': 'creation',
  'store/order/refund/created': 'refund',
};

const orderEvent: z.ZodType<OrderEvent> = z.union([
  z
    .object({ scope: z.string().startsWith('store/shipment/'), data: z.object({ orderId: storeId }) })
    .transform(({ data }): OrderEvent => ({ id: data.orderId, cartId: null, about: 'change' })),
  z
    .object({ scope: z.string().startsWith('store/order/'), data: z.object({ id: storeId }) })
    .transform(({ scope, data }) => ({ id: data.id, cartId: null, about: orderEvents[scope] ?? 'change' })),
  z
    .object({ scope: z.literal('store/cart/converted'), data: z.object({ id: z.guid(), orderId: storeId }) })
    .transform(({ data }): OrderEvent => ({ id: data.orderId, cartId: data.id, about: 'creation' })),
]);

export const orderInWebhook = (body: unknown): OrderEvent | null => orderEvent.safeParse(body).data ?? null;

const lineEvent = z
  .object({
    scope: z.string().startsWith('store/cart/lineItem/'),
    data: z.object({ id: z.string(), cartId: z.guid() }),
  })
  .transform(({ scope, data }) => ({
    cartId: data.cartId,
    lineId: data.id,
    isAdded: scope.endsWith('/created'),
  }));

export const cartEditInWebhook = (body: unknown): CartEdit | null => lineEvent.safeParse(body).data ?? null;
