import type { Account } from '#shared/contracts/accounts';
import { day, timestamp } from '#server/platform/clock';
import { digest, newSecret } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { proofLifeMs } from './address-proofs';
import { passwordMatches } from './passwords';
import {
  deleteExpiredTokensAndCodes,
  deleteProofsSentBy,
  deleteToken,
  findTokenUserId,
  findUserByEmail,
  insertToken,
  type User,
} from './queries';

interface Credentials {
  email: string;
  password: string;
}

export function fullName(user: User): string {
  return `${user.first_name} ${user.last_name}`;
}

export function toAccount(user: User): Account {
  return {
    id: user.id,
    firstName: user.first_name,
    lastName: user.last_name,
    email: user.email,
    phone: user.phone,
    language: user.language,
    giftMails: user.gift_mails,
    marketing: user.marketing_since !== null,
    emailConfirmed: user.email_confirmed_at !== null,
    pendingEmail: user.pending_email,
    staffRole: user.staff_role,
  };
}

export async function authenticate({ db }: Platform, { email, password }: Credentials): Promise<User> {
  const user = await findUserByEmail(db, email);
  const matches = await passwordMatches(user?.password_hash, password);
  if (!user || user.deleted_at || !matches) throw new ProblemError('credentials_wrong');
  return user;
}

export async function createToken(
  { db, clock }: Platform,
  userId: string,
  lifeMs = 30 * day,
): Promise<{ token: string; expiresAt: string }> {
  const token = newSecret();
  const expiresAt = timestamp(clock, lifeMs);
  await insertToken(db, { token_hash: digest(token), user_id: userId, expires_at: expiresAt });
  return { token, expiresAt };
}

export function userOfToken({ db, clock }: Platform, token: string): Promise<string | null> {
  return findTokenUserId(db, digest(token), timestamp(clock));
}

export function revokeToken({ db }: Platform, token: string): Promise<void> {
  return deleteToken(db, digest(token));
}

export async function purgeTokensAndCodes({ db, clock }: Platform): Promise<void> {
  await deleteExpiredTokensAndCodes(db, timestamp(clock));
  await deleteProofsSentBy(db, timestamp(clock, -proofLifeMs));
}
