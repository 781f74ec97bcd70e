import type { AppContext } from '#server/app-context';
import { ProblemError } from '#server/platform/problem';
import { withRegistryLock } from '../../registries/lock-queries';
import { thanksOf } from './notes';
import { saveGroup } from './queries';

/** Makes one note of these gifts. What they leave behind of each earlier note stays together. */
export async function groupGifts(ctx: AppContext, registryId: string, giftIds: string[]): Promise<void> {
  const chosen = new Set(giftIds);
  const touched = (await thanksOf(ctx, registryId)).notes
    .map((note) => note.giftIds)
    .filter((ids) => ids.some((id) => chosen.has(id)));
  if (touched.flat().filter((id) => chosen.has(id)).length < chosen.size)
    throw new ProblemError('gift_not_found');
  await withRegistryLock(ctx, registryId, async (tx) => {
    await saveGroup(tx, [...chosen]);
    for (const ids of touched)
      await saveGroup(
        tx,
        ids.filter((id) => !chosen.has(id)),
      );
  });
}
