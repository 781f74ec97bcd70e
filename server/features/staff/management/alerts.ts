import type { Alert } from '#shared/contracts/staff-management';
import type { AlertKind, Remedy } from '#shared/vocabulary';
import { openFlags } from '#server/platform/alerts/flags';
import { mapLimited } from '#server/platform/batches';
import { timestamp } from '#server/platform/clock';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Context } from '#server/platform/platform';
import { findOrder } from '../../checkout/orders/queries';
import { findCard } from '../../gift-money/queries';
import { registryBalance } from '../../gift-money/rules';
import { outstandingOf } from '../../receiving/closing/kept-contact';
import { talliesOf } from '../../registries/items/tally-queries';
import type { Actor } from '../audit/service';
import { summariesOf } from '../summaries';

type Subject = 'order' | 'registry' | 'card' | 'nothing';

/** What each alert's key names, and what can be done about it besides dismissing it. */
const meanings: Record<AlertKind, [Subject, ...Remedy[]]> = {
  paused: ['nothing', 'resume'],
  'data-restored': ['nothing', 'mailOwners'],
  'unknown-order-status': ['order', 'resync'],
  'foreign-currency': ['order'],
  'unmatched-line': ['order', 'attach', 'resync'],
  'refund-unrecorded': ['order', 'refunded', 'resync'],
  'negative-balance': ['registry', 'writeOff'],
  'sweep-waiting': ['registry', 'resendConfirmation'],
  'card-corrected': ['card'],
  'forgotten-order': ['order', 'attach', 'resync'],
  'order-unread': ['order', 'resync'],
  'gift-given-twice': ['order'],
  'shop-address-missing': ['nothing'],
  'address-refused': ['registry'],
  'gift-sent-to-guest': ['order'],
  'held-gifts-due': ['registry', 'heldGone', 'heldHere'],
  'nobody-to-reach': ['registry', 'contact'],
  'exchanged-unit-shipped': ['order'],
  'restock-unsure': ['order'],
  'shipment-refused': ['order'],
  'job-stuck': ['nothing', 'retryJobs'],
  'poll-stalled': ['nothing', 'retryJobs'],
  'backup-failed': ['nothing', 'retryJobs'],
};

/** Dismissing these would leave money or goods waiting, with nothing to say so. */
const mustBeRemedied: AlertKind[] = ['paused', 'refund-unrecorded', 'held-gifts-due', 'nobody-to-reach'];

export interface OpenAlert {
  key: string;
  kind: AlertKind;
  raisedAt: string;
  orderId: number | null;
  registryId: string | null;
  remedies: Remedy[];
}

export async function readAlert(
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
