import type { Decision } from '#shared/contracts/reply-link';
import { languageForName } from '#shared/rules/guest-language';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import { gatheringOf } from '../answers/gathering';
import { type GuestRow, guestsOf, insertGuests, updateGuestRow } from '../guests/queries';
import { nextGuestRow, requireGuest } from '../guests/service';
import { dropRepliesUpTo, updateReply } from './queries';
import { joinedColumns, type Reply, replyOf, widenedFor } from './rules';
import { requireReply } from './waiting';

/** The owner has seen the contact, so it becomes the new guest's own, unless another guest has that address. */
async function addSender(
  tx: RegistryTx,
  { name, contact, language, answer, shown }: Reply,
): Promise<GuestRow> {
  const listed = await guestsOf(tx.db, tx.registry.id);
  const isEmail = contact?.includes('@');
  const row = nextGuestRow(tx.registry.id, listed, {
    name,
    email: isEmail && !listed.some(({ email }) => email === contact) ? contact : null,
    phone: isEmail ? null : contact,
    partySize: Math.max(1, answer.partySize),
    children: answer.children,
    language: languageForName(name, language),
  });
  row.part_ids = shown.part_ids;
  await insertGuests(tx, [row]);
  return row;
}

const outcomes = { join: 'joined', add: 'added', drop: 'dropped' } as const;

export function decideReply(
  ctx: Platform,
  registryId: string,
  replyId: string,
  decision: Decision,
): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const row = await requireReply(tx.db, registryId, replyId);
    const state = outcomes[decision.action];
    const joining = decision.action === 'join' ? decision : null;
    if (row.content === null) {
      if (row.state === state && (!joining || joining.guestId === row.guest_id)) return;
      throw new ProblemError('reply_decided');
    }
    if (state === 'dropped') return updateReply(tx, row.id, { state, content: null });
    const reply = replyOf(row);
    const gathering = await gatheringOf(tx.db, registryId);
    const guest = await (joining
      ? requireGuest(tx, { registryId, guestId: joining.guestId })
      : addSender(tx, reply));
    const invitation = joining?.withinInvitation ? {} : widenedFor(reply, guest, gathering);
    await updateGuestRow(tx, guest.id, {
      ...invitation,
      ...joinedColumns(reply, { ...guest, ...invitation }, gathering),
    });
    await updateReply(tx, row.id, { state, guest_id: guest.id, content: null });
    await dropRepliesUpTo(tx, row.position, guest.id);
  });
}

export function dropWaiting(ctx: Platform, registryId: string, lastId: string): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) =>
    dropRepliesUpTo(tx, (await requireReply(tx.db, registryId, lastId)).position),
  );
}
