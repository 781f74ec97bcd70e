import { addDays, dateInAthens } from '#shared/calendar';
import type { GuestPromise, NewPromise } from '#shared/contracts/direct-gifts';
import { maxPromises } from '#shared/limits';
import { sentPaths } from '#shared/paths';
import type { HostPage } from '#server/http/route';
import { day, hour, timestamp } from '#server/platform/clock';
import { type MailTemplate, queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { isSuppressed } from '../invitations/suppression';
import { describeItem } from '../registries/items/description';
import { takesPromise } from '../registries/items/kinds';
import { outsideOffer } from '../registries/items/outside';
import { progressOf } from '../registries/items/progress';
import { findItem } from '../registries/items/queries';
import { requireListedItem } from '../registries/items/service';
import { talliesOf } from '../registries/items/tally-queries';
import { type RegistryTx, withRegistryLock } from '../registries/lock-queries';
import {
  type Blank,
  type GuestCall,
  listLinkOf,
  nobody,
  onceForGuest,
  requireRate,
  worthOf,
} from './from-guests';
import { giftOfToken, tokenOf } from './links';
import { freedMail, promiseMail, reminderMail, unlistedMail } from './mails';
import {
  type DirectGiftRow,
  directGiftsOf,
  findDirectGift,
  insertDirectGift,
  promisesToRemindOf,
  promisesToWarnOf,
  updateDirectGift,
} from './queries';

/** Taking a promise back makes room for another, so the rate is limited too. */
const mostInAnHour = 30;
const mostMailsInADay = { address: 5, list: 200 };
const reminderDays = { beforeEvent: 7, withoutDate: 14 };

const expectedOf = ({ db, registry }: RegistryTx): Promise<DirectGiftRow[]> =>
  directGiftsOf(db, registry.id, { where: { form: 'promise', state: 'expected' } });

async function mailGiver(
  tx: RegistryTx,
  gift: DirectGiftRow,
  template: MailTemplate<Parameters<typeof reminderMail.en>[0]>,
): Promise<boolean> {
  const { giver_email: email, language } = gift;
  if (!email || (await isSuppressed(tx, email))) return false;
  await queueMail(tx, { email, language }, template, {
    listName: tx.registry.name,
    eventDate: tx.registry.event_date,
    giftName: (await findItem(tx.db, gift.registry_id, gift.item_id ?? ''))?.fund_name ?? '',
    path: sentPaths.promise(tokenOf(tx, gift.id, 'mail')),
  });
  return true;
}

async function requireFewEnough(
  tx: RegistryTx,
  { visitor_id, address_hash }: Blank,
  email: string | null,
): Promise<void> {
  const standing = await expectedOf(tx);
  const isTooMany =
    standing.filter((gift) => gift.visitor_id === visitor_id).length >= maxPromises.visitor ||
    standing.filter((gift) => gift.address_hash === address_hash).length >= maxPromises.address;
  if (isTooMany) throw new ProblemError('promise_limit');
  await requireRate(tx, `promises ${address_hash}`, mostInAnHour, hour);
  if (!email) return;
  await requireRate(tx, `promise mails ${email}`, mostMailsInADay.address, day);
  await requireRate(tx, `promise mails ${tx.registry.id}`, mostMailsInADay.list, day);
}

export async function promiseGift(
  ctx: Platform,
  call: GuestCall,
  itemId: string,
  request: NewPromise,
): Promise<{ id: string; path: string }> {
  const { quantity = 1, giverEmail = null } = request;
  const asked = { ...request, itemId };
  const { id } = await onceForGuest(ctx, call, asked, async (tx, blank) => {
    const item = await requireListedItem(tx.db, { registryId: call.registryId, itemId });
    if (!takesPromise(item)) throw invalidField('itemId', 'wrong_kind');
    if (!tx.config.outsideGifts) throw new ProblemError('outside_gifts_off');
    const tally = (await talliesOf(tx.db, call.registryId, timestamp(tx.clock))).get(itemId);
    const { available } = progressOf(item, 0, tally);
    if (quantity > available) throw new ProblemError('not_enough_left', { itemId, remaining: available });
    await requireFewEnough(tx, blank, giverEmail);
    const gift: DirectGiftRow = {
      ...blank,
      form: 'promise',
      item_id: itemId,
      quantity,
      amount_cents: worthOf(item, quantity),
      giver_email: giverEmail,
    };
    return insertDirectGift(tx, {
      ...gift,
      link_state: (await mailGiver(tx, gift, promiseMail)) ? 'sent' : null,
    });
  });
  return { id, path: sentPaths.promise(tokenOf(ctx, id, 'browser')) };
}

/** The page of this visitor's own promise of a gift, if they have one. */
export async function ownPromisePath(
  ctx: Context,
  registryId: string,
  itemId: string,
  visitorId: string | undefined,
): Promise<string | undefined> {
  const where = { form: 'promise', item_id: itemId, visitor_id: visitorId } as const;
  const [gift] = visitorId ? await directGiftsOf(ctx.db, registryId, { where, limit: 1 }) : [];
  return gift && sentPaths.promise(tokenOf(ctx, gift.id, 'browser'));
}

const statuses = {
  expected: 'promised',
  received: 'received',
  takenBack: 'takenBack',
  dropped: 'freed',
} as const;

async function describePromise(
  ctx: Context,
  gift: DirectGiftRow | undefined,
  hostPage?: HostPage,
): Promise<GuestPromise> {
  const list = await listLinkOf(ctx, gift, hostPage);
  const item = gift && list && (await findItem(ctx.db, gift.registry_id, gift.item_id ?? ''));
  if (!gift || !item) return { status: 'gone', list: null, gift: null, mail: 'none' };
  return {
    status: statuses[gift.state],
    list,
    gift: {
      ...describeItem(item, outsideOffer(ctx), gift.language),
      quantity: gift.quantity,
      isListed: !item.archived_at,
    },
    mail: gift.link_state === 'sent' || gift.link_state === 'opened' ? gift.link_state : 'none',
  };
}

export async function openPromise(ctx: Platform, token: string, hostPage?: HostPage): Promise<GuestPromise> {
  const { gift, holder } = (await giftOfToken(ctx, token, 'promise')) ?? {};
  if (holder !== 'mail' || gift?.link_state !== 'sent') return describePromise(ctx, gift, hostPage);
  await withRegistryLock(ctx, gift.registry_id, async (tx) => {
    if ((await findDirectGift(tx.db, gift.id))?.link_state === 'sent')
      await updateDirectGift(tx, gift.id, { link_state: 'opened' });
  });
  return describePromise(ctx, { ...gift, link_state: 'opened' }, hostPage);
}

export async function takePromiseBack(ctx: Platform, token: string): Promise<void> {
  const { gift } = (await giftOfToken(ctx, token, 'promise')) ?? {};
  if (!gift) return;
  await withRegistryLock(ctx, gift.registry_id, async (tx) => {
    const { state } = (await findDirectGift(tx.db, gift.id)) ?? {};
    if (state === 'received') throw new ProblemError('promise_received');
    if (state === 'expected') await updateDirectGift(tx, gift.id, { ...nobody, state: 'takenBack' });
  });
}

/** An address that never opened its link may not be the guest's, and hears nothing more. */
export async function freePromise(tx: RegistryTx, gift: DirectGiftRow): Promise<void> {
  if (gift.state === 'expected' && gift.link_state && gift.link_state !== 'sent')
    await mailGiver(tx, gift, freedMail);
  await updateDirectGift(tx, gift.id, { ...nobody, state: 'dropped' });
}

export function freeAllPromises(ctx: Platform, registryId: string): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    for (const gift of await expectedOf(tx)) await freePromise(tx, gift);
  });
}

