import { Webhook as Signer } from 'standardwebhooks';
import { hour, later, second, timestamp } from '#server/platform/clock';
import { waitWhilePaused } from '#server/platform/mail/outgoing';
import type { Context, Platform } from '#server/platform/platform';
import { PublicWeb } from '#server/platform/public-web';
import { inTransaction } from '#server/platform/transaction';
import { toEvent } from '../feed/service';
import { findPartner, secretsWhere } from '../queries';
import { saveResult, waitingWebhooks, type Webhook } from './queries';

const patienceMs = 10 * second;
const atOnce = 8;

/** From 5 seconds up to 6 hours apart, which comes to a little over three days. */
const maxAttempts = 19;
const waitAfter = (attempts: number): number => Math.min(5 * second * 4 ** (attempts - 1), 6 * hour);

/** One job for each partner, so a receiver that hangs takes one place in the pool and no more. */
export function queueWebhooks({ jobs }: Context, partnerId: string, runAt?: string): Promise<void> {
  return jobs.enqueue('send-webhooks', { partnerId }, { subject: partnerId, runAt });
}

/** Makes one attempt at each. One that was not waiting, such as a test, is not tried again. */
export async function attemptWebhooks(ctx: Platform, url: string, webhooks: Webhook[]): Promise<void> {
  const { config, clock, db } = ctx;
  const web = new PublicWeb(config.store.live ? [] : ['127.0.0.0/8', '::1']);
  const [at, now] = [clock.now(), timestamp(clock)];
  const secrets = await secretsWhere(db, { partner_id: webhooks[0]?.partner_id ?? '' }, now);
  const signers = secrets.map(({ webhook_secret }) => new Signer(webhook_secret));
  const results = await Promise.all(
    webhooks.map(async (webhook) => {
      const body = JSON.stringify(toEvent(webhook));
      const headers = {
        'content-type': 'application/json',
        'webhook-id': webhook.id,
        'webhook-timestamp': String(Math.floor(at.getTime() / second)),
        'webhook-signature': signers.map((signer) => signer.sign(webhook.id, at, body)).join(' '),
      };
      return { webhook, answer: await web.post(url, body, headers, AbortSignal.timeout(patienceMs)) };
    }),
  );
  await inTransaction(ctx, async (tx) => {
    for (const { webhook, answer } of results) {
      const status = typeof answer === 'number' ? answer : null;
      const outcome = typeof answer !== 'number' ? answer : answer < 300 ? 'delivered' : 'refused';
      const attempts = webhook.attempts + 1;
      const goesOn = outcome !== 'delivered' && webhook.due_at !== null && attempts < maxAttempts;
      const dueAt = goesOn ? later(now, waitAfter(attempts)) : null;
      await saveResult(tx, webhook, { attempts, attempted_at: now, outcome, status, due_at: dueAt });
    }
  });
}

export async function sendWebhooks(ctx: Platform, partnerId: string): Promise<void> {
  const { db, clock } = ctx;
  await waitWhilePaused(ctx);
  const partner = await findPartner(db, partnerId);
  if (!partner?.webhook_url || partner.switched_off_at) return;
  const now = timestamp(clock);
  const due = (await waitingWebhooks(db, partnerId, atOnce)).filter(({ due_at }) => due_at && due_at <= now);
  if (due.length > 0) await attemptWebhooks(ctx, partner.webhook_url, due);
  const [next] = await waitingWebhooks(db, partnerId, 1);
  if (next?.due_at) await queueWebhooks(ctx, partnerId, next.due_at);
}
