import type { Language } from '#shared/languages';
import { timestamp } from '#server/platform/clock';
import { getUser } from '../accounts/queries';
import { toAccount } from '../accounts/service';
import type { Shop } from '../catalog/catalog';
import { moneyOverview } from '../gift-money/overview';
import { listOwners } from '../registries/owners/service';
import { readPhoto } from '../registries/photo/queries';
import { registriesOf, type RegistryRow } from '../registries/queries';
import { toRegistry } from '../registries/rules';
import { allGifts } from '../registry-view/gifts';
import { viewItems } from '../registry-view/items';

async function exportRegistry(shop: Shop, row: RegistryRow, language: Language): Promise<object> {
  const photo = await readPhoto(shop.db, row.id, 'large');
  return {
    ...toRegistry(row, true, shop.clock.now()),
    deletedAt: row.deleted_at,
    owners: await listOwners(shop, row.id),
    items: await viewItems(shop, row.id, { language, isOwner: true }),
    gifts: await allGifts(shop, row.id, language),
    giftCards: await moneyOverview(shop, row.id, language),
    photo: photo ? `data:image/jpeg;base64,${photo.toString('base64')}` : null,
  };
}

/** Deleted registries are in it too, since they are still kept. */
export async function exportAccount(shop: Shop, userId: string, language: Language): Promise<string> {
  const user = await getUser(shop.db, userId);
  const registries = [];
  for (const row of await registriesOf(shop.db, userId))
    registries.push(await exportRegistry(shop, row, language));
  const account = { ...toAccount(user), createdAt: user.created_at };
  return JSON.stringify({ exportedAt: timestamp(shop.clock), account, registries }, null, 2);
}
