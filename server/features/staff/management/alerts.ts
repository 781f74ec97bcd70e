import type { Alert, RemedyRequest } from '#shared/contracts/staff-management';
import { defaultLanguage } from '#shared/languages';
import type { AlertKind, Remedy, StaffAction } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { dismissFlag, findOpenFlag, openFlags } from '#server/platform/alerts/flags';
import { mapLimited } from '#server/platform/batches';
import { timestamp } from '#server/platform/clock';
import { writeValueIfAbsent } from '#server/platform/db/key-values';
import type { Db, Tables } from '#server/platform/db/schema';
import { retryFailingJobs } from '#server/platform/jobs/queries';
import type { Context } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { keyedHash } from '#server/platform/secrets';
import { inTransaction } from '#server/platform/transaction';
import { resendConfirmation } from '../../accounts/email-confirmation';
import { findUserByEmail } from '../../accounts/queries';
import { findOrder } from '../../checkout/orders/queries';
import { settleRefund } from '../../checkout/orders/settle-refund';
import { syncOrder } from '../../checkout/orders/sync';
import { findCard } from '../../gift-money/queries';
import { registryBalance } from '../../gift-money/rules';
import { writeOff } from '../../gift-money/write-off';
import { nameContact, outstandingOf } from '../../receiving/closing/kept-contact';
import { confirmHeldGifts } from '../../receiving/deliveries/dispatch';
import { talliesOf } from '../../registries/items/tally-queries';
import { withRegistryLock } from '../../registries/lock-queries';
import { ownersOf } from '../../registries/queries';
import { isAppointedSince } from '../access/members';
import { remedyDetail } from '../audit/details';
import { type Actor, recordAction, requireOthersList } from '../audit/service';
import { summariesOf } from '../summaries';

type Subject = 'order' | 'registry' | 'card' | 'nothing';

/** What each alert's key names, and what can be done about it besides dismissing it. */
const meanings: Record<AlertKind, [Subject, ...Remedy[]]> = {
  'unknown-order-status': ['order', 'resync'],
  'foreign-currency': ['order'],
  'unmatched-line': ['order', 'attach', 'resync'],
  'refund-unrecorded': ['order', 'refunded', 'resync'],
  'negative-balance': ['registry', 'writeOff'],
  'sweep-waiting': ['registry', 'resendConfirmation'],
  'card-corrected': ['card'],
  'address-refused': ['registry'],
  'held-gifts-due': ['registry', 'heldGone', 'heldHere'],
  'nobody-to-reach': ['registry', 'contact'],
  'exchanged-unit-shipped': ['order'],
  'shipment-refused': ['order'],
  'job-stuck': ['nothing', 'retryJobs'],
  'poll-stalled': ['nothing', 'retryJobs'],
  'backup-failed': ['nothing', 'retryJobs'],
};

/** Dismissing these would leave money or goods waiting, with nothing to say so. */
const mustBeRemedied: AlertKind[] = ['refund-unrecorded', 'held-gifts-due', 'nobody-to-reach'];

interface OpenAlert {
  key: string;
  kind: AlertKind;
  raisedAt: string;
  orderId: number | null;
  registryId: string | null;
  remedies: Remedy[];
}

async function readAlert(
  db: Db,
  { key, kind: flagKind, raised_at: raisedAt }: Pick<Tables['flags'], 'key' | 'kind' | 'raised_at'>,
): Promise<OpenAlert> {
  const kind = flagKind as AlertKind;
  const [about, ...remedies] = meanings[kind];
  const subject = key.slice(kind.length + 1);
  const orderId = about === 'order' ? Number.parseInt(subject) : null;
  const row = orderId
    ? await findOrder(db, orderId)
    : about === 'card'
      ? await findCard(db, subject)
      : undefined;
  const registryId = about === 'registry' ? subject : (row?.registry_id ?? null);
  const usable = remedies.filter((remedy) => remedy !== 'attach' || !registryId);
  return {
    key,
    kind,
    raisedAt,
    orderId,
    registryId,
    remedies: mustBeRemedied.includes(kind) ? usable : [...usable, 'dismiss'],
  };
}

export async function listAlerts(ctx: Context, actor: Actor): Promise<{ items: Alert[]; total: number }> {
  const flags = await openFlags(ctx.db);
  const items = await mapLimited(flags.slice(0, 100), 1, async (flag): Promise<Alert> => {
    const { orderId, registryId: id, ...alert } = await readAlert(ctx.db, flag);
    const facts = {
      orderId,
      list: id ? (await summariesOf(ctx, actor, [id]))(id) : null,
      balanceCents: id ? registryBalance(await talliesOf(ctx.db, id, timestamp(ctx.clock))) : null,
      undeliveredUnits: id ? (await outstandingOf(ctx, id)).undeliveredUnits : null,
    };
    return { ...alert, message: flag.message, facts };
  });
  return { items, total: flags.length };
}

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
