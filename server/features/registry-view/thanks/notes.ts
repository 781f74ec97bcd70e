import type { Gift } from '#shared/contracts/gifts';
import type { Thanks, ThankYouNote } from '#shared/contracts/thanks';
import { languages, locales } from '#shared/languages';
import { tidyEmail } from '#shared/rules/text';
import type { AppContext } from '#server/app-context';
import { type DirectGiftRow, directGiftsOf } from '../../direct-gifts/queries';
import { type GuestRow, guestsOf } from '../../invitations/guests/queries';
import { suppressedAmong } from '../../invitations/suppression';
import { getRegistry } from '../../registries/queries';
import { allGifts } from '../gifts';
import { mailStatusesByGift, originsByOrder } from './queries';
import { fillIn, wordingOf } from './wording';

type Bundle = Pick<ThankYouNote, 'language'> & { first: Gift; gifts: Gift[]; invited: GuestRow | undefined };

/** Paid and received gifts by giver, each named in the language that it was bought in. Those thanked already stay apart. */
async function bundlesOf(ctx: AppContext, registryId: string, guests: GuestRow[]): Promise<Bundle[]> {
  const origins = new Map<number | string, Pick<DirectGiftRow, 'language' | 'guest_id'>>([
    ...(await originsByOrder(ctx.db, registryId)),
    ...(await directGiftsOf(ctx.db, registryId)).map((row) => [row.id, row] as const),
  ]);
  const inUse = new Set([...origins.values()].map(({ language }) => language));
  const guestsById = new Map(guests.map((guest) => [guest.id, guest]));
  const bundles = new Map<string, Bundle>();
  for (const language of languages.filter((each) => inUse.has(each))) {
    for (const gift of await allGifts(ctx, registryId, language)) {
      const origin = origins.get(gift.orderId ?? gift.id);
      if (!['paid', 'received'].includes(gift.status) || origin?.language !== language) continue;
      const invited = guestsById.get(origin.guest_id ?? '');
      // An invitation can be passed on, so those who paid under different addresses are never one giver.
      const email = (gift.giverEmail ?? invited?.email)?.toLowerCase();
      const giver = invited ? [invited.id, email] : [email ?? gift.orderId ?? gift.id, gift.giverName];
      const key = JSON.stringify([giver, gift.thanked]);
      const bundle = bundles.get(key) ?? { language, first: gift, gifts: [], invited };
      bundle.gifts.push(gift);
      bundles.set(key, bundle);
    }
  }
  return [...bundles.values()].sort(
    ({ first: a }, { first: b }) => a.givenAt.localeCompare(b.givenAt) || (a.orderId ?? 0) - (b.orderId ?? 0),
  );
}

/** An envelope has no address of its own, but its guest may. */
function emailOf({ gifts, invited }: Bundle): string | null {
  const email = gifts.find(({ giverEmail }) => giverEmail)?.giverEmail ?? invited?.email;
  return email ? tidyEmail(email) : null;
}

export async function thanksOf(ctx: AppContext, registryId: string): Promise<Thanks> {
  const { db } = ctx;
  const wording = await wordingOf(db, await getRegistry(db, registryId));
  // Read before the gifts, so that a mail which goes out meanwhile never reads as waiting.
  const mailStatuses = await mailStatusesByGift(db, registryId);
  const guests = await guestsOf(db, registryId);
  const bundles = await bundlesOf(ctx, registryId, guests);
  const suppressed = await suppressedAmong(
    ctx,
    bundles.flatMap((bundle) => emailOf(bundle) ?? []),
  );
  const guestsByEmail = new Map(guests.map((guest) => [guest.email, guest]));

  const statusOf = (bundle: Bundle): ThankYouNote['status'] => {
    const { first, gifts } = bundle;
    const mails = gifts.map(({ id }) => mailStatuses.get(id));
    if (mails.includes('queued')) return 'queued';
    if (first.thanked) return mails.every((mail) => mail === 'sent') ? 'mailed' : 'marked';
    if (suppressed.has(emailOf(bundle) ?? '')) return 'unsubscribed';
    return mails.includes('failed') ? 'failed' : 'waiting';
  };
  const notes = bundles.map((bundle): ThankYouNote => {
    const { language, first, gifts } = bundle;
    const giverEmail = emailOf(bundle);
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
