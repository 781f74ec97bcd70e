import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';

export type CodeRow = Tables['authorization_codes'];

export function findCode(db: Db, codeHash: string): Promise<CodeRow | undefined> {
  return db
    .selectFrom('authorization_codes')
    .selectAll()
    .where('code_hash', '=', codeHash)
    .executeTakeFirst();
}

export async function insertCode({ db }: Tx, row: CodeRow): Promise<void> {
  await db.insertInto('authorization_codes').values(row).execute();
}

/** A connection keeps its key's id, so the code that gave the former secret must not revoke this one. */
export async function markExchanged({ db }: Tx, codeHash: string, keyId: string): Promise<void> {
  await db.deleteFrom('authorization_codes').where('key_id', '=', keyId).execute();
  await db
    .updateTable('authorization_codes')
    .set({ key_id: keyId })
    .where('code_hash', '=', codeHash)
    .execute();
}

export async function deleteCode({ db }: Tx, codeHash: string): Promise<void> {
  await db.deleteFrom('authorization_codes').where('code_hash', '=', codeHash).execute();
}

export async function deleteCodesExpiredBy(db: Db, instant: string): Promise<void> {
  await db.deleteFrom('authorization_codes').where('expires_at', '<=', instant).execute();
}
