import type { Db } from '#server/platform/db/schema';
import type { Shop } from '../catalog/catalog';
import { lockRegistry, ownersOf } from '../registries/queries';
import { nextCardNumber, recordCard } from './collect';
import { balanceChanged } from './ledger';
import { cardCode } from './rules';

/**
 * Books the certificates that the store has for a gift and a restored backup has forgotten. Collecting again finds
 * them too, but after a refund there may be nothing left to collect, and the debt would never show.
 */
export async function recoverCards(shop: Shop, registryId: string, itemId: string): Promise<void> {
  const next = (db: Db): Promise<number> => nextCardNumber(db, registryId, itemId);
  for (;;) {
    const number = await next(shop.db);
    const certificate = await shop.store.certificate(cardCode(shop.secrets.cardCode, itemId, number));
    const [owner] = certificate ? await ownersOf(shop.db, registryId) : [];
    if (!certificate || !owner) return;
    await shop.db.transaction().execute(async (trx) => {
      await lockRegistry(trx, registryId);
      if ((await next(trx)) !== number) return;
      await recordCard(shop, trx, { registryId, itemId, userId: owner.id }, certificate.amountCents, 0);
      await balanceChanged(shop, trx, registryId);
    });
  }
}
