import type { Language } from '#shared/languages';
import { timestamp } from '#server/platform/clock';
import { getUser } from '../accounts/queries';
import { toAccount } from '../accounts/service';
import type { Shop } from '../catalog/catalog';
import { moneyOverview } from '../gift-money/overview';
import { readBackground } from '../invitations/design/queries';
import { designOf } from '../invitations/design/service';
import { guestsOf } from '../invitations/guests/queries';
import { toGuest } from '../invitations/guests/service';
import { listOwners } from '../registries/owners/service';
import { readPhoto } from '../registries/photo/queries';
import { registriesOf, type RegistryRow } from '../registries/queries';
import { toRegistry } from '../registries/rules';
import { allGifts } from '../registry-view/gifts';
import { viewItems } from '../registry-view/items';

const asDataUrl = (jpeg: Buffer | null | undefined): string | null =>
  jpeg ? `data:image/jpeg;base64,${jpeg.toString('base64')}` : null;

async function exportRegistry(shop: Shop, row: RegistryRow, language: Language): Promise<object> {
  return {
    ...toRegistry(row, true, shop.clock.now()),
    deletedAt: row.deleted_at,
    owners: await listOwners(shop, row.id),
    items: await viewItems(shop, row.id, { language, isOwner: true }),
    gifts: await allGifts(shop, row.id, language),
    giftCards: await moneyOverview(shop, row.id, language),
    guests: (await guestsOf(shop.db, row.id)).map((guest) => toGuest(shop, guest)),
    invitation: {
      ...(await designOf(shop.db, row)),
      backgroundImage: asDataUrl(await readBackground(shop.db, row.id)),
    },
    photo: asDataUrl(await readPhoto(shop.db, row.id, 'large')),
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
