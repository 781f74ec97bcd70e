import type { NewThanks } from '#shared/contracts/thanks';
import type { AppContext } from '#server/app-context';
import type { JobPayloads } from '#server/platform/jobs/kinds';
import type { Mailer } from '#server/platform/mail/mailer';
import { renderMail } from '#server/platform/mail/layout';
import type { Platform } from '#server/platform/platform';
import { requireConfirmedUser } from '../../accounts/email-confirmation';
import { giftIdOf } from '../../custody/rules';
import { directGiftsOf } from '../../direct-gifts/queries';
import { fromOwner, spendQuota, tryDelivery } from '../../invitations/sending';
import { isSuppressed } from '../../invitations/suppression';
import type { OwnerAction } from '../../registries/owners/service';
import { withRegistryLock } from '../../registries/lock-queries';
import { getRegistry } from '../../registries/queries';
import { markThanked } from '../gifts';
import { givenLinesOf } from '../queries';
import { thanksOf } from './notes';
import { mailStatusesByGift, setMailStatus } from './queries';
import { fillIn, subjects } from './wording';

export async function sendThanks(
  ctx: AppContext,
  { registryId, userId }: OwnerAction,
  { giftIds, message }: NewThanks,
): Promise<number> {
  const chosen = giftIds && new Set(giftIds);
  const wanted = (await thanksOf(ctx, registryId)).notes.filter((note) =>
    chosen
      ? note.giftIds.some((id) => chosen.has(id)) && ['waiting', 'failed'].includes(note.status)
      : note.status === 'waiting',
  );
  return withRegistryLock(ctx, registryId, async (tx) => {
    const sender = await requireConfirmedUser(tx.db, userId);
    // The notes were read before the lock, so another tab may have been first.
    const mails = await mailStatusesByGift(tx.db, registryId);
    const gifts = [
      ...(await givenLinesOf(tx.db, registryId, {})).map((line) => ({ ...line, id: giftIdOf(line) })),
      ...(await directGiftsOf(tx.db, registryId)),
    ];
    const thanked = new Set(gifts.filter((gift) => gift.thanked_at).map(({ id }) => id));
    const isTaken = (id: string): boolean => thanked.has(id) || mails.get(id) === 'queued';
    let queued = 0;
    for (const note of wanted) {
      const { giverEmail: email, language } = note;
      if (!email || note.giftIds.some(isTaken)) continue;
      const { footer, envelope } = fromOwner(tx, sender, email, language);
      const mail = renderMail(
        tx,
        { email, language },
        {
          subject: `${subjects[language]} · ${tx.registry.name}`,
          blocks: [message ? fillIn(message, note) : note.message, footer],
        },
      );
      await setMailStatus(tx, note.giftIds, 'queued');
      const job = { registryId, giftIds: note.giftIds, mail: { ...mail, ...envelope } };
      await tx.jobs.enqueue('send-thanks', job, { sender: userId });
      queued++;
    }
    await spendQuota(tx, userId, 'email', queued);
    return queued;
  });
}

export async function deliverThanks(
  ctx: Platform,
  mailer: Mailer,
  { registryId, giftIds, mail }: JobPayloads['send-thanks'],
  attempt: number,
): Promise<void> {
  const registry = await getRegistry(ctx.db, registryId);
  if (registry.deleted_at) return;
  const mayGo = !registry.suspended_at && !(await isSuppressed(ctx, mail.to));
  const wentOut = mayGo && (await tryDelivery(ctx, attempt, () => mailer.send(mail)));
  await withRegistryLock(ctx, registryId, async (tx) => {
    await setMailStatus(tx, giftIds, wentOut ? 'sent' : 'failed');
    if (!wentOut) return;
    for (const id of giftIds) await markThanked(tx, id, true);
  });
}
