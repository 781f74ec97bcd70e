import type { GoLive } from '#shared/contracts/go-live';
import { type GoLiveTask, goLiveTasks } from '#shared/vocabulary';
import { isLocalAddress } from '#server/platform/config/addresses';
import { hasAnyValue, readValue, writeValue } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import { isSiteOpen } from '../../content/opening-queries';
import { openSite } from './opening';
import { storeSetUpName } from './store-setup';

type Ticks = Partial<Record<GoLiveTask, boolean>>;

const ticksName = 'go-live-ticks';

const ticksOf = async (db: Db): Promise<Ticks> =>
  JSON.parse((await readValue(db, ticksName)) ?? '{}') as Ticks;

export async function describeGoLive(db: Db, visitorAddress: string): Promise<GoLive> {
  const ticks = await ticksOf(db);
  return {
    isOpen: await isSiteOpen(db),
    isStoreSetUp: await hasAnyValue(db, [storeSetUpName]),
    visitorAddress,
    isVisitorAddressPrivate: isLocalAddress(visitorAddress.replace(/\/\d+$/, '').replace(/^::$/, '::1')),
    ticked: goLiveTasks.filter((task) => ticks[task]),
  };
}

export function changeGoLive(
  ctx: Platform,
  userId: string,
  { ticks, isOpen }: { ticks?: Ticks; isOpen?: true },
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await writeValue(tx.db, ticksName, JSON.stringify({ ...(await ticksOf(tx.db)), ...ticks }));
    if (isOpen) await openSite(tx, userId);
  });
}
