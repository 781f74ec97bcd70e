import type { Db } from '#server/platform/db/schema';
import { digest } from '#server/platform/ids';

/** A slug often spells its owners' names, so an erased registry keeps only this, which still reserves it. */
const erasedForm = (slug: string): string => `#${digest(slug)}`;

export async function slugHolder(db: Db, slug: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('registry_slugs')
    .select('registry_id')
    .where('slug', 'in', [slug, erasedForm(slug)])
    .executeTakeFirst();
  return row?.registry_id;
}

/** A slug stays with its first registry for good. False when that is another one. */
export async function claimSlug(trx: Db, slug: string, registryId: string): Promise<boolean> {
  if (!(await slugHolder(trx, slug))) {
    await trx
      .insertInto('registry_slugs')
      .values({ slug, registry_id: registryId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return (await slugHolder(trx, slug)) === registryId;
}

export async function slugsOf(db: Db, registryId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('registry_slugs')
    .select('slug')
    .where('registry_id', '=', registryId)
    .execute();
  return rows.map(({ slug }) => slug);
}

export async function eraseSlugs(trx: Db, registryId: string): Promise<void> {
  for (const slug of await slugsOf(trx, registryId)) {
    if (slug.startsWith('#')) continue;
    await trx
      .updateTable('registry_slugs')
      .set({ slug: erasedForm(slug) })
      .where('slug', '=', slug)
      .execute();
  }
}
