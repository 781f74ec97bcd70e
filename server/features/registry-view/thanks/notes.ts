import type { Thanks, ThankYouNote } from '#shared/contracts/thanks';
import { languages, locales } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { type DirectGiftRow, directGiftsOf } from '../../direct-gifts/queries';
import { type GuestRow, guestsOf } from '../../invitations/guests/queries';
import { suppressedAmong } from '../../invitations/suppression';
import { getRegistry } from '../../registries/queries';
import { allGifts } from '../gifts';
import { type Bundle, bundlesOf, emailOf, type GivenGift } from './bundles';
import { leadsByGift, mailStatusesByGift, originsByOrder } from './queries';
import { fillIn, wordingOf } from './wording';

/** Paid and received gifts, each named in the language that it was bought in. */
async function givenGiftsOf(ctx: AppContext, registryId: string, guests: GuestRow[]): Promise<GivenGift[]> {
  const origins = new Map<number | string, Pick<DirectGiftRow, 'language' | 'guest_id'>>([
    ...(await originsByOrder(ctx.db, registryId)),
    ...(await directGiftsOf(ctx.db, registryId)).map((row) => [row.id, row] as const),
  ]);
  const inUse = new Set([...origins.values()].map(({ language }) => language));
  const guestsById = new Map(guests.map((guest) => [guest.id, guest]));
  const given: GivenGift[] = [];
  for (const language of languages.filter((each) => inUse.has(each))) {
    for (const gift of await allGifts(ctx, registryId, language)) {
      const origin = origins.get(gift.orderId ?? gift.id);
      if (['paid', 'received'].includes(gift.status) && origin?.language === language)
        given.push({ gift, language, invited: guestsById.get(origin.guest_id ?? '') });
    }
  }
  return given;
}

const addressOf = ({ gifts }: Bundle): string | null => gifts.map(emailOf).find(Boolean) ?? null;

export async function thanksOf(ctx: AppContext, registryId: string): Promise<Thanks> {
  const { db } = ctx;
  const wording = await wordingOf(db, await getRegistry(db, registryId));
  // Read before the gifts, so that a mail which goes out meanwhile never reads as waiting.
  const mailStatuses = await mailStatusesByGift(db, registryId);
  const guests = await guestsOf(db, registryId);
  const bundles = bundlesOf(await givenGiftsOf(ctx, registryId, guests), await leadsByGift(db, registryId));
  const suppressed = await suppressedAmong(
    ctx,
    bundles.flatMap((bundle) => addressOf(bundle) ?? []),
  );
  const guestsByEmail = new Map(guests.map((guest) => [guest.email, guest]));

  const statusOf = (bundle: Bundle): ThankYouNote['status'] => {
    const mails = bundle.gifts.map(({ gift }) => mailStatuses.get(gift.id));
    if (mails.includes('queued')) return 'queued';
    if (bundle.gifts[0].gift.thanked) return mails.every((mail) => mail === 'sent') ? 'mailed' : 'marked';
    if (suppressed.has(addressOf(bundle) ?? '')) return 'unsubscribed';
    return mails.includes('failed') ? 'failed' : 'waiting';
  };
  const notes = bundles.map((bundle): ThankYouNote => {
    const [{ language }] = bundle.gifts;
    const gifts = bundle.gifts.map(({ gift }) => gift);
    const giverEmail = addressOf(bundle);
    const invited = bundle.gifts.find((each) => each.invited)?.invited;
    const guest = invited ?? (giverEmail ? guestsByEmail.get(giverEmail) : undefined);
    const listed = new Intl.ListFormat(locales[language]);
    const names = listed.format(new Set(gifts.map(({ name }) => name)));
    const facts = { language, giverName: listed.format(bundle.giverNames) || null, gifts: names };
    return {
      ...facts,
      giverEmail,
      giftIds: gifts.map(({ id }) => id),
      parts: gifts.map(({ id, name, giverName }) => ({ giftId: id, name, giverName })),
      giverPhone: guest?.phone ?? null,
      guest: guest ? { id: guest.id, name: guest.name } : null,
      wishes: [...new Set(gifts.flatMap(({ wishes }) => wishes ?? []))].join('\n') || null,
      message: fillIn(wording[language], facts),
      status: statusOf(bundle),
    };
  });
  return { wording, notes };
}
