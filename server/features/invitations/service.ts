import type { Audience } from '#shared/contracts/invitations';
import type { Language } from '#shared/languages';
import type { MessageKind } from '#shared/vocabulary';
import { timestamp } from '#server/platform/clock';
import type { JobPayloads } from '#server/platform/jobs/kinds';
import type { Mailer } from '#server/platform/mail/mailer';
import type { Platform } from '#server/platform/platform';
import { requireConfirmedUser } from '../accounts/email-confirmation';
import type { OwnerAction } from '../registries/owners/service';
import { withRegistryLock } from '../registries/lock-queries';
import { ownersOf } from '../registries/queries';
import { gatheringOf, viewOf } from './answers/gathering';
import { invitationMail } from './design/invitation-mail';
import { letterOf } from './design/service';
import { whenAndWhere } from './event/rules';
import { occasionOf } from './event/service';
import { currentGuests } from './guests/listing';
import { findGuest, type GuestRow, recordDelivery, updateGuestRow } from './guests/queries';
import { canBeMailed, currentGuestOf, dueMessages, filters, statusOf } from './guests/rules';
import { beginSending, spendQuota, tryDelivery } from './sending';
import { isSuppressed } from './suppression';
import { testToken } from './test-token';

const kindFor: Record<Audience['to'], MessageKind> = {
  notSent: 'invitation',
  failed: 'invitation',
  unanswered: 'reminder',
  outdated: 'update',
};

export function sendInvitations(
  ctx: Platform,
  act: OwnerAction,
  { to, guestIds }: Audience,
): Promise<{ queued: number; unsubscribed: number }> {
  const chosen = guestIds && new Set(guestIds);
  const kind = chosen ? 'invitation' : kindFor[to];
  return withRegistryLock(ctx, act.registryId, async (tx) => {
    await beginSending(tx, act);
    const gathering = await gatheringOf(tx.db, act.registryId);
    const due = dueMessages(gathering, tx.clock.now());
    const isWanted = (guest: GuestRow): boolean => {
      if (chosen) return chosen.has(guest.id) && guest.status !== 'queued';
      return to === 'failed' ? statusOf(guest) === to : due[kind](guest) && canBeMailed(guest);
    };
    const wanted = (await currentGuests(tx, gathering)).filter((guest) => guest.email && isWanted(guest));
    const guests = wanted.filter(({ status }) => status !== 'unsubscribed');
    await spendQuota(tx, act.userId, 'email', guests.length);
    const reminded = kind === 'reminder' && { reminded_at: timestamp(tx.clock) };
    for (const guest of guests) {
      const { id } = guest;
      await updateGuestRow(tx, id, { status: 'queued', invited_by: act.userId, ...reminded });
      await tx.jobs.enqueue(
        'send-invitation',
        { guestId: id, kind: to === 'failed' && due.update(guest) ? 'update' : kind },
        { sender: act.userId },
      );
    }
    return { queued: guests.length, unsubscribed: wanted.length - guests.length };
  });
}

export async function deliverInvitation(
  ctx: Platform,
  mailer: Mailer,
  { guestId, kind }: JobPayloads['send-invitation'],
  attempt: number,
): Promise<void> {
  const { db } = ctx;
  const guest = await findGuest(db, 'id', guestId);
  if (!guest?.email || guest.status !== 'queued') return;
  if (await isSuppressed(ctx, guest.email)) return recordDelivery(db, guest, { status: 'unsubscribed' });

  const occasion = viewOf(await gatheringOf(db, guest.registry_id), guest);
  const owners = await ownersOf(db, guest.registry_id);
  const sender = owners.find(({ id }) => id === guest.invited_by) ?? owners[0];
  if (!sender || occasion.registry.deleted_at) return;
  if (occasion.registry.suspended_at) return recordDelivery(db, guest, { status: 'failed' });
  // They may have answered while the reminder waited its turn.
  if (kind === 'reminder' && !filters.unanswered(currentGuestOf(guest, occasion)))
    return recordDelivery(db, guest, { status: 'sent' });

  const letter = await letterOf(db, occasion, guest, kind);
  const mail = invitationMail(ctx, letter, { sender, email: guest.email, token: guest.token });
  const wentOut = await tryDelivery(ctx, attempt, () => mailer.send(mail));
  await recordDelivery(
    db,
    guest,
    wentOut ? { status: 'sent', told_of: whenAndWhere(occasion) } : { status: 'failed' },
  );
}

export async function sendTestInvitation(ctx: Platform, act: OwnerAction, language: Language): Promise<void> {
  const { db, jobs } = ctx;
  const sender = await requireConfirmedUser(db, act.userId);
  const token = testToken(ctx, act);
  const letter = await letterOf(db, await occasionOf(db, act.registryId), { token, language });
  await jobs.enqueue('send-mail', invitationMail(ctx, letter, { sender, email: sender.email, token }));
}
