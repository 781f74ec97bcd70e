import { createHmac } from 'node:crypto';
import type { Context } from './platform';

/** For comparing guessable personal values, such as addresses, without keeping them. */
export function keyedHash({ secrets }: Context, value: string): string {
  return createHmac('sha256', secrets.cardCode).update(`compare:${value}`).digest('base64url').slice(0, 22);
}
