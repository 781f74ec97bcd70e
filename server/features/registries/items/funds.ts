import type { NewFund } from '#shared/contracts/list-building';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import { toPicture } from '#server/platform/pictures/upload';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { withRegistryLock } from '../lock-queries';
import type { OwnerAction } from '../owners/service';
import { getRegistry } from '../queries';
import { kindOf } from './kinds';
import { draftItem, type ItemDraft } from './new-item';
import { saveItemPicture } from './picture-queries';
import { placeItem, readShelf } from './placing';
import type { ItemRow } from './queries';
import { type ItemAddress, requireListedItem } from './service';

/** A fund takes any amount: its target is a goal and no limit. */
export async function addFund(
  ctx: AppContext,
  registryId: string,
  { name, nameTranslation = null, note = null, targetCents = null }: NewFund,
  language: Language,
): Promise<ItemRow> {
  const card = await draftItem(ctx, await getRegistry(ctx.db, registryId), { kind: 'giftCard' }, language);
  const draft: ItemDraft = {
    ...card,
    kind: 'fund',
    identity: `fund:${newId()}`,
    note,
    fund_name: name,
    name_translation: nameTranslation,
    fund_target_cents: targetCents,
  };
  return withRegistryLock(ctx, registryId, async (tx) => placeItem(tx, await readShelf(tx), draft));
}

async function requireFund(db: Db, address: ItemAddress): Promise<ItemRow> {
  const item = await requireListedItem(db, address);
  if (!kindOf(item).isNamedByOwner) throw new ProblemError('item_not_found', { itemId: item.id });
  return item;
}

/** Null removes the picture. */
export async function setFundPicture(
  ctx: Platform,
  { userId, ...address }: ItemAddress & OwnerAction,
  upload: Buffer | null,
): Promise<ItemRow> {
  const picture = upload && (await toPicture(ctx, userId, upload, { pixels: 640, fit: 'inside' }));
  return withRegistryLock(ctx, address.registryId, async (tx) =>
    saveItemPicture(tx, await requireFund(tx.db, address), picture),
  );
}
