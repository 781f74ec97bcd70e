import type { Decision } from '#shared/contracts/reply-link';
import { languageForName } from '#shared/rules/guest-language';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import { gatheringOf } from '../answers/gathering';
import { type GuestRow, guestsOf, insertGuests, updateGuestRow } from '../guests/queries';
import { nextGuestRow, requireGuest } from '../guests/service';
import { NameIndex } from './name-index';
import { dropRepliesUpTo, repliesOf, type ReplyRow, updateReply } from './queries';
import { joinedColumns, type Reply, replyOf, widenedFor } from './rules';
import { withEarlierYes } from './same-household';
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

/** What the same person said before is outdated. What others of their household said is not. */
async function dropEarlierOf(
  tx: RegistryTx,
  guest: GuestRow,
  { position }: ReplyRow,
  { name }: Reply,
): Promise<void> {
  const index = new NameIndex([guest]);
  for (const row of await repliesOf(tx.db, guest.registry_id, 'waiting'))
    if (
      row.guest_id === guest.id &&
      row.position < position &&
      index.meanTheSame(guest, name, replyOf(row).name)
    )
      await updateReply(tx, row.id, { state: 'dropped', content: null });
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
    const sent = replyOf(row);
    const gathering = await gatheringOf(tx.db, registryId);
    const guest = await (joining
      ? requireGuest(tx, { registryId, guestId: joining.guestId })
      : addSender(tx, sent));
    const reply = joining?.inAddition ? withEarlierYes(sent, guest, gathering) : sent;
    const invitation = joining?.withinInvitation ? {} : widenedFor(reply, guest, gathering);
    await updateGuestRow(tx, guest.id, {
      ...invitation,
      ...joinedColumns(reply, { ...guest, ...invitation }, gathering),
    });
    await updateReply(tx, row.id, { state, guest_id: guest.id, content: null });
    await dropEarlierOf(tx, guest, row, sent);
  });
}

export function dropWaiting(ctx: Platform, registryId: string, lastId: string): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) =>
    dropRepliesUpTo(tx, (await requireReply(tx.db, registryId, lastId)).position),
  );
}
