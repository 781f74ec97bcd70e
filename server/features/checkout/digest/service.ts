import { addDays, dateInAthens, startInAthens } from '#shared/calendar';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { hour, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest } from '#server/platform/ids';
import { greetedMail } from '#server/platform/mail/template';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { getUser } from '../../accounts/queries';
import { entriesOfOrder } from '../../gift-money/queries';
import { followsOrder } from '../../ledger/entry-types';
import { itemNames } from '../../registries/items/description';
import { allItemsOf } from '../../registries/items/queries';
import type { RegistryTx } from '../../registries/lock-queries';
import { registriesOf } from '../../registries/queries';
import { findOrder } from '../orders/queries';
import { type DigestedGift, digestMail, type DigestedList } from './mails';
import { deleteDigestGift, digestGiftsOf, type DigestRow, insertDigestGift } from './queries';

const digestHour = 8;

interface Share {
  itemId: string;
  units: number;
  amountCents: number;
}

/** An order as it was when it was paid. */
interface Given {
  gifts: (Share & { lineId: number; isElsewhere: boolean })[];
  surplus: Share[];
}

function nextMorning(now: Date): string {
  const morningOf = (date: string): Date => new Date(startInAthens(date).getTime() + digestHour * hour);
  const today = dateInAthens(now);
  return morningOf(morningOf(today) > now ? today : addDays(today, 1)).toISOString();
}

const planDigest = ({ jobs }: Tx, userId: string, runAt: string): Promise<void> =>
  jobs.enqueue('mail-digest', { userId }, { subject: userId, runAt });

export async function keepForDigest(
  tx: RegistryTx,
  userId: string,
  orderId: number,
  given: Given,
): Promise<void> {
  const dueAt = nextMorning(tx.clock.now());
  await insertDigestGift(tx, {
    user_id: userId,
    order_id: orderId,
    registry_id: tx.registry.id,
    given: JSON.stringify(given),
    due_at: dueAt,
  });
  await planDigest(tx, userId, dueAt);
}

/** The order as it stands now, with what has been taken back since. */
async function readGift(
  db: Db,
  row: DigestRow,
  describe: (itemId: string) => { name: string; picture: string | null },
): Promise<(DigestedGift & { placedAt: string }) | undefined> {
  const order = await findOrder(db, row.order_id);
  if (order?.registry_id !== row.registry_id) return undefined;
  const given = JSON.parse(row.given) as Given;
  const entries = (await entriesOfOrder(db, order.id)).filter(followsOrder);
  const lines = given.gifts.map(({ itemId, lineId, isElsewhere, ...paid }) => {
    const ofLine = entries.filter((entry) => entry.order_line_id === lineId);
    const units = sum(ofLine, (entry) => entry.units);
    const amountCents = sum(ofLine, (entry) => entry.amount_cents);
    const { name, picture } = describe(itemId);
    return {
      stands: { name, picture, units, amountCents, isElsewhere },
      refunded: { name, units: paid.units - units, amountCents: paid.amountCents - amountCents },
    };
  });
  const isAny = ({ units, amountCents }: Omit<Share, 'itemId'>): boolean => units > 0 || amountCents > 0;
  const refunded = lines.map((line) => line.refunded).filter(isAny);
  return {
    placedAt: order.placed_at,
    giverName: order.giver_name,
    wishes: order.wishes,
    gifts: lines.map((line) => line.stands).filter(isAny),
    refunded,
    surplus:
      refunded.length > 0 ? [] : given.surplus.map((each) => ({ ...each, name: describe(each.itemId).name })),
  };
}

/** The rows go and the mail is queued in one transaction, so a crash neither loses a gift nor repeats it. */
export async function mailDigest(ctx: AppContext, userId: string): Promise<void> {
  const now = timestamp(ctx.clock);
  const items = [];
  for (const id of new Set((await digestGiftsOf(ctx.db, userId)).map((row) => row.registry_id)))
    items.push(...(await allItemsOf(ctx.db, id)));
  const nameOf = await itemNames(ctx, items);

  await inTransaction(ctx, async (tx) => {
    const waiting = await digestGiftsOf(tx.db, userId);
    const due = waiting.filter((row) => row.due_at <= now);
    const [nextAt] = waiting.flatMap((row) => (row.due_at > now ? row.due_at : [])).sort();
    if (nextAt) await planDigest(tx, userId, nextAt);
    for (const row of due) await deleteDigestGift(tx, row);

    const user = await getUser(tx.db, userId);
    if (user.deleted_at) return;
    const lists: DigestedList[] = [];
    const times: string[] = [];
    for (const { id, name, deleted_at } of await registriesOf(tx.db, userId)) {
      const gifts: DigestedGift[] = [];
      for (const row of due.filter((each) => each.registry_id === id)) {
        const gift = await readGift(tx.db, row, (itemId) => ({
          name: nameOf(itemId, user.language),
          picture: nameOf.pictureOf(itemId),
        }));
        if (!gift) continue;
        gifts.push(gift);
        times.push(gift.placedAt);
      }
      if (gifts.length > 0) lists.push({ registryId: deleted_at ? null : id, registryName: name, gifts });
    }
    const lastAt = times.sort().at(-1);
    if (!lastAt) return;
    const occasion = { id: digest(`${userId} ${due.map((row) => row.order_id).join()}`), created_at: lastAt };
    await tx.jobs.enqueue('send-mail', { ...greetedMail(tx, user, digestMail, lists), occasion });
  });
}
