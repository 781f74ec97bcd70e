import { goLiveOperations as operations } from '#shared/contracts/go-live';
import type { AppContext } from '#server/app-context';
import { type Route, route, wholeList } from '#server/http/route';
import type { Mailer } from '#server/platform/mail/mailer';
import { runChecks, sendTestMail } from './checks';
import { createFirstManager } from './first-manager';
import { changeGoLive, describeGoLive } from './service';
import { setUpStore } from './store-setup';

export function goLiveRoutes(ctx: AppContext, mailer: Mailer): Route[] {
  return [
    route(operations.createFirstManager, async ({ body, language, caller }) =>
      caller.signIn(await createFirstManager(ctx, body, language)),
    ),
    route(operations.getGoLive, ({ caller }) => describeGoLive(ctx.db, caller.address())),
    route(operations.changeGoLive, async ({ userId, body, caller }) => {
      await changeGoLive(ctx, userId, body);
      return describeGoLive(ctx.db, caller.address());
    }),
    route(operations.listChannels, async () => wholeList(await ctx.connector.channels(ctx.clock))),
    route(operations.setUpStore, async ({ userId }) => wholeList(await setUpStore(ctx, userId))),
    route(operations.runChecks, async () => wholeList(await runChecks(ctx, mailer))),
    route(operations.sendTestMail, ({ userId }) => sendTestMail(ctx, mailer, userId)),
  ];
}
