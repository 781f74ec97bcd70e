import { z } from 'zod';
import { centsToDecimal } from '#shared/money';
import type { NewCoupon } from '../store';
import { v2List } from './reply-parts';
import { isAccepted, type RestClient } from './rest-client';

const path = '/v2/coupons';
const maxNameLength = 100;

const coupon = z.object({ id: z.number(), code: z.string(), num_uses: z.number().default(0) });

async function lookUp(rest: RestClient, code: string): Promise<z.output<typeof coupon> | undefined> {
  const found = await rest.request({ method: 'GET', path, query: { code } }, v2List(coupon));
  return found.find((candidate) => candidate.code.toUpperCase() === code.toUpperCase());
}

export async function findCoupon(rest: RestClient, code: string): Promise<{ uses: number } | null> {
  const found = await lookUp(rest, code);
  return found ? { uses: found.num_uses } : null;
}

export async function saveCoupon(
  rest: RestClient,
  { code, name, amountCents, minPurchaseCents, productIds, expiresAt }: NewCoupon,
): Promise<void> {
  const existing = await lookUp(rest, code);
  if (existing?.num_uses) return;
  const body = {
    code,
    // The store wants names to be unique too.
    name: `${name.slice(0, maxNameLength - code.length - 1)} ${code}`,
    type: 'per_total_discount',
    amount: centsToDecimal(amountCents),
    min_purchase: centsToDecimal(minPurchaseCents),
    applies_to: { entity: 'products', ids: [...new Set(productIds)] },
    max_uses: 1,
    expires: new Date(expiresAt).toUTCString().replace('GMT', '+0000'),
    enabled: true,
  };
  await rest.request(
    existing ? { method: 'PUT', path: `${path}/${existing.id}`, body } : { method: 'POST', path, body },
    z.unknown(),
  );
}

export function applyCoupon(rest: RestClient, cartId: string, code: string): Promise<boolean> {
  const call = { path: `/v3/checkouts/${cartId}/coupons`, body: { coupon_code: code }, repeatable: true };
  return isAccepted(rest.request({ method: 'POST', ...call }, z.unknown()));
}
