import { sum } from '#shared/money';
import { paths } from '#shared/paths';
import { timestamp } from '#server/platform/clock';
import { queueMail } from '#server/platform/mail/template';
import type { LineCredit } from '../../gift-money/ledger';
import type { ItemNamer } from '../../registries/items/description';
import { kindOf } from '../../registries/items/kinds';
import { fundedOf } from '../../registries/items/progress';
import type { ItemRow } from '../../registries/items/queries';
import { emptyTally, talliesOf } from '../../registries/items/tally-queries';
import type { RegistryTx } from '../../registries/lock-queries';
import { ownersOf } from '../../registries/queries';
import { fundedMail } from './mails';

/** Tells the owners of each group gift that these credits have completed. */
export async function announceFunded(
  tx: RegistryTx,
  items: ItemRow[],
  credits: LineCredit[],
  nameOf: ItemNamer,
): Promise<void> {
  const { db, registry } = tx;
  const given = credits.filter(({ amountCents }) => amountCents > 0);
  if (registry.deleted_at || given.length === 0) return;
  const groups = items.filter(
    (item) => !item.archived_at && kindOf(item).isGroupGift && given.some(({ itemId }) => itemId === item.id),
  );
  if (groups.length === 0) return;
  const tallies = await talliesOf(db, registry.id, timestamp(tx.clock));
  for (const { id, frozen_target_cents: targetCents } of groups) {
    const fundedCents = fundedOf(tallies.get(id) ?? emptyTally);
    const addedCents = sum(
      given.filter(({ itemId }) => itemId === id),
      (credit) => credit.amountCents,
    );
    if (targetCents === null || fundedCents < targetCents || fundedCents - addedCents >= targetCents)
      continue;
    for (const owner of await ownersOf(db, registry.id))
      await queueMail(tx, owner, fundedMail, {
        path: `${paths.gifts(registry.id)}?complete=${id}`,
        picture: nameOf.pictureOf(id),
        itemName: nameOf(id, owner.language),
        fundedCents,
      });
  }
}
