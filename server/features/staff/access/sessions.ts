import { Secret, TOTP } from 'otpauth';
import type { StaffSession } from '#shared/contracts/staff-access';
import type { StaffRole } from '#shared/vocabulary';
import { hour, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest, newId } from '#server/platform/ids';
import { queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { getUser, type User } from '../../accounts/queries';
import { recordAction } from '../audit/service';
import { secondFactorMail } from './mails';
import {
  findSecondFactor,
  saveSecondFactor,
  saveStaffSession,
  type SecondFactor,
  staffSessionEnd,
} from './queries';

export const staffSessionMs = 4 * hour;
const recoveryCodeCount = 8;

export async function staffSessionOf(
  ctx: Context,
  userId: string,
  credential: string,
): Promise<StaffSession> {
  const { staff_role: role } = await getUser(ctx.db, userId);
  if (!role || !ctx.config.staffSecondFactor) return { role, next: null, expiresAt: null };
  const expiresAt = await staffSessionEnd(ctx, userId, digest(credential));
  if (expiresAt) return { role, next: null, expiresAt };
  return { role, next: (await findSecondFactor(ctx.db, userId))?.last_step ? 'code' : 'enrol', expiresAt };
}

/** The role is read on every request, so taking it away takes effect at once. */
export async function requireStaff(
  ctx: Context,
  userId: string | null,
  least: StaffRole,
  credential: string,
): Promise<void> {
  const session = userId ? await staffSessionOf(ctx, userId, credential) : null;
  if (!session?.role) throw new ProblemError('staff_only');
  if (session.next) throw new ProblemError('second_factor_required');
  if (least === 'manager' && session.role !== least) throw new ProblemError('manager_only');
}

async function requireRole(db: Db, userId: string): Promise<User> {
  const user = await getUser(db, userId);
  if (!user.staff_role) throw new ProblemError('staff_only');
  return user;
}

/** Asking again before the first code gives the same secret, so a reload does not spoil a scanned one. */
export async function enrol(ctx: Platform, userId: string): Promise<{ secret: string; qrCode: string }> {
  const { email } = await requireRole(ctx.db, userId);
  const secret = await inTransaction(ctx, async (tx) => {
    const factor = (await findSecondFactor(tx.db, userId)) ?? {
      user_id: userId,
      secret: new Secret().base32,
      last_step: null,
      recovery_hashes: '[]',
    };
    if (factor.last_step) throw new ProblemError('second_factor_set');
    await saveSecondFactor(tx, factor);
    return factor.secret;
  });
  const { toDataURL } = await import('qrcode');
  return {
    secret,
    qrCode: await toDataURL(new TOTP({ issuer: ctx.config.siteName, label: email, secret }).toString()),
  };
}

const bare = (code: string): string => code.replace(/[\s-]/g, '').toLowerCase();

function afterUsing(factor: SecondFactor, code: string, now: number): SecondFactor {
  const hashes = JSON.parse(factor.recovery_hashes) as string[];
  if (hashes.includes(digest(code)))
    return { ...factor, recovery_hashes: JSON.stringify(hashes.filter((hash) => hash !== digest(code))) };
  const totp = new TOTP({ secret: factor.secret });
  const drift = /^\d{6}$/.test(code) ? totp.validate({ token: code, timestamp: now, window: 1 }) : null;
  const step = drift === null ? 0 : totp.counter({ timestamp: now }) + drift;
  if (step <= (factor.last_step ?? 0)) throw new ProblemError('one_time_code_wrong');
  return { ...factor, last_step: step };
}

/** Spends the code. The first one confirms the app and brings the recovery codes. */
export function passSecondFactor(
  ctx: Platform,
  userId: string,
  typed: string,
): Promise<{ recoveryCodes: string[]; recoveryCodesLeft: number }> {
  return inTransaction(ctx, async (tx) => {
    const user = await requireRole(tx.db, userId);
    const before = await findSecondFactor(tx.db, userId);
    if (!before) throw new ProblemError('one_time_code_wrong');
    const factor = afterUsing(before, bare(typed), tx.clock.now().getTime());
    const recoveryCodes = Array.from({ length: before.last_step ? 0 : recoveryCodeCount }, () =>
      newId()
        .slice(0, 16)
        .replace(/(.{4})(?!$)/g, '$1-'),
    );
    if (!before.last_step) {
      factor.recovery_hashes = JSON.stringify(recoveryCodes.map((code) => digest(bare(code))));
      await recordAction(tx, { actor: userId, action: 'secondFactorSet' });
      await queueMail(tx, user, secondFactorMail, null);
    }
    await saveSecondFactor(tx, factor);
    return { recoveryCodes, recoveryCodesLeft: (JSON.parse(factor.recovery_hashes) as string[]).length };
  });
}

/** Answers with when it ends. */
export function openStaffSession(ctx: Platform, userId: string, credential: string): Promise<string> {
  return inTransaction(ctx, async (tx) => {
    const expiresAt = timestamp(tx.clock, staffSessionMs);
    await saveStaffSession(tx, {
      credential_hash: digest(credential),
      user_id: userId,
      expires_at: expiresAt,
    });
    await recordAction(tx, { actor: userId, action: 'signedIn' });
    return expiresAt;
  });
}
