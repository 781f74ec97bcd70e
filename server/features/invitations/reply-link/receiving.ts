import type { OpenedInvitation } from '#shared/contracts/invitations';
import type { NewReply } from '#shared/contracts/reply-link';
import type { Language } from '#shared/languages';
import { limits, maxLinkReplies } from '#shared/limits';
import { second, timestamp } from '#server/platform/clock';
import { digest, newId } from '#server/platform/ids';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { idsOfParts } from '../answers/gathering';
import { checkedAnswer } from '../answers/given';
import { timingOf, whenAndWhere } from '../event/rules';
import { openedInvitationOf } from '../rsvp';
import { requireLink } from './link';
import { findReply, insertReply } from './queries';
import type { Reply } from './rules';

/** The guest list is read once for all the replies of a rush. */
const gatherForMs = 5 * second;

export async function openLink(ctx: Context, token: string, language: Language): Promise<OpenedInvitation> {
  const { view } = await requireLink(ctx, token);
  return openedInvitationOf(ctx, view, { token, language, route: 'reply-links' });
}

/** It must not read the guest list, or how it ends and how long it takes could tell who is invited. */
export function receiveReply(
  ctx: Platform,
  token: string,
  sent: NewReply,
  { key = newId(), language }: { key?: string; language: Language },
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { link, view } = await requireLink(tx, token);
    const { registry_id: registryId } = link;
    // Namesakes may send the very same reply, so only the key tells a repeat.
    const id = digest(JSON.stringify([registryId, key, sent]));
    if (await findReply(tx.db, id)) return;
    const { isOver, isPastDeadline } = timingOf(view, tx.clock.now());
    if (isOver || isPastDeadline) throw new ProblemError('reply_deadline_passed');
    if (link.received - link.renewed_after >= maxLinkReplies) throw new ProblemError('reply_link_full');
    const answer = checkedAnswer(sent, view, { most: limits.partySize.max, usual: 1 });
    // A no says nothing of the parts that the link does not show.
    if (!sent.attending && link.part_ids !== null)
      answer.parts = Object.fromEntries(idsOfParts(view).map((part) => [part, { partySize: 0 }]));
    const reply: Reply = {
      name: sent.name,
      contact: sent.contact ?? null,
      language,
      answer,
      namesParts: Object.keys(sent.parts ?? {}).length > 0,
      shown: { part_ids: link.part_ids, revision: sent.revision ?? whenAndWhere(view) },
    };
    await insertReply(tx, {
      id,
      registry_id: registryId,
      position: link.received + 1,
      state: 'new',
      guest_id: null,
      content: JSON.stringify(reply),
      received_at: timestamp(tx.clock),
    });
    await tx.jobs.enqueue(
      'match-replies',
      { registryId },
      { subject: registryId, runAt: timestamp(tx.clock, gatherForMs) },
    );
  });
}
