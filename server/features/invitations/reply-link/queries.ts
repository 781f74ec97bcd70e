import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';
import type { RegistryTx } from '../../registries/lock-queries';

export type LinkRow = Tables['reply_links'];
export type ReplyRow = Tables['link_replies'];

export function findLink(db: Db, by: 'registry_id' | 'token', value: string): Promise<LinkRow | undefined> {
  return db.selectFrom('reply_links').selectAll().where(by, '=', value).executeTakeFirst();
}

export async function upsertLink({ db }: RegistryTx, link: LinkRow): Promise<void> {
  await db
    .insertInto('reply_links')
    .values(link)
    .onConflict((conflict) => conflict.column('registry_id').doUpdateSet(link))
    .execute();
}

export async function deleteLink({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('reply_links').where('registry_id', '=', registry.id).execute();
}

/** Needs no lock on the list, whose cached pages a reply does not change. */
export async function insertReply({ db }: Tx, reply: ReplyRow): Promise<void> {
  await db.insertInto('link_replies').values(reply).execute();
  await db
    .updateTable('reply_links')
    .set({ received: reply.position })
    .where('registry_id', '=', reply.registry_id)
    .execute();
}

export function findReply(db: Db, id: string): Promise<ReplyRow | undefined> {
  return db.selectFrom('link_replies').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The oldest first. */
export function repliesOf(
  db: Db,
  registryId: string,
  state: 'new' | 'waiting',
  limit?: number,
): Promise<ReplyRow[]> {
  const replies = db
    .selectFrom('link_replies')
    .selectAll()
    .where('registry_id', '=', registryId)
    .where('state', '=', state)
    .orderBy('position');
  return (limit ? replies.limit(limit) : replies).execute();
}

export async function countWaiting(db: Db, registryId: string): Promise<number> {
  const { replies } = await db
    .selectFrom('link_replies')
    .select((eb) => eb.fn.countAll().as('replies'))
    .where('registry_id', '=', registryId)
    .where('state', '=', 'waiting')
    .executeTakeFirstOrThrow();
  return Number(replies);
}

export async function updateReply(
  { db }: RegistryTx,
  id: string,
  changes: Partial<Pick<ReplyRow, 'state' | 'guest_id' | 'content'>>,
): Promise<void> {
  await db.updateTable('link_replies').set(changes).where('id', '=', id).execute();
}

export async function dropRepliesUpTo({ db, registry }: RegistryTx, position: number): Promise<void> {
  await db
    .updateTable('link_replies')
    .set({ state: 'dropped', content: null })
    .where('registry_id', '=', registry.id)
    .where('state', '=', 'waiting')
    .where('position', '<=', position)
    .execute();
}

export async function deleteReplies({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('link_replies').where('registry_id', '=', registry.id).execute();
}
