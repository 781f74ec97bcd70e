import { deleteValue, writeValue, writeValueIfAbsent } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';
import type { Context } from '#server/platform/platform';
import type { Tx } from '#server/platform/transaction';
import { getUser } from '../../accounts/queries';
import { hasAnyList, isSiteOpen, openingName } from '../../content/opening-queries';
import { recordAction } from '../audit/service';
import { hasAnyManager } from './queries';

export async function isBlank(db: Db): Promise<boolean> {
  return !(await hasAnyList(db)) && !(await hasAnyManager(db));
}

export async function closeIfNew({ config, db }: Context): Promise<void> {
  if (config.store.live && (await isBlank(db))) await writeValueIfAbsent(db, openingName, 'unclaimed');
}

/** Lists that a manager makes to try the site must not open it. */
export async function keepClosedForManager({ db }: Tx): Promise<void> {
  if (!(await isSiteOpen(db))) await writeValue(db, openingName, 'preparing');
}

export async function openSite(tx: Tx, userId: string): Promise<void> {
  if (await deleteValue(tx.db, openingName)) await recordAction(tx, { actor: userId, action: 'siteOpened' });
}

/** Whether someone is shown the site's pages. An open site is not asked about again. */
export function createDoor({ db }: Context): {
  isOpen(): Promise<boolean>;
  admits(userId: string): Promise<boolean>;
} {
  let isOpen = false;
  return {
    isOpen: async () => (isOpen ||= await isSiteOpen(db)),
    admits: async (userId) => (await getUser(db, userId)).staff_role !== null,
  };
}
