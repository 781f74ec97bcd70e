import { createHmac } from 'node:crypto';
import { sentPaths } from '#shared/paths';
import { timestamp } from '#server/platform/clock';
import { sameSecret, toBase32 } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { insertSuppression, suppressedHashes } from './queries';

const hashLength = 26;

// Neither the link nor the list holds an address, so both can outlive the guest list that it came from.
export function tokenHash({ secrets }: Context, text: string): string {
  return toBase32(createHmac('sha256', secrets.unsubscribe).update(text).digest()).slice(0, hashLength);
}

/** An address is an e-mail address, or a mobile number in its international form. */
export function unsubscribePath(ctx: Context, address: string): string {
  const addressHash = tokenHash(ctx, address);
  return sentPaths.unsubscribe(addressHash + tokenHash(ctx, addressHash));
}

export async function suppressedAmong(ctx: Context, addresses: string[]): Promise<Set<string>> {
  const hashes = addresses.map((address) => tokenHash(ctx, address));
  const found = await suppressedHashes(ctx.db, hashes);
  return new Set(addresses.filter((_, index) => found.has(hashes[index] ?? '')));
}

export async function isSuppressed(ctx: Context, address: string): Promise<boolean> {
  return (await suppressedAmong(ctx, [address])).size > 0;
}

export async function unsubscribe(ctx: Context, token: string): Promise<void> {
  const addressHash = token.slice(0, hashLength);
  if (!sameSecret(token.slice(hashLength), tokenHash(ctx, addressHash)))
    throw new ProblemError('code_invalid');
  await insertSuppression(ctx.db, { address_hash: addressHash, created_at: timestamp(ctx.clock) });
}
