import type { FirstManager } from '#shared/contracts/go-live';
import type { Language } from '#shared/languages';
import { paths } from '#shared/paths';
import { hour, timestamp } from '#server/platform/clock';
import { deleteValue, readValue, writeValue } from '#server/platform/db/key-values';
import { digest, newSecret, sameSecret } from '#server/platform/ids';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { updateUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { createAccount, detailsOf } from '../../accounts/sign-up';
import { roleDetail } from '../audit/details';
import { recordAction } from '../audit/service';
import { isBlank, keepClosedForManager } from './opening';
import { hasAnyManager } from './queries';

/** Its value is the token's hash and the end of its hour. */
const name = 'setup-link';

/** Ends any earlier link. Only a database with no list and no manager gets a new one. */
export function renewSetupLink(ctx: Platform): Promise<string | undefined> {
  return inTransaction(ctx, async ({ db, clock, siteUrl }) => {
    await deleteValue(db, name);
    if (!(await isBlank(db))) return undefined;
    const token = newSecret();
    await writeValue(db, name, `${digest(token)} ${timestamp(clock, hour)}`);
    return `${siteUrl}${paths.staff}/setup/${token}`;
  });
}

async function requireLiveLink({ db, clock }: Context, token: string): Promise<void> {
  const [hash = '', endsAt = ''] = (await readValue(db, name))?.split(' ') ?? [];
  if (!sameSecret(digest(token), hash) || endsAt <= timestamp(clock) || (await hasAnyManager(db)))
    throw new ProblemError('setup_link_gone');
}

/** The link stands in for a mailed code, since the mail server may be what the manager has to mend. Answers with their id. */
export async function createFirstManager(
  ctx: Platform,
  { token, ...registration }: FirstManager,
  language: Language,
): Promise<string> {
  await requireLiveLink(ctx, token);
  const details = await detailsOf(registration, language);
  return inTransaction(ctx, async (tx) => {
    await requireLiveLink(tx, token);
    await deleteValue(tx.db, name);
    await keepClosedForManager(tx);
    const user = await createAccount(tx, details);
    await updateUser(tx.db, user.id, { staff_role: 'manager' });
    await recordAction(tx, {
      actor: null,
      action: 'roleGiven',
      detail: roleDetail(fullName(user), 'manager'),
    });
    return user.id;
  });
}
