import type { Question } from '#shared/contracts/answers';
import type { Db } from '#server/platform/db/schema';
import type { RegistryTx } from '../../registries/lock-queries';

export async function readQuestions(db: Db, registryId: string): Promise<Question[]> {
  const row = await db
    .selectFrom('guest_questions')
    .select('questions')
    .where('registry_id', '=', registryId)
    .executeTakeFirst();
  return row ? (JSON.parse(row.questions) as Question[]) : [];
}

export async function upsertQuestions({ db, registry }: RegistryTx, saved: Question[]): Promise<void> {
  const questions = JSON.stringify(saved);
  await db
    .insertInto('guest_questions')
    .values({ registry_id: registry.id, questions })
    .onConflict((conflict) => conflict.column('registry_id').doUpdateSet({ questions }))
    .execute();
}

export async function deleteQuestions({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('guest_questions').where('registry_id', '=', registry.id).execute();
}
