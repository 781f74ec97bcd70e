import { createHmac } from 'node:crypto';
import { paths } from '#shared/paths';
import { timestamp } from '#server/platform/clock';
import { sameSecret, toBase32 } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { hasSuppression, insertSuppression } from './queries';

const hashLength = 26;

// Neither the link nor the list holds an address, so both can outlive the guest list that it came from.
function keyedHash({ secrets }: Context, text: string): string {
  return toBase32(createHmac('sha256', secrets.unsubscribe).update(text).digest()).slice(0, hashLength);
}

export function unsubscribePath(ctx: Context, email: string): string {
  const addressHash = keyedHash(ctx, email);
  return paths.unsubscribe(addressHash + keyedHash(ctx, addressHash));
}

export function isSuppressed(ctx: Context, email: string): Promise<boolean> {
  return hasSuppression(ctx.db, keyedHash(ctx, email));
}

export async function unsubscribe(ctx: Context, token: string): Promise<void> {
  const addressHash = token.slice(0, hashLength);
  if (!sameSecret(token.slice(hashLength), keyedHash(ctx, addressHash)))
    throw new ProblemError('code_invalid');
  await insertSuppression(ctx.db, { address_hash: addressHash, created_at: timestamp(ctx.clock) });
}
