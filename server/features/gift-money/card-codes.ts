import { createHmac } from 'node:crypto';
import { toBase32 } from '#server/platform/ids';

// Codes are derived, not drawn, so that a restored backup arrives at the same code and finds the certificate
// instead of issuing another. The store cuts a code at 20 characters.

/** It has no 0, 1, 2, 5 or 8, and none of the letters that pass for a digit or for each other. */
const unmistakable = '3479ACEFHKMNPRTX';

const hashOf = (key: string, subject: string): Buffer =>
  createHmac('sha256', key).update(subject).digest().subarray(0, 16);
const inFours = (code: string): string => code.replace(/(.{4})(?!$)/g, '$1-');

/** The code of a list's nth card: 64 bits in 19 characters. */
export function listCardCode(key: string, registryId: string, number: number): string {
  const hash = hashOf(key, `list:${registryId}:${number}`);
  return inFours(Array.from(hash, (byte) => unmistakable.charAt(byte % unmistakable.length)).join(''));
}

/** The code that format 1 gave a gift's nth card. It is only ever looked up. */
export function itemCardCode(key: string, itemId: string, number: number): string {
  return inFours(toBase32(hashOf(key, `${itemId}:${number}`)).toUpperCase());
}
