import type { Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '#server/platform/db/schema';

export type User = Selectable<Tables['users']>;
export type AccountCode = Selectable<Tables['account_codes']>;
export type AddressProof = Tables['address_proofs'];

/** False when the address is taken. */
export async function insertUser(db: Db, user: User): Promise<boolean> {
  const inserted = await db
    .insertInto('users')
    .values(user)
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .execute();
  return inserted.length > 0;
}

export async function updateUser(db: Db, id: string, changes: Updateable<Tables['users']>): Promise<void> {
  await db.updateTable('users').set(changes).where('id', '=', id).execute();
}

export function getUser(db: Db, id: string): Promise<User> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function findUser(db: Db, id: string): Promise<User | undefined> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
}

export function findUserByEmail(db: Db, email: string): Promise<User | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

export async function insertToken(db: Db, token: Tables['api_tokens']): Promise<void> {
  await db.insertInto('api_tokens').values(token).execute();
}

export async function findTokenUserId(db: Db, tokenHash: string, now: string): Promise<string | null> {
  const token = await db
    .selectFrom('api_tokens')
    .select('user_id')
    .where('token_hash', '=', tokenHash)
    .where('expires_at', '>', now)
    .executeTakeFirst();
  return token?.user_id ?? null;
}

export async function deleteToken(db: Db, tokenHash: string): Promise<void> {
  await db.deleteFrom('api_tokens').where('token_hash', '=', tokenHash).execute();
}

export async function insertCode(db: Db, code: AccountCode): Promise<void> {
  await db.insertInto('account_codes').values(code).execute();
}

export function findCode(db: Db, codeHash: string, now: string): Promise<AccountCode | undefined> {
  return db
    .selectFrom('account_codes')
    .selectAll()
    .where('code_hash', '=', codeHash)
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

export async function deleteExpiredTokensAndCodes(db: Db, now: string): Promise<void> {
  await db.deleteFrom('api_tokens').where('expires_at', '<=', now).execute();
  await db.deleteFrom('account_codes').where('expires_at', '<=', now).execute();
}

export async function deleteCodesOf(db: Db, userId: string, purpose: AccountCode['purpose']): Promise<void> {
  await db.deleteFrom('account_codes').where('user_id', '=', userId).where('purpose', '=', purpose).execute();
}

export async function deleteTokensOf(db: Db, userId: string, exceptHash: string): Promise<void> {
  await db
    .deleteFrom('api_tokens')
    .where('user_id', '=', userId)
    .where('token_hash', '<>', exceptHash)
    .execute();
}

export async function saveProof(db: Db, proof: AddressProof): Promise<void> {
  await db
    .insertInto('address_proofs')
    .values(proof)
    .onConflict((conflict) => conflict.column('id_hash').doUpdateSet(proof))
    .execute();
}

export function findProof(db: Db, idHash: string, sentAfter: string): Promise<AddressProof | undefined> {
  return db
    .selectFrom('address_proofs')
    .selectAll()
    .where('id_hash', '=', idHash)
    .where('sent_at', '>', sentAfter)
    .executeTakeFirst();
}

export async function deleteProof(db: Db, idHash: string): Promise<void> {
  await db.deleteFrom('address_proofs').where('id_hash', '=', idHash).execute();
}

export async function deleteProofsOf(db: Db, email: string): Promise<void> {
  await db.deleteFrom('address_proofs').where('email', '=', email).execute();
}

export async function deleteProofsSentBy(db: Db, moment: string): Promise<void> {
  await db.deleteFrom('address_proofs').where('sent_at', '<=', moment).execute();
}

export async function saveFormerEmail(db: Db, userId: string, email: string): Promise<void> {
  await db
    .insertInto('former_emails')
    .values({ user_id: userId, email })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function formerEmailsOf(db: Db, userId: string): Promise<string[]> {
  const rows = await db.selectFrom('former_emails').select('email').where('user_id', '=', userId).execute();
  return rows.map(({ email }) => email);
}

export async function deleteFormerEmails(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('former_emails').where('user_id', '=', userId).execute();
}
