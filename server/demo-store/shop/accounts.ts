import type { ApiAccount, Owned } from './records';
import type { Shop } from './shop';
import type { Table } from './storage';

/** The first account has the id 0, and every scope. */
export function accountOf({ storage }: Shop): ApiAccount {
  return storage.accounts.all().at(-1) ?? { id: 0, missingScopes: [], readOnlyScopes: [] };
}

export const isOwn = (shop: Shop, { accountId = 0 }: Owned): boolean => accountId === accountOf(shop).id;

function ownRows<Row extends Owned & { id: string | number }>(shop: Shop, table: Table<Row>): Table<Row> {
  return {
    ...table,
    get: (id) => [table.get(id)].find((row) => row && isOwn(shop, row)),
    all: () => table.all().filter((row) => isOwn(shop, row)),
    put: (row) => table.put({ ...row, accountId: accountOf(shop).id }),
  };
}

/** The shop as the API shows it: without the hooks and scripts of other accounts, although those still run. */
export function asSeenByAccount(shop: Shop): Shop {
  const { storage } = shop;
  return {
    ...shop,
    storage: { ...storage, hooks: ownRows(shop, storage.hooks), scripts: ownRows(shop, storage.scripts) },
  };
}

/** The token stays the same text, and from now on stands for the new account. */
export function replaceAccount(shop: Shop, scopes: Omit<ApiAccount, 'id'>, deletesOld: boolean): ApiAccount {
  const { storage } = shop;
  if (deletesOld) {
    for (const { id } of storage.hooks.all()) storage.hooks.delete(id);
    for (const { id, autoUninstall } of storage.scripts.all()) if (autoUninstall) storage.scripts.delete(id);
    for (const { id } of storage.storefrontTokens.all()) storage.storefrontTokens.delete(id);
  }
  return storage.accounts.put({ ...scopes, id: accountOf(shop).id + 1 });
}
