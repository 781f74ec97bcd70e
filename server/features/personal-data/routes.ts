import { accountOperations as operations } from '#shared/contracts/accounts';
import { type Route, route } from '#server/http/route';
import type { Shop } from '../catalog/catalog';
import { deleteAccount } from './deletion';
import { exportAccount } from './export';

export function personalDataRoutes(shop: Shop): Route[] {
  return [
    route(operations.exportAccount, async ({ userId, language }) => ({
      filename: 'my-data.json',
      content: await exportAccount(shop, userId, language),
    })),
    route(operations.deleteAccount, async ({ userId, body, caller }) => {
      await deleteAccount(shop, userId, body.password);
      await caller.signOut();
    }),
  ];
}
