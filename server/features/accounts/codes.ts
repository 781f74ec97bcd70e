import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest, newId } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { type AccountCode, findCode, insertCode } from './queries';

export interface MailedCode {
  email: string;
  code: string;
}

type Purpose = AccountCode['purpose'];

export async function issueCode(
  { clock }: Platform,
  db: Db,
  { userId, email, purpose, lifeMs }: { userId: string; email: string; purpose: Purpose; lifeMs: number },
): Promise<MailedCode> {
  const code = newId();
  await insertCode(db, {
    code_hash: digest(code),
    user_id: userId,
    purpose,
    email,
    created_at: timestamp(clock),
    expires_at: timestamp(clock, lifeMs),
  });
  return { email, code };
}

export async function requireCode(
  { clock }: Platform,
  db: Db,
  purpose: Purpose,
  { email, code }: MailedCode,
): Promise<AccountCode> {
  const stored = await findCode(db, digest(code), timestamp(clock));
  if (stored?.purpose !== purpose || stored.email !== email) throw new ProblemError('code_invalid');
  return stored;
}
