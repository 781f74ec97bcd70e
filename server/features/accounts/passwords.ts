import { hash, verify } from '@node-rs/argon2';
import { invalidField } from '#server/platform/problem';
import { isCommonPassword } from './common-passwords';

/** The library's defaults are argon2id with 19 MiB and two passes. */
export async function hashNewPassword(password: string, field = 'password'): Promise<string> {
  if (isCommonPassword(password)) throw invalidField(field, 'password_common');
  return hash(password);
}

/** Without a stored hash it does the same work, so that timing does not tell which addresses have accounts. */
export async function passwordMatches(storedHash: string | undefined, password: string): Promise<boolean> {
  if (storedHash) return verify(storedHash, password);
  await hash(password);
  return false;
}
