import { isDeepStrictEqual } from 'node:util';
import type { Finding } from '#shared/contracts/go-live';
import type { AppContext } from '#server/app-context';
import { readSaved } from '#server/platform/config/saved-settings';
import { writeValue } from '#server/platform/db/key-values';
import { isPaused } from '#server/platform/pause';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import type { SiteAddresses } from '#server/store/adapter';
import { isStoreFailure, StoreScopeError } from '#server/store/errors';
import { webhookPath } from '../../checkout/orders/routes';
import { recordAction } from '../audit/service';
import { saveSetting } from '../settings/service';
import { keepClosedForManager } from './opening';
import { hasAnyOrder } from './queries';

export const storeSetUpName = 'store-set-up';

export function addressesOf({ config, siteUrl }: Context): SiteAddresses {
  return { siteUrl, webhookUrl: config.store.live && `${siteUrl}${webhookPath}` };
}

export async function requireUnpaused({ db }: Context): Promise<void> {
  if (await isPaused(db)) throw new ProblemError('selling_paused');
}

/** Orders are known by these products, so a shop that has sold with others than set-up makes must keep them. */
async function areProductsInUse({ db, store, config }: AppContext): Promise<boolean> {
  const [giftCardId = 0] = store.traits.giftCardProductIds;
  return (await hasAnyOrder(db)) && (await store.product(config.shop.defaultLanguage, giftCardId)) !== null;
}

async function makeProducts(ctx: AppContext, userId: string): Promise<void> {
  const made = await ctx.connector.setUp(ctx.clock, addressesOf(ctx));
  const after = Object.fromEntries(Object.entries(made).map(([name, id]) => [name, String(id)]));
  const areKept = await areProductsInUse(ctx);
  await inTransaction(ctx, async (tx) => {
    const { storeIds: before = {} } = (await readSaved(tx.db)).saved;
    if (!areKept && !isDeepStrictEqual(before, after))
      await saveSetting(tx, userId, 'storeIds', { before, after });
    await keepClosedForManager(tx);
    await writeValue(tx.db, storeSetUpName, 'yes');
    await recordAction(tx, { actor: userId, action: 'storeSetUp' });
  });
  await ctx.settings.spread();
}

/** Answers with what could not be done. */
export async function setUpStore(ctx: AppContext, userId: string): Promise<Finding[]> {
  await requireUnpaused(ctx);
  const access = await ctx.connector.checkAccess(ctx.clock);
  if (access.outcome !== 'ok') return [access];
  const { siteUrl, webhookUrl } = addressesOf(ctx);
  try {
    await makeProducts(ctx, userId);
    if (webhookUrl) await ctx.store.repairWebhooks(webhookUrl, ctx.secrets.webhook);
    const refusals = await ctx.connector.installPageScripts(ctx.clock, siteUrl);
    return refusals.map((detail) => ({ topic: 'pageScript', outcome: 'warning', detail }));
  } catch (error) {
    if (!isStoreFailure(error)) throw error;
    if (!(error instanceof StoreScopeError))
      return [{ topic: 'storeData', outcome: 'failed', detail: error.message }];
    // Only the checks know which scope a call needs.
    const scopes = (await ctx.connector.check(ctx.clock, { siteUrl, webhookUrl })).filter(
      ({ topic, outcome }) => topic === 'scope' && outcome !== 'ok',
    );
    return [{ topic: 'moneyProducts', outcome: 'failed', detail: error.message }, ...scopes];
  }
}
