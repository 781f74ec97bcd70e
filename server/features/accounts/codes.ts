import { timestamp } from '#server/platform/clock';
import { digest, newId } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { type AccountCode, findCode, insertCode } from './queries';

export interface MailedCode {
  email: string;
  code: string;
}

type Purpose = AccountCode['purpose'];

export async function issueCode(
  ctx: Context,
  { userId, email, purpose, lifeMs }: { userId: string; email: string; purpose: Purpose; lifeMs: number },
): Promise<MailedCode> {
  const code = newId();
  await insertCode(ctx.db, {
    code_hash: digest(code),
    user_id: userId,
    purpose,
    email,
    created_at: timestamp(ctx.clock),
    expires_at: timestamp(ctx.clock, lifeMs),
  });
  return { email, code };
}

export async function requireCode(
  ctx: Context,
  purpose: Purpose,
  { email, code }: MailedCode,
): Promise<AccountCode> {
  const stored = await findCode(ctx.db, digest(code), timestamp(ctx.clock));
  if (stored?.purpose !== purpose || stored.email !== email) throw new ProblemError('code_invalid');
  return stored;
}
