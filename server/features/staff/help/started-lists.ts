import { addDays, dateInAthens } from '#shared/calendar';
import type { Claim, NewStartedList, StartedList } from '#shared/contracts/staff-help';
import { daysOpenAfterEvent, daysToClaimList } from '#shared/limits';
import { day, timestamp } from '#server/platform/clock';
import { digest, newId } from '#server/platform/ids';
import { queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { markConfirmed } from '../../accounts/email-confirmation';
import { getUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { createRegistry, requireOffered } from '../../registries/service';
import { maskedEmail } from '../audit/details';
import { recordAction } from '../audit/service';
import { setConsent } from './consent';
import { claimMail } from './mails';
import { deleteStartedList, insertStartedList, startedLists, type StartedRow } from './queries';

type Fields = Omit<NewStartedList, 'email' | 'language'>;

const fieldsOf = (row: StartedRow): Fields => JSON.parse(row.fields) as Fields;

export function toStartedList(row: StartedRow): StartedList {
  const { name, type, eventDate, ownerName, ownerSurname, partnerName, partnerSurname } = fieldsOf(row);
  const partner = [partnerName, partnerSurname].filter(Boolean).join(' ');
  return {
    id: row.id,
    email: row.email,
    name,
    type,
    ownerNames: `${ownerName} ${ownerSurname}${partner && ` & ${partner}`}`,
    eventDate,
    clerkName: row.clerk_name,
    expiresAt: row.expires_at,
  };
}

export function startList(
  platform: Platform,
  actor: string,
  { email, language, ...fields }: NewStartedList,
): Promise<StartedList> {
  requireOffered(platform, fields.type);
  return inTransaction(platform, async (tx) => {
    if (fields.eventDate && addDays(fields.eventDate, daysOpenAfterEvent) < dateInAthens(tx.clock.now()))
      throw invalidField('eventDate', 'in_the_past');
    const code = newId();
    const row = {
      id: newId(),
      code_hash: digest(code),
      email,
      language,
      fields: JSON.stringify(fields),
      clerk_name: fullName(await getUser(tx.db, actor)),
      expires_at: timestamp(tx.clock, daysToClaimList * day),
    };
    await deleteStartedList(tx, email);
    await insertStartedList(tx, row);
    await queueMail(tx, { email, language }, claimMail, { code });
    await recordAction(tx, { actor, action: 'listStarted', detail: maskedEmail(email) });
    return toStartedList(row);
  });
}

export function withdrawStartedList(platform: Platform, actor: string, id: string): Promise<void> {
  return inTransaction(platform, async (tx) => {
    const [row] = await startedLists(tx, ['id', id]);
    if (!row) throw new ProblemError('started_list_gone');
    await deleteStartedList(tx, row.email);
    await recordAction(tx, { actor, action: 'startWithdrawn', detail: maskedEmail(row.email) });
  });
}

export async function requireStartedList(ctx: Context, code: string): Promise<StartedRow> {
  const [row] = await startedLists(ctx, ['code_hash', digest(code)]);
  if (!row) throw new ProblemError('code_invalid');
  return row;
}

/** It holds the couple's address, so a forwarded link is not enough: the account must have the address that was mailed. */
export async function claimList(
  platform: Platform,
  userId: string,
  { code, staffMayAdd = false, ...choices }: Claim,
): Promise<string> {
  const row = await requireStartedList(platform, code);
  const user = await getUser(platform.db, userId);
  if (user.email !== row.email) throw new ProblemError('invited_address_differs');
  const started = fieldsOf(row);
  // The shop may have stopped offering this kind of event meanwhile. The owner can change the one that stands in.
  const offered = platform.config.shop.registryTypes;
  const type =
    [started.type, 'other' as const, ...offered].find((each) => offered.includes(each)) ?? started.type;
  const fields = { ...started, ...choices, type, delivery: 'hold' } as const;
  const registry = await createRegistry(platform, userId, fields, async (tx) => {
    // Another tab may have claimed it meanwhile.
    await deleteStartedList(tx, (await requireStartedList(tx, code)).email);
    await markConfirmed(tx, user);
    await setConsent(tx, staffMayAdd);
  });
  return registry.id;
}
