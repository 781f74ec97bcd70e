import { readValue, writeValue } from '#server/platform/db/key-values';
import type { Platform } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import { getRegistry } from '../registries/queries';
import { registriesAfter, replaceTerms } from './queries';
import { termsOf } from './terms';

/** Raise it whenever `termsOf` gives other terms, so that stored lists are indexed again. */
const rulesVersion = '4';
const versionName = 'search-rules-version';
const batchSize = 100;

/** Lists of every privacy are indexed, for staff. The public search filters by the list itself. */
export function indexRegistry(ctx: Platform, registryId: string): Promise<void> {
  return inTransaction(ctx, async (tx) =>
    replaceTerms(tx, registryId, termsOf(await getRegistry(tx.db, registryId))),
  );
}

export async function reindexIfOutdated({ db, jobs }: Platform): Promise<void> {
  if ((await readValue(db, versionName)) !== rulesVersion)
    await jobs.enqueue('reindex', { afterId: '' }, { subject: '' });
}

export function reindexBatch(ctx: Platform, afterId: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const registries = await registriesAfter(tx.db, afterId, batchSize);
    for (const registry of registries) await replaceTerms(tx, registry.id, termsOf(registry));
    const last = registries[batchSize - 1];
    if (last) await tx.jobs.enqueue('reindex', { afterId: last.id }, { subject: last.id });
    else await writeValue(tx.db, versionName, rulesVersion);
  });
}
