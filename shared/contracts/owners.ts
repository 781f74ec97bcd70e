import { z } from 'zod';
import { email, listOf } from './fields';
import { operation } from './operation';
import { sample } from './sample';

const owners = listOf(
  z.object({ id: z.string(), name: z.string(), email: z.string(), role: z.enum(['founder', 'partner']) }),
)
  .extend({ invitation: z.object({ email: z.string(), expiresAt: z.iso.datetime() }).nullable() })
  .meta({ id: 'Owners' });
export type Owners = z.output<typeof owners>;

export const mailedInvitation = z.object({ code: z.string().trim().min(1).max(100) });

const ownerInvitation = z
  .object({ registryName: z.string(), invitedBy: z.string(), email: z.string() })
  .meta({ id: 'OwnerInvitation' });
export type OwnerInvitation = z.output<typeof ownerInvitation>;

export const ownerOperations = {
  listOwners: operation('GET /registries/{id}/owners', {
    summary: 'The owners, the first one first, and any open invitation',
    access: 'owner',
    response: owners,
  }),
  inviteOwner: operation('POST /registries/{id}/owner-invitation', {
    summary: 'Invite a second owner by e-mail, replacing any earlier invitation',
    access: 'owner',
    throttle: 'mail',
    body: z.object({ email }),
    status: 201,
    response: owners,
    errors: ['founder_only', 'email_unconfirmed', 'owner_limit'],
    example: { request: { email: 'partner@example.com' } },
  }),
  withdrawOwnerInvitation: operation('DELETE /registries/{id}/owner-invitation', {
    summary: 'Withdraw the invitation',
    access: 'owner',
    errors: ['founder_only'],
  }),
  removeOwner: operation('DELETE /registries/{id}/owners/{accountId}', {
    summary: 'Remove the second owner, who may also do this to leave',
    description: 'Whichever of the two did not ask for it is mailed.',
    access: 'owner',
    errors: ['owner_not_found'],
  }),
  listRemovals: operation('GET /me/removals', {
    summary: 'The registries from which the first owner has removed this account',
    access: 'user',
    response: listOf(z.object({ registryId: z.string() })),
  }),
  checkOwnerInvitation: operation('POST /owner-invitations/check', {
    summary: 'What a mailed invitation is for',
    access: 'public',
    body: mailedInvitation,
    response: ownerInvitation,
    errors: ['code_invalid'],
    example: { request: { code: sample.code } },
  }),
  acceptOwnerInvitation: operation('POST /owner-invitations/accept', {
    summary: 'Become the second owner, signed in with the invited address',
    access: 'user',
    body: mailedInvitation,
    response: z.object({ registryId: z.string() }),
    errors: ['code_invalid', 'invited_address_differs', 'registry_limit'],
    example: { request: { code: sample.code } },
  }),
};
