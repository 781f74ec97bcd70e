import type { NewCheckout } from '#shared/contracts/checkout';
import type { HostPage, Key } from '#server/http/route';
import type { Db } from '#server/platform/db/schema';
import { invalidField } from '#server/platform/problem';
import { returnToHost } from '../partners/host-page';
import { partnerAt } from '../partners/service';
import type { CheckoutRow } from './queries';

export type PartnerFields = Pick<CheckoutRow, 'partner_id' | 'key_id' | 'reference' | 'return_url'>;

/** A browser on a partner's origin may name a `returnUrl` too, but only a secret or a key proves who is selling. */
export async function partnerFieldsOf(
  db: Db,
  { cart, returnUrl, reference }: NewCheckout,
  { key, partnerId, hostPage }: { key?: Key | null; partnerId?: string | null; hostPage?: HostPage },
): Promise<PartnerFields> {
  const seller = partnerId ?? key?.partnerId ?? null;
  if (reference && !partnerId) throw invalidField('reference', 'secret_required');
  if (returnUrl && !(await partnerAt(db, returnUrl, seller)))
    throw invalidField('returnUrl', 'foreign_origin');
  const wayBack = returnUrl ?? (await returnToHost(db, hostPage, cart.registryId))?.url;
  return {
    partner_id: seller,
    key_id: key?.id ?? null,
    reference: reference ?? null,
    return_url: wayBack ? new URL(wayBack).href : null,
  };
}

/** Null too once the partner is switched off, or has given that origin up. */
export async function returnOf(
  db: Db,
  { id, return_url, partner_id }: CheckoutRow,
): Promise<{ url: string; name: string } | null> {
  const partner = return_url && (await partnerAt(db, return_url, partner_id));
  if (!partner) return null;
  const url = new URL(return_url);
  url.searchParams.set('checkoutId', id);
  return { url: url.href, name: partner.name };
}
