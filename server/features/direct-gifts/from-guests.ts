import { createHash } from 'node:crypto';
import type { GuestPromise } from '#shared/contracts/direct-gifts';
import type { Language } from '#shared/languages';
import { limits, maxDirectGifts } from '#shared/limits';
import type { Caller, HostPage } from '#server/http/route';
import { timestamp } from '#server/platform/clock';
import { countHit } from '#server/platform/db/rate-counts';
import { digest, newId, toBase32 } from '#server/platform/ids';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { keyedHash } from '#server/platform/secrets';
import { invitedGuestOf } from '../invitations/rsvp';
import { returnToHost } from '../partners/host-page';
import { visibleRegistry } from '../registries/access';
import { isFromElsewhere } from '../registries/items/kinds';
import type { ItemRow } from '../registries/items/queries';
import { type RegistryTx, withRegistryLock } from '../registries/lock-queries';
import { isOpen, publicPath } from '../registries/rules';
import { type DirectGiftRow, directTotalsOf, findDirectGift, nextNumber } from './queries';

// What a promise and a declared transfer share: each is an anonymous guest's word.

export interface GuestCall {
  registryId: string;
  language: Language;
  caller: Caller;
  /** The same key with the same request is the same gift. */
  key: string | undefined;
}

interface Giver {
  giverName: string;
  wishes?: string | null;
  asInvited?: boolean;
}

export type Blank = Omit<DirectGiftRow, 'form'>;

export async function blankGift(tx: RegistryTx, giverName: string, language: Language): Promise<Blank> {
  const { gifts, toConfirm } = await directTotalsOf(tx.db, tx.registry.id);
  if (gifts + toConfirm >= maxDirectGifts) throw new ProblemError('direct_gift_limit');
  return {
    id: newId(),
    registry_id: tx.registry.id,
    number: await nextNumber(tx),
    state: 'received',
    item_id: null,
    quantity: 1,
    amount_cents: 0,
    description: null,
    giver_name: giverName,
    giver_email: null,
    guest_id: null,
    wishes: null,
    language,
    visitor_id: null,
    address_hash: null,
    link_state: null,
    given_at: timestamp(tx.clock),
    thanked_at: null,
  };
}

/** Only a gift from elsewhere has a price that is not the store's to say. */
export function worthOf(item: ItemRow, quantity: number): number {
  const priceCents = isFromElsewhere(item) ? (item.own_price_cents ?? 0) : 0;
  return Math.min(priceCents * quantity, limits.directCents.max);
}

export async function requireRate(
  { db, clock, config }: Context,
  key: string,
  most: number,
  windowMs: number,
): Promise<void> {
  if (!config.rateLimits) return;
  const { hits } = await countHit(db, digest(key), timestamp(clock), timestamp(clock, windowMs));
  if (hits > most) throw new ProblemError('rate_limited');
}

const idOf = (...facts: unknown[]): string =>
  toBase32(createHash('sha256').update(JSON.stringify(facts)).digest()).slice(0, 22);

/** Runs `add` under the list's lock, unless this very request has made a gift that still stands. */
export function onceForGuest(
  ctx: Platform,
  { registryId, language, caller, key = newId() }: GuestCall,
  request: Giver,
  add: (tx: RegistryTx, blank: Blank) => Promise<DirectGiftRow>,
): Promise<DirectGiftRow> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    let id = idOf(registryId, key, request);
    for (let earlier; (earlier = await findDirectGift(tx.db, id)); id = idOf(id))
      if (earlier.state === 'expected' || earlier.state === 'received') return earlier;
    if (!isOpen(tx.registry, tx.clock.now())) throw new ProblemError('registry_closed');
    const guest = await invitedGuestOf(tx.db, request.asInvited ? caller.invitation : undefined, registryId);
    return add(tx, {
      ...(await blankGift(tx, request.giverName, language)),
      id,
      state: 'expected',
      wishes: request.wishes ?? null,
      guest_id: guest?.id ?? null,
      visitor_id: caller.ensureVisitorId(),
      address_hash: keyedHash(tx, caller.address()),
    });
  });
}

/** Null while a guest could not open the list either. */
export async function listLinkOf(
  { db }: Context,
  gift: DirectGiftRow | undefined,
  hostPage?: HostPage,
): Promise<GuestPromise['list']> {
  const registry = await visibleRegistry(db, gift?.registry_id ?? null, null);
  return (
    registry && {
      name: registry.name,
      path: publicPath(registry),
      type: registry.type,
      theme: registry.theme,
      returnTo: (await returnToHost(db, hostPage, registry.id)) ?? undefined,
    }
  );
}

/** What stays of a gift that no longer stands. */
export const nobody = { giver_name: '', giver_email: null, guest_id: null, wishes: null, description: null };
