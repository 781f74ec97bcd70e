import { givingOperations } from '#shared/contracts/giving';
import type { AppContext } from '#server/app-context';
import type { GuestPage } from '#server/http/pages/served/page';
import { newId } from '#server/platform/ids';
import type { Content } from '../content/content';
import { authorizeRegistry } from '../registries/access';
import { checkoutsAnswer, checkoutsOf, registryAnswer, renderInFrame, unlisted } from './frame';
import { giveNow, valuesOfUnfinished } from './give-form';
import { describeGiving } from './giving';
import { actOnOrder } from './order-form';

/** Made for each visit, since it holds the visitor's name and a key that is good for one checkout. */
export function givePage(ctx: AppContext, content: Content): GuestPage {
  return {
    path: '/registry/:registryId/give{/:itemId}',
    isNeverStored: true,
    form: {
      throttle: 'checkout',
      leadsToStore: true,
      submit: (call, values) => (values.orderAction ? actOnOrder : giveNow)(ctx, call, values),
    },
    async render(call, sent) {
      const { registryId = '', itemId } = call.params;
      // Another site's form comes without our cookies. It must replace none, nor choose the key of what our guest sends next.
      const isForeign = sent?.problem?.code === 'origin_refused';
      // Before the first tap, so that a second one is known to be the same visitor's.
      if (!isForeign) call.caller.ensureVisitorId();
      const registry = await authorizeRegistry(ctx.db, registryId, call.userId, 'viewer');
      const giving = await describeGiving(ctx, registry, itemId, call);
      const checkouts = await checkoutsOf(ctx, call);
      const unfinished = checkouts.find((each) => each.status === 'open' && each.registryId === registry.id);
      const earlier = unfinished && valuesOfUnfinished(unfinished, itemId);
      const key = (isForeign ? undefined : sent?.values.key) ?? newId();
      return renderInFrame(ctx, content, call, {
        facts: unlisted,
        answers: {
          ...registryAnswer(ctx, registry),
          ...checkoutsAnswer(checkouts),
          'GET /registries/{id}/giving': givingOperations.getGiving.response.parse(giving),
        },
        form: { ...sent, values: { ...earlier, ...sent?.values, key } },
        source: 'features/cart/give/GivePage.tsx',
        namespaces: ['give', 'cart', 'errors'],
      });
    },
  };
}
