import type { RemedyRequest } from '#shared/contracts/staff-management';
import { defaultLanguage } from '#shared/languages';
import type { StaffAction } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { dismissFlag, findOpenFlag } from '#server/platform/alerts/flags';
import { mapLimited } from '#server/platform/batches';
import { timestamp } from '#server/platform/clock';
import { writeValueIfAbsent } from '#server/platform/db/key-values';
import { retryFailingJobs } from '#server/platform/jobs/queries';
import { resume } from '#server/platform/pause';
import { invalidField, ProblemError } from '#server/platform/problem';
import { keyedHash } from '#server/platform/secrets';
import { inTransaction } from '#server/platform/transaction';
import { resendConfirmation } from '../../accounts/email-confirmation';
import { findUserByEmail } from '../../accounts/queries';
import { settleRefund } from '../../checkout/orders/settle-refund';
import { syncOrder } from '../../checkout/orders/sync';
import { writeOff } from '../../gift-money/write-off';
import { nameContact } from '../../receiving/closing/kept-contact';
import { confirmHeldGifts } from '../../receiving/deliveries/dispatch';
import { withRegistryLock } from '../../registries/lock-queries';
import { ownersOf } from '../../registries/queries';
import { isAppointedSince } from '../access/members';
import { remedyDetail } from '../audit/details';
import { type Actor, recordAction, requireOthersList } from '../audit/service';
import { type OpenAlert, readAlert } from './alerts';
import { mailOwnersOfRestore } from './restore-notice';

function required<K extends keyof RemedyRequest>(
  request: RemedyRequest,
  field: K,
): NonNullable<RemedyRequest[K]> {
  const value = request[field];
  if (value === undefined) throw invalidField(field, 'required');
  return value;
}

/** Naming a contact sends a list's money somewhere, so two managers must give the same address. */
async function nameContactAsStaff(
  ctx: AppContext,
  actor: Actor,
  registryId: string,
  raisedAt: string,
  request: RemedyRequest,
): Promise<void> {
  const [email, name] = [required(request, 'email'), required(request, 'name')];
  if ((await findUserByEmail(ctx.db, email))?.staff_role) throw new ProblemError('contact_is_staff');
  // Otherwise one manager could appoint a second account of their own for the purpose.
  if (actor && (await isAppointedSince(ctx.db, actor, raisedAt))) throw new ProblemError('manager_too_new');
  const proposer = await writeValueIfAbsent(
    ctx.db,
    `contact-proposed:${keyedHash(ctx, `${registryId} ${raisedAt} ${email}`)}`,
    actor ?? '',
  );
  if (proposer === actor) throw new ProblemError('second_manager_needed');
  await withRegistryLock(ctx, registryId, (tx) =>
    nameContact(tx, { email, name, language: defaultLanguage }),
  );
  await ctx.jobs.attempt('sweep', registryId);
}

async function applyRemedy(
  ctx: AppContext,
  actor: Actor,
  { key, raisedAt, orderId, registryId }: OpenAlert,
  request: RemedyRequest,
): Promise<unknown> {
  const [order, list] = [orderId ?? 0, registryId ?? ''];
  switch (request.remedy) {
    case 'resync':
      return syncOrder(ctx, order);
    case 'refunded':
      return settleRefund(ctx, order, required(request, 'amountCents'));
    case 'writeOff':
      return writeOff(ctx, list, required(request, 'reason'), request.amountCents);
    case 'resendConfirmation':
      return mapLimited(
        await ownersOf(ctx.db, list),
        1,
        async (owner) => owner.deleted_at ?? resendConfirmation(ctx, owner.id),
      );
    case 'retryJobs':
      return retryFailingJobs(ctx.db, timestamp(ctx.clock));
    case 'heldGone':
    case 'heldHere':
      return withRegistryLock(ctx, list, (tx) => confirmHeldGifts(tx, request.remedy === 'heldGone'));
    case 'contact':
      return nameContactAsStaff(ctx, actor, list, raisedAt, request);
    case 'resume':
      return inTransaction(ctx, resume);
    case 'mailOwners':
      return inTransaction(ctx, (tx) => mailOwnersOfRestore(tx, key));
    case 'dismiss':
      return dismissFlag(ctx.clock, ctx.db, key);
  }
}

/** Answers whether the alert is gone. */
export async function remedyAlert(ctx: AppContext, actor: Actor, request: RemedyRequest): Promise<boolean> {
  const { key, remedy } = request;
  const flag = await findOpenFlag(ctx.db, key);
  if (!flag) throw new ProblemError('alert_not_found');
  const alert = await readAlert(ctx.db, flag);
  if (!alert.remedies.includes(remedy)) throw invalidField('remedy', 'invalid');
  if (alert.registryId) await requireOthersList(ctx.db, actor, alert.registryId);
  const detail = remedyDetail(alert, request);
  const note = (action: StaffAction): Promise<void> =>
    inTransaction(ctx, (tx) => recordAction(tx, { actor, action, detail }, alert.registryId));
  // Noted first, so that no crash can leave a remedy out of the history.
  await note('alertSettled');
  try {
    await applyRemedy(ctx, actor, alert, request);
  } catch (error) {
    // The first of two managers has done their part.
    if (!(error instanceof ProblemError && error.code === 'second_manager_needed'))
      await note('remedyFailed');
    throw error;
  }
  return !(await findOpenFlag(ctx.db, key));
}
