import { setImmediate } from 'node:timers/promises';
import type { Platform } from '#server/platform/platform';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import { gatheringOf } from '../answers/gathering';
import { rsvpOf } from '../answers/standing';
import { type GuestRow, guestsOf, updateGuestRow } from '../guests/queries';
import { senderOf } from '../guests/service';
import { NameIndex } from './name-index';
import { repliesOf, updateReply } from './queries';
import { differsFromAnswer, exceedsInvitation, joinedColumns, type Reply, replyOf } from './rules';

const repliesAtOnce = 500;

async function matchSome(tx: RegistryTx): Promise<void> {
  const { db, registry } = tx;
  const gathering = await gatheringOf(db, registry.id);
  const index = new NameIndex(await guestsOf(db, registry.id));
  // A guest's reply waits behind any earlier one of theirs, or the owner would decide on a mind that has changed again.
  const queued = new Set((await repliesOf(db, registry.id, 'waiting')).map((row) => row.guest_id));
  const fits = (reply: Reply, guest: GuestRow): boolean => {
    // A husband and a wife may each say "one is coming".
    const earlier = senderOf(guest)?.name;
    const isAnother =
      earlier !== undefined && reply.answer.partySize > 0 && !index.meanTheSame(guest, earlier, reply.name);
    return (
      !isAnother && !exceedsInvitation(reply, guest, gathering) && !differsFromAnswer(reply, guest, gathering)
    );
  };
  for (const row of await repliesOf(db, registry.id, 'new', repliesAtOnce)) {
    const reply = replyOf(row);
    const guest = index.certain(reply);
    if (!guest || queued.has(guest.id) || !fits(reply, guest)) {
      queued.add(guest?.id ?? null);
      await updateReply(tx, row.id, { state: 'waiting', guest_id: guest?.id ?? null });
      continue;
    }
    if (!rsvpOf(guest, gathering))
      Object.assign(guest, await updateGuestRow(tx, guest.id, joinedColumns(reply, guest, gathering)));
    await updateReply(tx, row.id, { state: 'joined', guest_id: guest.id, content: null });
  }
}

/** A job does this soon after a reply. An owner who reads the list does not wait for it, so no total lacks a reply. */
export async function matchNewReplies(ctx: Platform, registryId: string): Promise<void> {
  let left = (await repliesOf(ctx.db, registryId, 'new')).length;
  for (; left > 0; left -= repliesAtOnce) {
    await withRegistryLock(ctx, registryId, matchSome);
    await setImmediate();
  }
}
