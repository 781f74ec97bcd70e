import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** Crockford's alphabet has no letters that look like digits. */
const alphabet = '0123456789abcdefghjkmnpqrstvwxyz';

export function toBase32(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => alphabet.charAt(byte % 32)).join('');
}

/** 110 random bits: a shareable registry's id is its key. */
export function newId(): string {
  return toBase32(randomBytes(22));
}

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(expected)));
}
