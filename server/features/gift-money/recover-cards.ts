import type { AppContext } from '#server/app-context';
import type { Db } from '#server/platform/db/schema';
import { ownersOf, withRegistryLock } from '../registries/queries';
import { nextCardNumber, recordCard } from './collect';
import { balanceChanged } from './ledger';
import { cardCode } from './rules';

/**
 * Books the certificates that the store has for a gift and a restored backup has forgotten. Collecting again finds
 * them too, but after a refund there may be nothing left to collect, and the debt would never show.
 */
export async function recoverCards(ctx: AppContext, registryId: string, itemId: string): Promise<void> {
  const next = (db: Db): Promise<number> => nextCardNumber(db, registryId, itemId);
  for (;;) {
    const number = await next(ctx.db);
    const certificate = await ctx.store.certificate(cardCode(ctx.secrets.cardCode, itemId, number));
    const [owner] = certificate ? await ownersOf(ctx.db, registryId) : [];
    if (!certificate || !owner) return;
    await withRegistryLock(ctx, registryId, async (tx) => {
      if ((await next(tx.db)) !== number) return;
      await recordCard(tx, { registryId, itemId, userId: owner.id }, certificate.amountCents, 0);
      await balanceChanged(tx, registryId);
    });
  }
}
