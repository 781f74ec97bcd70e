import type { LinkChanges, ReplyLink } from '#shared/contracts/reply-link';
import type { Language } from '#shared/languages';
import { sentPaths } from '#shared/paths';
import { newId } from '#server/platform/ids';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { withRegistryLock } from '../../registries/lock-queries';
import { type Gathering, gatheringOf, partIdsOf, partsColumn, viewOf } from '../answers/gathering';
import { phoneMessage } from '../design/messages';
import { letterOf } from '../design/service';
import { occasionOf } from '../event/service';
import { findLink, type LinkRow, upsertLink } from './queries';

export async function describeLink(ctx: Context, registryId: string, language: Language): Promise<ReplyLink> {
  const link = await findLink(ctx.db, 'registry_id', registryId);
  if (!link) return { url: null, partIds: null, message: null };
  const gathering = await gatheringOf(ctx.db, registryId);
  const partIds = partIdsOf(gathering, link);
  if (!link.is_on) return { url: null, partIds, message: null };
  const url = ctx.siteUrl + sentPaths.replyLink(link.token);
  const letter = await letterOf(ctx.db, viewOf(gathering, link), { token: link.token, language });
  return { url, partIds, message: phoneMessage(letter, url) };
}

/** It keeps its address unless it is renewed by name, since that address may be printed on every invitation. */
export function saveLink(
  ctx: Platform,
  registryId: string,
  { replaces, partIds }: LinkChanges,
): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const fresh = { registry_id: registryId, token: newId(), part_ids: null, received: 0, renewed_after: 0 };
    const link = (await findLink(tx.db, 'registry_id', registryId)) ?? fresh;
    await upsertLink(tx, {
      ...link,
      is_on: 1,
      ...(replaces?.includes(link.token) && { token: fresh.token, renewed_after: link.received }),
      ...(partIds !== undefined && { part_ids: partsColumn(await occasionOf(tx.db, registryId), partIds) }),
    });
  });
}

export function switchOffLink(ctx: Platform, registryId: string): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const link = await findLink(tx.db, 'registry_id', registryId);
    if (link) await upsertLink(tx, { ...link, is_on: 0 });
  });
}

/** The link, with as much of the event as it shows. */
export async function requireLink(
  { db }: Context,
  token: string,
): Promise<{ link: LinkRow; view: Gathering }> {
  const link = await findLink(db, 'token', token);
  const view = link && viewOf(await gatheringOf(db, link.registry_id), link);
  if (!link?.is_on || !view || view.registry.deleted_at || view.registry.suspended_at)
    throw new ProblemError('invitation_not_found');
  return { link, view };
}
