import { sentPaths } from '#shared/paths';
import { sameSecret } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { keyedHash } from '#server/platform/secrets';

// A card's token is a signature and the order's number, so nothing is stored and a restore keeps every link.

const signatureLength = 22;

/** Masks or unmasks. The number is what a caller quotes to the store, so whoever is sent the card must not read it. */
function masked(ctx: Context, signature: string, number: number): number {
  const mask = Buffer.from(keyedHash(ctx, `greeting-card-mask:${signature}`), 'base64url').readUInt32BE();
  return (number ^ mask) >>> 0;
}

function tokenOf(ctx: Context, orderId: number): string {
  const signature = keyedHash(ctx, `greeting-card:${orderId}`);
  return signature + masked(ctx, signature, orderId).toString(36);
}

export function greetingCardPath(ctx: Context, orderId: number): string {
  return sentPaths.greetingCard(tokenOf(ctx, orderId));
}

/** Null for a token that was not made here. */
export function orderIdOf(ctx: Context, token: string): number | null {
  const orderId = masked(ctx, token.slice(0, signatureLength), parseInt(token.slice(signatureLength), 36));
  return sameSecret(token, tokenOf(ctx, orderId)) ? orderId : null;
}
