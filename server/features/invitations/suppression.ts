import { createHmac } from 'node:crypto';
import { paths } from '#shared/paths';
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

export function unsubscribePath(ctx: Context, email: string): string {
  const addressHash = tokenHash(ctx, email);
  return paths.unsubscribe(addressHash + tokenHash(ctx, addressHash));
}

export async function suppressedAmong(ctx: Context, emails: string[]): Promise<Set<string>> {
  const hashes = emails.map((email) => tokenHash(ctx, email));
  const found = await suppressedHashes(ctx.db, hashes);
  return new Set(emails.filter((_, index) => found.has(hashes[index] ?? '')));
}

export async function isSuppressed(ctx: Context, email: string): Promise<boolean> {
  return (await suppressedAmong(ctx, [email])).size > 0;
}

export async function unsubscribe(ctx: Context, token: string): Promise<void> {
  const addressHash = token.slice(0, hashLength);
  if (!sameSecret(token.slice(hashLength), tokenHash(ctx, addressHash)))
    throw new ProblemError('code_invalid');
  await insertSuppression(ctx.db, { address_hash: addressHash, created_at: timestamp(ctx.clock) });
}
