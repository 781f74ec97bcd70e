import type { Audience } from '#shared/contracts/invitations';
import type { Language } from '#shared/languages';
import { paths } from '#shared/paths';
import { PermanentJobError } from '#server/platform/jobs/errors';
import type { Mailer } from '#server/platform/mail/mailer';
import type { Platform } from '#server/platform/platform';
import { requireConfirmedUser } from '../accounts/email-confirmation';
import type { OwnerAction } from '../registries/owners/service';
import { getRegistry, ownersOf, withRegistryLock } from '../registries/queries';
import { invitationMail } from './design/invitation-mail';
import { deleteDesign } from './design/queries';
import { designOf } from './design/service';
import {
  deleteGuests,
  findGuest,
  type GuestRow,
  guestsOf,
  recordDelivery,
  updateGuestRow,
} from './guests/queries';
import { beginSending, guestMailLane, spendQuota } from './sending';
import { isSuppressed } from './suppression';

/** About an hour of back-off; then the owner sees the failure and can send again. */
const maxDeliveryAttempts = 20;

export function sendInvitations(
  ctx: Platform,
  act: OwnerAction,
  { to, guestIds }: Audience,
): Promise<number> {
  const chosen = guestIds && new Set(guestIds);
  const isWanted = ({ id, status }: GuestRow): boolean =>
    chosen ? chosen.has(id) && status !== 'queued' : status === to;
  return withRegistryLock(ctx, act.registryId, async (tx) => {
    await beginSending(tx, act);
    const guests = (await guestsOf(tx.db, act.registryId)).filter((guest) => guest.email && isWanted(guest));
    await spendQuota(tx, act.userId, 'email', guests.length);
    for (const { id } of guests) {
      await updateGuestRow(tx, id, { status: 'queued', invited_by: act.userId });
      await tx.jobs.enqueue('send-invitation', { guestId: id }, { lane: guestMailLane });
    }
    return guests.length;
  });
}

export async function deliverInvitation(
  ctx: Platform,
  mailer: Mailer,
  guestId: string,
  attempt: number,
): Promise<void> {
  const { db, log } = ctx;
  const guest = await findGuest(db, 'id', guestId);
  if (!guest?.email || guest.status !== 'queued') return;
  if (await isSuppressed(ctx, guest.email)) return recordDelivery(db, guest, 'unsubscribed');

  const registry = await getRegistry(db, guest.registry_id);
  const owners = await ownersOf(db, registry.id);
  const sender = owners.find(({ id }) => id === guest.invited_by) ?? owners[0];
  if (!sender || registry.deleted_at) return;
  if (registry.suspended_at) return recordDelivery(db, guest, 'failed');
  const invitation = {
    registry,
    sender,
    design: await designOf(db, registry),
    path: paths.invitation(guest.token),
  };
  try {
    await mailer.send(invitationMail(ctx, invitation, { email: guest.email, language: guest.language }));
  } catch (error) {
    if (!(error instanceof PermanentJobError) && attempt < maxDeliveryAttempts) throw error;
    log.warn({ err: error }, 'An invitation could not be delivered');
    return recordDelivery(db, guest, 'failed');
  }
  await recordDelivery(db, guest, 'sent');
}

export async function sendTestInvitation(
  ctx: Platform,
  { registryId, userId }: OwnerAction,
  language: Language,
): Promise<void> {
  const { db, jobs } = ctx;
  const sender = await requireConfirmedUser(db, userId);
  const registry = await getRegistry(db, registryId);
  const invitation = {
    registry,
    sender,
    design: await designOf(db, registry),
    path: paths.invitationSettings(registryId),
  };
  await jobs.enqueue('send-mail', invitationMail(ctx, invitation, { email: sender.email, language }));
}

/** A deleted registry's books need nothing about its guests. */
export function deleteGuestData(ctx: Platform, registryId: string): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    await deleteGuests(tx, 'registry_id', registryId);
    await deleteDesign(tx, registryId);
  });
}
