import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { mediaTypeOf } from '#server/platform/pictures/upload';
import { formerEmailsOf, getUser } from '../accounts/queries';
import { toAccount } from '../accounts/service';
import { deliveriesOf } from '../custody/delivery-queries';
import { parseGiftId } from '../custody/rules';
import { type Balances, moneyOverview } from '../gift-money/overview';
import { gatheringOf } from '../invitations/answers/gathering';
import { readBackground } from '../invitations/design/queries';
import { designOf } from '../invitations/design/service';
import { occasionOf } from '../invitations/event/service';
import { allGuests } from '../invitations/guests/listing';
import { describeLink } from '../invitations/reply-link/link';
import { undecidedReplies } from '../invitations/reply-link/waiting';
import { failedRecipients } from '../invitations/sharing/queries';
import { describeDeliveries } from '../receiving/deliveries/description';
import { describeBankAccounts } from '../registries/bank-account/service';
import { kindOf } from '../registries/items/kinds';
import { readItemPicture } from '../registries/items/picture-queries';
import { allItemsOf } from '../registries/items/queries';
import { listKeys } from '../registries/keys/service';
import { listOwners } from '../registries/owners/service';
import { readPhoto } from '../registries/photo/queries';
import { registriesOf, type RegistryRow } from '../registries/queries';
import { toRegistry } from '../registries/rules';
import { allGifts } from '../registry-view/gifts';
import { viewItems } from '../registry-view/items';
import { leadsByGift } from '../registry-view/thanks/queries';
import { wordingOf } from '../registry-view/thanks/wording';
import { describeConsent } from '../staff/help/consent';
import { notesOf } from '../staff/queries';

/** Older lists show the balances that upkeep last read, so that one download cannot use up the store's quota. */
const listsWithLiveBalances = 10;

const asDataUrl = (picture: Buffer | null | undefined): string | null =>
  picture ? `data:${mediaTypeOf(picture)};base64,${picture.toString('base64')}` : null;

/** Funds and gifts from elsewhere, also those that have left the list. */
async function exportFunds({ db }: AppContext, registryId: string): Promise<object[]> {
  return Promise.all(
    (await allItemsOf(db, registryId))
      .filter((item) => kindOf(item).isNamedByOwner)
      .map(async (fund) => ({
        itemId: fund.id,
        name: fund.fund_name,
        nameTranslation: fund.name_translation,
        note: fund.note,
        url: fund.link,
        targetCents: fund.fund_target_cents,
        picture: asDataUrl(await readItemPicture(db, registryId, fund.id)),
      })),
  );
}

interface Scope {
  ctx: AppContext;
  row: RegistryRow;
  id: string;
  userId: string;
  language: Language;
  /** A program that holds an owner's token must not learn where their money goes. */
  isProgram: boolean;
  balances?: Balances;
}

/** What follows a list's own fields. `tables.ts` says which table each part gives out. */
const parts = {
  owners: ({ ctx, id }) => listOwners(ctx, id),
  keys: ({ ctx, id }) => listKeys(ctx.db, id),
  items: ({ ctx, id, language }) => viewItems(ctx, id, { language, isOwner: true }),
  funds: ({ ctx, id }) => exportFunds(ctx, id),
  gifts: async ({ ctx, id, language }) =>
    (await allGifts(ctx, id, language)).map((gift) => ({
      ...gift,
      lineId: gift.orderId && parseGiftId(gift.id).line_id,
    })),
  bankAccount: async ({ ctx, id, userId, isProgram }) =>
    isProgram ? undefined : describeBankAccounts(ctx.db, { registryId: id, userId }),
  deliveries: async ({ ctx, id, language }) =>
    describeDeliveries(ctx, await deliveriesOf(ctx.db, id), language),
  giftCards: ({ ctx, id, language, balances }) => moneyOverview(ctx, id, language, balances),
  guests: async ({ ctx, id }) => (await allGuests(ctx, id)).guests,
  questions: async ({ ctx, id }) => (await gatheringOf(ctx.db, id)).questions,
  replyLink: ({ ctx, id, language }) => describeLink(ctx, id, language),
  waitingReplies: ({ ctx, id }) => undecidedReplies(ctx.db, id),
  event: async ({ ctx, id }) => (await occasionOf(ctx.db, id)).event,
  undeliveredShares: ({ ctx, id }) => failedRecipients(ctx.db, id),
  staffNotes: async ({ ctx, id }) => (await notesOf(ctx.db, id)).map(({ text, at }) => ({ text, at })),
  staffConsent: ({ ctx, id, language }) => describeConsent(ctx, id, language),
  thanksWording: ({ ctx, row }) => wordingOf(ctx.db, row),
  thanksGroups: async ({ ctx, id }) =>
    [...(await leadsByGift(ctx.db, id))].map(([giftId, leadGiftId]) => ({ giftId, leadGiftId })),
  invitation: async ({ ctx, id, row }) => ({
    ...(await designOf(ctx.db, row)),
    backgroundImage: asDataUrl(await readBackground(ctx.db, id)),
  }),
  photo: async ({ ctx, id }) => asDataUrl(await readPhoto(ctx.db, id, 'large')),
} satisfies Record<string, (scope: Scope) => Promise<unknown>>;

export type ExportPart = 'account' | 'registry' | keyof typeof parts;

async function exportRegistry(scope: Scope): Promise<object> {
  const { ctx, row } = scope;
  const read: Record<string, unknown> = {};
  for (const [name, part] of Object.entries(parts)) read[name] = await part(scope);
  return { ...toRegistry(row, true, ctx.clock.now()), deletedAt: row.deleted_at, ...read };
}

/** Deleted registries are in it too, since they are still kept. */
export async function exportAccount(
  ctx: AppContext,
  reader: Pick<Scope, 'userId' | 'language' | 'isProgram'>,
): Promise<string> {
  const { userId } = reader;
  const user = await getUser(ctx.db, userId);
  const registries: object[] = [];
  for (const row of await registriesOf(ctx.db, userId)) {
    const balances = registries.length < listsWithLiveBalances ? undefined : 'known';
    registries.push(await exportRegistry({ ...reader, ctx, row, id: row.id, balances }));
  }
  const account = {
    ...toAccount(user),
    createdAt: user.created_at,
    marketingSince: user.marketing_since,
    formerEmails: await formerEmailsOf(ctx.db, userId),
  };
  return JSON.stringify({ exportedAt: timestamp(ctx.clock), account, registries }, null, 2);
}
