import type { EventType } from '#shared/contracts/feed';
import type { WebhookAttempt } from '#shared/contracts/partners';
import type { Db } from '#server/platform/db/schema';
import { isPaused } from '#server/platform/pause';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { recordTest } from '../../partners/feed/record';
import { requireActivePartner, requirePartner } from '../../partners/service';
import { attemptWebhooks } from '../../partners/webhooks/delivery';
import { attemptedWebhooks, findWebhook, type Webhook } from '../../partners/webhooks/queries';

function toAttempt({ id, type, attempts, attempted_at, outcome, status, due_at }: Webhook): WebhookAttempt {
  const times = { attemptedAt: attempted_at, nextAttemptAt: due_at };
  return { eventId: id, type: type as EventType, attempts, outcome, status, ...times };
}

export async function listAttempts(db: Db, partnerId: string): Promise<WebhookAttempt[]> {
  await requirePartner(db, partnerId);
  return (await attemptedWebhooks(db, partnerId, 50)).map(toAttempt);
}

async function requireWebhook(db: Db, partnerId: string, eventId: string): Promise<Webhook> {
  const webhook = await findWebhook(db, partnerId, eventId);
  if (!webhook) throw new ProblemError('event_not_found');
  return webhook;
}

/** Without an event, it sends a test. */
export async function sendNow(ctx: Platform, partnerId: string, eventId?: string): Promise<WebhookAttempt> {
  const partner = await requireActivePartner(ctx.db, partnerId);
  if (!partner.webhook_url) throw new ProblemError('webhook_missing');
  if (await isPaused(ctx.db)) throw new ProblemError('webhooks_paused');
  const id = eventId ?? (await inTransaction(ctx, (tx) => recordTest(tx, partner)));
  await attemptWebhooks(ctx, partner.webhook_url, [await requireWebhook(ctx.db, partnerId, id)]);
  return toAttempt(await requireWebhook(ctx.db, partnerId, id));
}
