import { accountOperations as operations } from '#shared/contracts/accounts';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { deleteAccount, previewDeletion } from './deletion';
import { exportAccount } from './export';

export function personalDataRoutes(ctx: AppContext): Route[] {
  return [
    route(operations.exportAccount, async ({ userId, language, caller }) => ({
      filename: 'my-data.json',
      content: await exportAccount(ctx, { userId, language, isProgram: Boolean(caller.bearerToken) }),
    })),
    route(operations.previewDeletion, ({ userId }) => previewDeletion(ctx, userId)),
    route(operations.deleteAccount, async ({ userId, body, caller }) => {
      await deleteAccount(ctx, userId, body.password);
      await caller.signOut();
    }),
  ];
}
