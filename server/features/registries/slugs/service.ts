import { randomInt } from 'node:crypto';
import { limits, maxSlugsPerRegistry } from '#shared/limits';
import type { Db } from '#server/platform/db/schema';
import { invalidField, ProblemError } from '#server/platform/problem';
import type { RegistryTx } from '../lock-queries';
import type { RegistryRow } from '../queries';
import { claimSlug, slugHolder, slugsOf } from './queries';
import { slugOf } from './slug';

const countedSuffixes = 9;

export async function claimFreeSlug(tx: RegistryTx, registry: RegistryRow): Promise<string> {
  const base = slugOf(registry.name) ?? `${registry.type}-${randomInt(1000, 10_000)}`;
  for (let attempt = 1; ; attempt++) {
    // Thousands of lists are called "Our wedding"; counting through them all would be slow.
    const suffix = attempt <= countedSuffixes ? attempt : randomInt(10, 10 ** Math.min(9, attempt - 6));
    const slug = attempt === 1 ? base : `${base}-${suffix}`;
    if (await claimSlug(tx, slug, registry.id)) return slug;
  }
}

function readTypedSlug(typed: string): string {
  const slug = slugOf(typed) ?? '';
  if (slug.length < limits.slug.min) throw invalidField('slug', 'too_short', limits.slug.min);
  return slug;
}

export async function slugAvailability(
  db: Db,
  registryId: string,
  typed: string,
): Promise<{ slug: string; available: boolean }> {
  const slug = readTypedSlug(typed);
  return { slug, available: ((await slugHolder(db, slug)) ?? registryId) === registryId };
}

export async function claimChosenSlug(tx: RegistryTx, registryId: string, typed: string): Promise<string> {
  const slug = readTypedSlug(typed);
  if (!(await claimSlug(tx, slug, registryId))) throw invalidField('slug', 'slug_taken');
  if ((await slugsOf(tx.db, registryId)).length > maxSlugsPerRegistry) throw new ProblemError('slug_limit');
  return slug;
}
