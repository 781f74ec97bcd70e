import type { OwnerInvitation, Owners } from '#shared/contracts/owners';
import type { Language } from '#shared/languages';
import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest, newId } from '#server/platform/ids';
import { queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { markConfirmed, requireConfirmedUser } from '../../accounts/email-confirmation';
import { findUserByEmail, getUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { hideBankAccount } from '../bank-account/state';
import { lockRegistry, type RegistryTx, withRegistryLock } from '../lock-queries';
import { getRegistry, type Owner, ownersOf } from '../queries';
import { requireRoomForRegistry } from '../registry-limit';
import { ownerInvitationMail, ownerRemovedMail, partnerLeftMail } from './mails';
import {
  deleteOwner,
  deleteOwnerInvitation,
  findOwnerInvitation,
  insertOwnerInvitation,
  insertPartner,
  type OwnerInvitationRow,
  setRemoved,
} from './queries';

export interface OwnerAction {
  registryId: string;
  userId: string;
}

export async function requireFounder(db: Db, { registryId, userId }: OwnerAction): Promise<Owner[]> {
  const owners = await ownersOf(db, registryId);
  if (owners[0]?.id !== userId) throw new ProblemError('founder_only');
  return owners;
}

export async function listOwners({ db, clock }: Platform, registryId: string): Promise<Owners> {
  const owners = await ownersOf(db, registryId);
  const invitation = await findOwnerInvitation(db, 'registry_id', registryId, timestamp(clock));
  return {
    items: owners.map((owner) => ({
      id: owner.id,
      name: fullName(owner),
      email: owner.email,
      role: owner.role,
    })),
    nextCursor: null,
    invitation: invitation ? { email: invitation.email, expiresAt: invitation.expires_at } : null,
  };
}

export async function inviteOwner(
  ctx: Platform,
  act: OwnerAction,
  email: string,
  language: Language,
): Promise<void> {
  await withRegistryLock(ctx, act.registryId, async (tx) => {
    const { registry } = tx;
    const owners = await requireFounder(tx.db, act);
    const founder = await requireConfirmedUser(tx.db, act.userId);
    if (owners.some((owner) => owner.email === email)) throw invalidField('email', 'already_owner');
    if (owners.length > 1) throw new ProblemError('owner_limit');

    const code = newId();
    await deleteOwnerInvitation(tx, registry.id);
    await insertOwnerInvitation(tx, {
      registry_id: registry.id,
      email,
      code_hash: digest(code),
      expires_at: timestamp(tx.clock, 14 * day),
    });
    const recipient = (await findUserByEmail(tx.db, email)) ?? { email, language };
    const facts = { registryName: registry.name, invitedBy: fullName(founder), code };
    await queueMail(tx, recipient, ownerInvitationMail, facts);
  });
}

export async function withdrawOwnerInvitation(ctx: Platform, act: OwnerAction): Promise<void> {
  await withRegistryLock(ctx, act.registryId, async (tx) => {
    await requireFounder(tx.db, act);
    await deleteOwnerInvitation(tx, act.registryId);
  });
}

export async function removeOwner(tx: RegistryTx, userId: string): Promise<void> {
  await deleteOwner(tx, tx.registry.id, userId);
  await hideBankAccount(tx, 'authorLeft', ({ author_id }) => author_id === userId);
}

export async function removePartner(
  ctx: Platform,
  { registryId, userId }: OwnerAction,
  partnerId: string,
): Promise<void> {
  await withRegistryLock(ctx, registryId, async (tx) => {
    const [founder, partner] = await ownersOf(tx.db, registryId);
    if (!founder || partner?.id !== partnerId) throw new ProblemError('owner_not_found');
    await removeOwner(tx, partnerId);
    const registryName = tx.registry.name;
    if (userId === partnerId)
      return queueMail(tx, founder, partnerLeftMail, { registryName, by: fullName(partner) });
    await setRemoved(tx, partnerId, true);
    await queueMail(tx, partner, ownerRemovedMail, { registryName, by: fullName(founder) });
  });
}

async function requireInvitation(ctx: Context, code: string): Promise<OwnerInvitationRow> {
  const invitation = await findOwnerInvitation(ctx.db, 'code_hash', digest(code), timestamp(ctx.clock));
  if (!invitation) throw new ProblemError('code_invalid');
  return invitation;
}

export async function describeOwnerInvitation(ctx: Platform, code: string): Promise<OwnerInvitation> {
  const { db } = ctx;
  const { registry_id: registryId, email } = await requireInvitation(ctx, code);
  const [founder] = await ownersOf(db, registryId);
  return {
    registryName: (await getRegistry(db, registryId)).name,
    invitedBy: founder ? fullName(founder) : '',
    email,
  };
}

/** An owner can collect the money, so a forwarded link is not enough: the account must have the invited address. */
export function acceptOwnerInvitation(ctx: Platform, userId: string, code: string): Promise<string> {
  return inTransaction(ctx, async (unlocked) => {
    const { registry_id: registryId, email } = await requireInvitation(unlocked, code);
    const tx = await lockRegistry(unlocked, registryId);
    const user = await getUser(tx.db, userId);
    if (user.email !== email) throw new ProblemError('invited_address_differs');
    if (!(await ownersOf(tx.db, registryId)).some(({ id }) => id === userId)) {
      await requireRoomForRegistry(tx.db, userId);
      await insertPartner(tx, registryId, userId);
      await setRemoved(tx, userId, false);
    }
    await deleteOwnerInvitation(tx, registryId);
    await markConfirmed(tx, user);
    return registryId;
  });
}
