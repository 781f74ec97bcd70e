import type { OwnerInvitation, Owners } from '#shared/contracts/owners';
import type { Language } from '#shared/languages';
import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest, newId } from '#server/platform/ids';
import { queueLetter } from '#server/platform/mail/letter';
import type { Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { markConfirmed, requireConfirmedUser } from '../../accounts/email-confirmation';
import { findUserByEmail, getUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { getRegistry, lockRegistry, type Owner, ownersOf } from '../queries';
import { ownerInvitationLetters } from './letters';
import {
  deleteOwner,
  deleteOwnerInvitation,
  findOwnerInvitation,
  insertOwnerInvitation,
  insertPartner,
  type OwnerInvitationRow,
} from './queries';

export interface OwnerAct {
  registryId: string;
  userId: string;
}

export async function requireFounder(db: Db, { registryId, userId }: OwnerAct): Promise<Owner[]> {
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
  platform: Platform,
  act: OwnerAct,
  email: string,
  language: Language,
): Promise<void> {
  await platform.db.transaction().execute(async (trx) => {
    const registry = await lockRegistry(trx, act.registryId);
    const owners = await requireFounder(trx, act);
    const founder = await requireConfirmedUser(trx, act.userId);
    if (owners.some((owner) => owner.email === email)) throw invalidField('email', 'already_owner');
    if (owners.length > 1) throw new ProblemError('owner_limit');

    const code = newId();
    await deleteOwnerInvitation(trx, registry.id);
    await insertOwnerInvitation(trx, {
      registry_id: registry.id,
      email,
      code_hash: digest(code),
      expires_at: timestamp(platform.clock, 14 * day),
    });
    const recipient = (await findUserByEmail(trx, email)) ?? { email, language };
    const facts = { registryName: registry.name, invitedBy: fullName(founder), code };
    await queueLetter(platform, trx, recipient, ownerInvitationLetters, facts);
  });
}

export async function withdrawOwnerInvitation({ db }: Platform, act: OwnerAct): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await lockRegistry(trx, act.registryId);
    await requireFounder(trx, act);
    await deleteOwnerInvitation(trx, act.registryId);
  });
}

export async function removePartner({ db }: Platform, registryId: string, partnerId: string): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await lockRegistry(trx, registryId);
    const [, partner] = await ownersOf(trx, registryId);
    if (partner?.id !== partnerId) throw new ProblemError('owner_not_found');
    await deleteOwner(trx, registryId, partnerId);
  });
}

async function requireInvitation({ clock }: Platform, db: Db, code: string): Promise<OwnerInvitationRow> {
  const invitation = await findOwnerInvitation(db, 'code_hash', digest(code), timestamp(clock));
  if (!invitation) throw new ProblemError('code_invalid');
  return invitation;
}

export async function describeOwnerInvitation(platform: Platform, code: string): Promise<OwnerInvitation> {
  const { db } = platform;
  const { registry_id: registryId, email } = await requireInvitation(platform, db, code);
  const [founder] = await ownersOf(db, registryId);
  return {
    registryName: (await getRegistry(db, registryId)).name,
    invitedBy: founder ? fullName(founder) : '',
    email,
  };
}

/** An owner can collect the money, so a forwarded link is not enough: the account must have the invited address. */
export function acceptOwnerInvitation(platform: Platform, userId: string, code: string): Promise<string> {
  return platform.db.transaction().execute(async (trx) => {
    await lockRegistry(trx, (await requireInvitation(platform, trx, code)).registry_id);
    const { registry_id: registryId, email } = await requireInvitation(platform, trx, code);
    const user = await getUser(trx, userId);
    if (user.email !== email) throw new ProblemError('invited_address_differs');
    if (!(await ownersOf(trx, registryId)).some(({ id }) => id === userId))
      await insertPartner(trx, registryId, userId);
    await deleteOwnerInvitation(trx, registryId);
    await markConfirmed(platform, trx, user);
    return registryId;
  });
}
