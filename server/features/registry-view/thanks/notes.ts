import type { Gift } from '#shared/contracts/gifts';
import type { Thanks, ThankYouNote } from '#shared/contracts/thanks';
import { languages, locales } from '#shared/languages';
import { tidyEmail } from '#shared/rules/text';
import type { AppContext } from '#server/app-context';
import { guestsOf } from '../../invitations/guests/queries';
import { suppressedAmong } from '../../invitations/suppression';
import { getRegistry } from '../../registries/queries';
import { allGifts } from '../gifts';
import { languagesByOrder, mailStatusesByGift } from './queries';
import { fillIn, wordingOf } from './wording';

type Bundle = Pick<ThankYouNote, 'language'> & { first: Gift; gifts: Gift[] };

/** Paid gifts by giver, each named in the language that it was bought in. Those thanked already stay apart. */
async function bundlesOf(ctx: AppContext, registryId: string): Promise<Bundle[]> {
  const languageOf = await languagesByOrder(ctx.db, registryId);
  const inUse = new Set(languageOf.values());
  const bundles = new Map<string, Bundle>();
  for (const language of languages.filter((each) => inUse.has(each))) {
    for (const gift of await allGifts(ctx, registryId, language)) {
      if (gift.status !== 'paid' || languageOf.get(gift.orderId) !== language) continue;
      const key = JSON.stringify([
        gift.giverEmail?.toLowerCase() ?? gift.orderId,
        gift.giverName,
        gift.thanked,
      ]);
      const bundle = bundles.get(key) ?? { language, first: gift, gifts: [] };
      bundle.gifts.push(gift);
      bundles.set(key, bundle);
    }
  }
  return [...bundles.values()].sort((a, b) => a.first.orderId - b.first.orderId);
}

const emailOf = ({ giverEmail }: Gift): string | null => (giverEmail ? tidyEmail(giverEmail) : null);

export async function thanksOf(ctx: AppContext, registryId: string): Promise<Thanks> {
  const { db } = ctx;
  const wording = await wordingOf(db, await getRegistry(db, registryId));
  // Read before the gifts, so that a mail which goes out meanwhile never reads as waiting.
  const mailStatuses = await mailStatusesByGift(db, registryId);
  const bundles = await bundlesOf(ctx, registryId);
  const suppressed = await suppressedAmong(
    ctx,
    bundles.flatMap(({ first }) => emailOf(first) ?? []),
  );
  const phones = new Map((await guestsOf(db, registryId)).map((guest) => [guest.email, guest.phone]));

  const statusOf = ({ first, gifts }: Bundle): ThankYouNote['status'] => {
    const mails = gifts.map(({ id }) => mailStatuses.get(id));
    if (mails.includes('queued')) return 'queued';
    if (first.thanked) return mails.every((mail) => mail === 'sent') ? 'mailed' : 'marked';
    if (suppressed.has(emailOf(first) ?? '')) return 'unsubscribed';
    return mails.includes('failed') ? 'failed' : 'waiting';
  };
  const notes = bundles.map((bundle): ThankYouNote => {
    const { language, first, gifts } = bundle;
    const giverEmail = emailOf(first);
    const names = new Intl.ListFormat(locales[language]).format(new Set(gifts.map(({ name }) => name)));
    const facts = { language, giverName: first.giverName, gifts: names };
    return {
      ...facts,
      giverEmail,
      giftIds: gifts.map(({ id }) => id),
      giverPhone: (giverEmail && phones.get(giverEmail)) ?? null,
      wishes: [...new Set(gifts.flatMap(({ wishes }) => wishes ?? []))].join('\n') || null,
      message: fillIn(wording[language], facts),
      status: statusOf(bundle),
    };
  });
  return { wording, notes };
}
