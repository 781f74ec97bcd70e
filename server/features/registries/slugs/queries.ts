import type { Db } from '#server/platform/db/schema';
import { digest } from '#server/platform/ids';
import type { RegistryTx } from '../lock-queries';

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
export async function claimSlug({ db }: RegistryTx, slug: string, registryId: string): Promise<boolean> {
  if (!(await slugHolder(db, slug))) {
    await db
      .insertInto('registry_slugs')
      .values({ slug, registry_id: registryId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return (await slugHolder(db, slug)) === registryId;
}

export async function slugsOf(db: Db, registryId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('registry_slugs')
    .select('slug')
    .where('registry_id', '=', registryId)
    .execute();
  return rows.map(({ slug }) => slug);
}

export async function eraseSlugs({ db }: RegistryTx, registryId: string): Promise<void> {
  for (const slug of await slugsOf(db, registryId)) {
    if (slug.startsWith('#')) continue;
    await db
      .updateTable('registry_slugs')
      .set({ slug: erasedForm(slug) })
      .where('slug', '=', slug)
      .execute();
  }
}
