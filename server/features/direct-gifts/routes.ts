import { directGiftOperations as operations } from '#shared/contracts/direct-gifts';
import type { Gift } from '#shared/contracts/gifts';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { describeDirectGifts } from './description';
import { freeAllPromises, openPromise, promiseGift, takePromiseBack } from './promises';
import { recordGift, removeGift } from './records';
import { declareTransfer, openTransfer } from './transfers';

export function directGiftRoutes(ctx: AppContext): Route[] {
  return [
    route(operations.promiseGift, (call) =>
      promiseGift(ctx, { ...call, key: call.headers['idempotency-key'] }, call.params.itemId, call.body),
    ),
    route(operations.openPromise, ({ params, caller }) => openPromise(ctx, params.token, caller.hostPage)),
    route(operations.takePromiseBack, ({ params }) => takePromiseBack(ctx, params.token)),
    route(operations.freePromises, ({ registryId }) => freeAllPromises(ctx, registryId)),
    route(operations.declareTransfer, (call) => {
      call.setHeader('Cache-Control', 'no-store');
      return declareTransfer(ctx, { ...call, key: call.headers['idempotency-key'] }, call.body);
    }),
    route(operations.getTransfer, ({ params, caller, setHeader }) => {
      setHeader('Cache-Control', 'no-store');
      return openTransfer(ctx, params.token, caller.hostPage);
    }),
    route(operations.recordGift, async ({ registryId, body, language }) => {
      const [gift] = await describeDirectGifts(
        ctx,
        [await recordGift(ctx, registryId, body, language)],
        language,
      );
      return gift as Gift;
    }),
    route(operations.removeGift, ({ registryId, params }) => removeGift(ctx, registryId, params.giftId)),
  ];
}
