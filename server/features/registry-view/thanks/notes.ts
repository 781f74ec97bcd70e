import type { Gift } from '#shared/contracts/gifts';
import type { Thanks, ThankYouNote } from '#shared/contracts/thanks';
import { languages, locales } from '#shared/languages';
import { tidyEmail } from '#shared/rules/text';
import type { AppContext } from '#server/app-context';
import { type GuestRow, guestsOf } from '../../invitations/guests/queries';
import { suppressedAmong } from '../../invitations/suppression';
import { getRegistry } from '../../registries/queries';
import { allGifts } from '../gifts';
import { mailStatusesByGift, originsByOrder } from './queries';
import { fillIn, wordingOf } from './wording';

type Bundle = Pick<ThankYouNote, 'language'> & { first: Gift; gifts: Gift[]; invited: GuestRow | undefined };

/** Paid gifts by giver, each named in the language that it was bought in. Those thanked already stay apart. */
async function bundlesOf(ctx: AppContext, registryId: string, guests: GuestRow[]): Promise<Bundle[]> {
  const origins = await originsByOrder(ctx.db, registryId);
  const inUse = new Set([...origins.values()].map(({ language }) => language));
  const guestsById = new Map(guests.map((guest) => [guest.id, guest]));
  const bundles = new Map<string, Bundle>();
  for (const language of languages.filter((each) => inUse.has(each))) {
    for (const gift of await allGifts(ctx, registryId, language)) {
      const origin = origins.get(gift.orderId);
      if (gift.status !== 'paid' || origin?.language !== language) continue;
      const invited = guestsById.get(origin.guest_id ?? '');
      const giver = invited?.id ?? [gift.giverEmail?.toLowerCase() ?? gift.orderId, gift.giverName];
      const key = JSON.stringify([giver, gift.thanked]);
      const bundle = bundles.get(key) ?? { language, first: gift, gifts: [], invited };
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
  const guests = await guestsOf(db, registryId);
  const bundles = await bundlesOf(ctx, registryId, guests);
  const suppressed = await suppressedAmong(
    ctx,
    bundles.flatMap(({ first }) => emailOf(first) ?? []),
  );
  const guestsByEmail = new Map(guests.map((guest) => [guest.email, guest]));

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
    const guest = bundle.invited ?? (giverEmail ? guestsByEmail.get(giverEmail) : undefined);
    const names = new Intl.ListFormat(locales[language]).format(new Set(gifts.map(({ name }) => name)));
    const facts = { language, giverName: first.giverName, gifts: names };
    return {
      ...facts,
      giverEmail,
      giftIds: gifts.map(({ id }) => id),
      giverPhone: guest?.phone ?? null,
      guest: guest ? { id: guest.id, name: guest.name } : null,
      wishes: [...new Set(gifts.flatMap(({ wishes }) => wishes ?? []))].join('\n') || null,
      message: fillIn(wording[language], facts),
      status: statusOf(bundle),
    };
  });
  return { wording, notes };
}
