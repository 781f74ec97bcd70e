import { z } from 'zod';
import {
  type Guest,
  type GuestDetails,
  type GuestExtras,
  type GuestQuery,
  type GuestTotals,
  invitationStatuses,
  type NewGuest,
} from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { limits, maxGuests } from '#shared/limits';
import { sum } from '#shared/money';
import { paths } from '#shared/paths';
import { foldText } from '#shared/rules/text';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import { newId } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { type RegistryTx, withRegistryLock } from '../../registries/queries';
import { deleteGuests, findGuest, type GuestRow, guestsOf, insertGuests, updateGuestRow } from './queries';

interface GuestAddress {
  registryId: string;
  guestId: string;
}

export function rsvpOf({ rsvp_party_size: partySize, rsvp_note: note }: GuestRow): Guest['rsvp'] {
  return partySize === null ? null : { attending: partySize > 0, partySize, note };
}

export function toGuest({ siteUrl }: Platform, row: GuestRow): Guest {
  return {
    id: row.id,
    name: row.name,
    email: row.email,
    phone: row.phone,
    partySize: row.party_size,
    language: row.language,
    group: row.group_name,
    table: row.table_name,
    notes: row.notes,
    children: row.children,
    invitationStatus: row.status,
    invitationUrl: `${siteUrl}${paths.invitation(row.token)}?lang=${row.language}`,
    rsvp: rsvpOf(row),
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
    rsvp_party_size: null,
    rsvp_note: null,
    rsvp_diet: null,
    rsvp_by_owner: 0,
    opened_in: null,
    handed_over_at: null,
    reminded_at: null,
  };
}

/** The columns to write for an edit: the changes themselves, and all that follows from them. */
export function guestUpdateOf(before: GuestRow, changes: Partial<GuestRow>): Partial<GuestRow> {
  const isChanged = (column: 'email' | 'phone'): boolean =>
    changes[column] !== undefined && changes[column] !== before[column];
  // Whoever has the wrong address or number holds the link, and with it the guest's reply.
  const wentAstray =
    (isChanged('email') && before.status !== 'notSent') ||
    (isChanged('phone') && before.phone !== null && before.opened_in !== null);
  const party = changes.party_size ?? before.party_size;
  return {
    ...changes,
    children: Math.min(changes.children ?? before.children, party),
    rsvp_party_size: before.rsvp_party_size && Math.min(before.rsvp_party_size, party),
    ...(wentAstray && {
      token: newId(),
      status: 'notSent',
      opened_in: null,
      handed_over_at: null,
      reminded_at: null,
    }),
  };
}

function totalsOf(rows: GuestRow[]): GuestTotals {
  const count = (matches: (row: GuestRow) => boolean): number => rows.filter(matches).length;
  const byStatus = invitationStatuses.map((status) => [
    status,
    count((row) => row.email !== null && row.status === status),
  ]);
  return {
    guests: rows.length,
    people: sum(rows, (row) => row.party_size),
    withoutEmail: count((row) => row.email === null),
    invitations: Object.fromEntries(byStatus) as GuestTotals['invitations'],
    peopleComing: sum(rows, (row) => row.rsvp_party_size ?? 0),
    declined: count((row) => row.rsvp_party_size === 0),
    unanswered: count((row) => row.rsvp_party_size === null),
  };
}

export async function pageOfGuests(
  ctx: Platform,
  registryId: string,
  { search = '', status, cursor, limit = limits.pageSize.max }: GuestQuery,
  among: (row: GuestRow) => boolean = () => true,
): Promise<{ items: Guest[]; nextCursor: string | null; totals: GuestTotals }> {
  const rows = await guestsOf(ctx.db, registryId);
  const after = cursor ? decodeCursor(cursor, z.int()) : 0;
  const words = foldText(search).split(' ').filter(Boolean);
  const mentions = (row: GuestRow, word: string): boolean =>
    foldText(`${row.name} ${row.email ?? ''} ${row.phone ?? ''}`).includes(word);
  const matches = rows.filter(
    (row) =>
      row.position > after &&
      among(row) &&
      row.status === (status ?? row.status) &&
      words.every((word) => mentions(row, word)),
  );
  const last = matches.length > limit ? matches[limit - 1] : undefined;
  return {
    items: matches.slice(0, limit).map((row) => toGuest(ctx, row)),
    nextCursor: last ? encodeCursor(last.position) : null,
    totals: totalsOf(rows),
  };
}

function requireUnusedEmail(others: GuestRow[], email: string | null | undefined): void {
  if (email && others.some((other) => other.email === email)) throw invalidField('email', 'guest_exists');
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
    const row = nextGuestRow(registryId, listed, {
      name: guest.name,
      email: guest.email ?? null,
      phone: guest.phone ?? null,
      partySize: guest.partySize ?? 1,
      language: guest.language ?? language,
    });
    await insertGuests(tx, [row]);
    return row;
  });
}

async function requireGuest(tx: RegistryTx, { registryId, guestId }: GuestAddress): Promise<GuestRow> {
  const guest = await findGuest(tx.db, 'id', guestId);
  if (guest?.registry_id !== registryId) throw new ProblemError('guest_not_found');
  return guest;
}

export function updateGuest(
  ctx: Platform,
  address: GuestAddress,
  { partySize, ...changes }: Partial<NewGuest>,
): Promise<GuestRow> {
  return withRegistryLock(ctx, address.registryId, async (tx) => {
    const guest = await requireGuest(tx, address);
    const hasNewEmail = changes.email !== undefined && changes.email !== guest.email;
    if (hasNewEmail) requireUnusedEmail(await guestsOf(tx.db, address.registryId), changes.email);
    return updateGuestRow(tx, guest.id, guestUpdateOf(guest, { ...changes, party_size: partySize }));
  });
}

export async function removeGuest(ctx: Platform, address: GuestAddress): Promise<void> {
  await withRegistryLock(ctx, address.registryId, async (tx) =>
    deleteGuests(tx, 'id', (await requireGuest(tx, address)).id),
  );
}
