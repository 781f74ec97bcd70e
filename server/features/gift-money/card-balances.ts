import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { readValue, writeValue } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';
import { hasUnspentCards, saveCardBalances } from './queries';

const checkedName = 'cards-checked-at';
const pageName = 'cards-check-page';

export async function cardsCheckedAt(db: Db): Promise<string | null> {
  return (await readValue(db, checkedName)) ?? null;
}

/** Notes what is left on our cards, from the store's list of all certificates. When the quota interrupts it, it goes on from that page. */
export async function checkCardBalances({ db, store, clock }: AppContext): Promise<void> {
  if (!(await hasUnspentCards(db))) return;
  for (let page = Number((await readValue(db, pageName)) ?? 1); ; page++) {
    const { balances, hasMore } = await store.quota.spend('idle', 1, () => store.certificateBalances(page));
    await saveCardBalances(db, balances);
    await writeValue(db, pageName, String(hasMore ? page + 1 : 1));
    if (!hasMore) return writeValue(db, checkedName, timestamp(clock));
  }
}