/** A week before the event, or the day before for a later promise. One made on that day or after gets none. */
function reminderDay(promisedOn: string, eventDate: string | null): string | undefined {
  if (!eventDate) return addDays(promisedOn, reminderDays.withoutDate);
  return [-reminderDays.beforeEvent, -1]
    .map((days) => addDays(eventDate, days))
    .find((date) => date > promisedOn);
}

/** Not at the removal itself, which its owner can undo. */
async function warnOfUnlisted(ctx: Platform): Promise<void> {
  for (const { id, registry_id } of await promisesToWarnOf(ctx.db)) {
    await withRegistryLock(ctx, registry_id, async (tx) => {
      const gift = await findDirectGift(tx.db, id);
      if (gift?.state !== 'expected' || gift.link_state === 'warned') return;
      await updateDirectGift(tx, id, { link_state: 'warned' });
      await mailGiver(tx, gift, unlistedMail);
    });
  }
}

export async function remindOfPromises(ctx: Platform): Promise<void> {
  await warnOfUnlisted(ctx);
  const today = dateInAthens(ctx.clock.now());
  for (const { id, registry_id, given_at, event_date } of await promisesToRemindOf(ctx.db)) {
    const due = reminderDay(dateInAthens(new Date(given_at)), event_date);
    const isOver = event_date !== null && today > event_date;
    if (!isOver && (!due || today < due)) continue;
    await withRegistryLock(ctx, registry_id, async (tx) => {
      const gift = await findDirectGift(tx.db, id);
      if (gift?.link_state !== 'opened' || gift.state !== 'expected') return;
      await updateDirectGift(tx, id, { link_state: 'reminded' });
      if (!isOver && (await describePromise(tx, gift)).gift?.isListed)
        await mailGiver(tx, gift, reminderMail);
    });
  }
}
