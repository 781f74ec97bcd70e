import type { Guest, GuestDetails, GuestExtras, NewGuest } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { maxGuests } from '#shared/limits';
import { sentPaths } from '#shared/paths';
import { languageForName } from '#shared/rules/guest-language';
import { newId } from '#server/platform/ids';
import type { Context, Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { withRegistryLock } from '../../registries/lock-queries';
import { type Gathering, partIdsOf, partsColumn } from '../answers/gathering';
import { noAnswer } from '../answers/given';
import { rsvpOf } from '../answers/standing';
import { occasionOf } from '../event/service';
import { deleteGuests, findGuest, type GuestRow, guestsOf, insertGuests, updateGuestRow } from './queries';
import { statusOf } from './rules';

export interface GuestAddress {
  registryId: string;
  guestId: string;
}

export const guestDetailsOf = (row: GuestRow): GuestDetails & GuestExtras => ({
  name: row.name,
  email: row.email,
  phone: row.phone,
  partySize: row.party_size,
  language: row.language,
  group: row.group_name,
  table: row.table_name,
  notes: row.notes,
  children: row.children,
});

export function invitationUrl({ siteUrl }: Platform, { token, language }: GuestRow): string {
  return `${siteUrl}${sentPaths.invitation(token)}?lang=${language}`;
}

export const senderOf = ({ rsvp_sender: sender }: GuestRow): Guest['linkReply'] =>
  sender === null ? undefined : (JSON.parse(sender) as Guest['linkReply']);

export function toGuest(ctx: Platform, row: GuestRow, gathering: Gathering): Guest {
  return {
    id: row.id,
    ...guestDetailsOf(row),
    invitationStatus: statusOf(row),
    invitationUrl: invitationUrl(ctx, row),
    partIds: partIdsOf(gathering, row),
    rsvp: rsvpOf(row, gathering),
    linkReply: senderOf(row),
    openedIn: row.opened_in,
    remindedAt: row.reminded_at,
  };
}

/** The row that follows `listed`. */
export function nextGuestRow(
  registryId: string,
  listed: GuestRow[],
  details: GuestDetails & Partial<GuestExtras>,
): GuestRow {
  if (listed.length >= maxGuests) throw new ProblemError('guest_limit');
  return {
    name: details.name,
    email: details.email,
    phone: details.phone,
    language: details.language,
    id: newId(),
    registry_id: registryId,
    position: (listed.at(-1)?.position ?? 0) + 1,
    party_size: details.partySize,
    children: details.children ?? 0,
    group_name: details.group ?? null,
    table_name: details.table ?? null,
    notes: details.notes ?? null,
    token: newId(),
    status: 'notSent',
    invited_by: null,
    part_ids: null,
    ...noAnswer,
    opened_in: null,
    handed_over_at: null,
    reminded_at: null,
    told_of: null,
  };
}

/** The columns to write for an edit: the changes themselves, and all that follows from them. */
export function guestUpdateOf(before: GuestRow, changes: Partial<GuestRow>): Partial<GuestRow> {
  const isChanged = (column: 'email' | 'phone'): boolean =>
    changes[column] !== undefined && changes[column] !== before[column];
  // A mail that failed reached nobody, unless an earlier one got through.
  const wasMailed =
    before.status === 'failed'
      ? before.told_of !== null && before.handed_over_at === null
      : before.status !== 'notSent';
  // A link that was only copied says nothing of the phone, when mail is known to have brought it.
  const wentToPhone =
    before.phone !== null && before.opened_in !== null && !(wasMailed && before.opened_in === 'copy');
  // Whoever has the wrong address or number holds the link, and with it the guest's reply.
  const wentAstray = (isChanged('email') && wasMailed) || (isChanged('phone') && wentToPhone);
  const party = changes.party_size ?? before.party_size;
  return {
    ...changes,
    children: Math.min(changes.children ?? before.children, party),
    rsvp_party_size: before.rsvp_party_size && Math.min(before.rsvp_party_size, party),
    rsvp_invited: before.rsvp_invited && Math.min(before.rsvp_invited, party),
    ...((wentAstray || isChanged('email')) && { status: 'notSent' }),
    ...(wentAstray && {
      token: newId(),
      opened_in: null,
      handed_over_at: null,
      reminded_at: null,
      told_of: null,
    }),
  };
}

function requireUnusedEmail(others: GuestRow[], email: string | null | undefined): void {
  if (email && others.some((other) => other.email === email)) throw invalidField('email', 'guest_exists');
}

function requireWithinParty(children: number | undefined, partySize: number): void {
  if (children && children > partySize) throw invalidField('children', 'too_big', partySize);
}

export function addGuest(
  ctx: Platform,
  registryId: string,
  guest: NewGuest,
  language: Language,
): Promise<GuestRow> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const listed = await guestsOf(tx.db, registryId);
    requireUnusedEmail(listed, guest.email);
    requireWithinParty(guest.children, guest.partySize ?? 1);
    const row = nextGuestRow(registryId, listed, {
      ...guest,
      email: guest.email ?? null,
      phone: guest.phone ?? null,
      partySize: guest.partySize ?? 1,
      language: guest.language ?? languageForName(guest.name, language),
    });
    row.part_ids = partsColumn(await occasionOf(tx.db, registryId), guest.partIds ?? null);
    await insertGuests(tx, [row]);
    return row;
  });
}

export async function requireGuest(
  { db }: Context,
  { registryId, guestId }: GuestAddress,
): Promise<GuestRow> {
  const guest = await findGuest(db, 'id', guestId);
  if (guest?.registry_id !== registryId) throw new ProblemError('guest_not_found');
  return guest;
}

export function updateGuest(
  ctx: Platform,
  address: GuestAddress,
  { partySize, group, table, partIds, ...changes }: Partial<NewGuest>,
): Promise<GuestRow> {
  return withRegistryLock(ctx, address.registryId, async (tx) => {
    const guest = await requireGuest(tx, address);
    const hasNewEmail = changes.email !== undefined && changes.email !== guest.email;
    if (hasNewEmail) requireUnusedEmail(await guestsOf(tx.db, address.registryId), changes.email);
    requireWithinParty(changes.children, partySize ?? guest.party_size);
    const parts =
      partIds === undefined ? undefined : partsColumn(await occasionOf(tx.db, address.registryId), partIds);
    return updateGuestRow(
      tx,
      guest.id,
      guestUpdateOf(guest, {
        ...changes,
        party_size: partySize,
        group_name: group,
        table_name: table,
        part_ids: parts,
      }),
    );
  });
}

export async function removeGuest(ctx: Platform, address: GuestAddress): Promise<void> {
  await withRegistryLock(ctx, address.registryId, async (tx) =>
    deleteGuests(tx, 'id', (await requireGuest(tx, address)).id),
  );
}
