import { randomInt } from 'node:crypto';
import { limits, maxSlugsPerRegistry } from '#shared/limits';
import type { Db } from '#server/platform/db/schema';
import { invalidField, ProblemError } from '#server/platform/problem';
import type { RegistryTx } from '../lock-queries';
import { claimSlug, slugHolder, slugsOf } from './queries';
import { slugOf } from './slug';

/** It ends in the list's number, because a restore forgets which slugs were given, and no number comes twice. */
export async function claimFreeSlug(tx: RegistryTx): Promise<string> {
  const { id, name, type, list_number } = tx.registry;
  // Another owner may have chosen this very slug.
  for (let ending = `-${list_number}`; ; ending += `-${randomInt(10)}`) {
    const words = (slugOf(name) ?? slugOf(type) ?? '').slice(0, limits.slug.max - ending.length);
    const slug = words.replace(/-$/, '') + ending;
    if (await claimSlug(tx, slug, id)) return slug;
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
