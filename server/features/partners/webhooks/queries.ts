import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';

export type Webhook = Tables['partner_events'] & Tables['feed_events'];
type Result = Pick<Webhook, 'due_at' | 'attempts' | 'attempted_at' | 'outcome' | 'status'>;

function webhooksOf(
  db: Db,
  partnerId: string,
): SelectQueryBuilder<Tables, 'partner_events' | 'feed_events', Webhook> {
  return db
    .selectFrom('partner_events')
    .innerJoin('feed_events', 'number', 'event_number')
    .selectAll()
    .where('partner_id', '=', partnerId);
}

export function findWebhook(db: Db, partnerId: string, eventId: string): Promise<Webhook | undefined> {
  return webhooksOf(db, partnerId).where('id', '=', eventId).executeTakeFirst();
}

/** Those still to be sent, the soonest first. */
export function waitingWebhooks(db: Db, partnerId: string, limit: number): Promise<Webhook[]> {
  const waiting = webhooksOf(db, partnerId).where('due_at', 'is not', null);
  return waiting.orderBy('due_at').orderBy('event_number').limit(limit).execute();
}

export function attemptedWebhooks(db: Db, partnerId: string, limit: number): Promise<Webhook[]> {
  const attempted = webhooksOf(db, partnerId).where('attempted_at', 'is not', null);
  return attempted.orderBy('attempted_at', 'desc').orderBy('event_number', 'desc').limit(limit).execute();
}

export async function countFailingWebhooks(db: Db, partnerId: string): Promise<number> {
  const { failing } = await db
    .selectFrom('partner_events')
    .select((eb) => eb.fn.countAll().as('failing'))
    .where('partner_id', '=', partnerId)
    .where('due_at', 'is not', null)
    .where('attempts', '>', 0)
    .executeTakeFirstOrThrow();
  return Number(failing);
}

export async function saveResult({ db }: Tx, webhook: Webhook, result: Result): Promise<void> {
  await db
    .updateTable('partner_events')
    .set(result)
    .where('partner_id', '=', webhook.partner_id)
    .where('event_number', '=', webhook.event_number)
    .execute();
}

/** With null, they are no longer sent. */
export async function moveWaitingWebhooks({ db }: Tx, partnerId: string, to: string | null): Promise<void> {
  await db
    .updateTable('partner_events')
    .set({ due_at: to })
    .where('partner_id', '=', partnerId)
    .where('due_at', 'is not', null)
    .execute();
}
