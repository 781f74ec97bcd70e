import type { NewShare, Sharing } from '#shared/contracts/sharing';
import { embedBase, embedScripts } from '#shared/facade';
import type { Language } from '#shared/languages';
import { maxShareRecipients } from '#shared/limits';
import { sentPaths } from '#shared/paths';
import { mobileCountryOf, normalisePhone } from '#shared/rules/phone';
import { parseRecipients, type Recipients } from '#shared/rules/recipients';
import { composed, tidyLine } from '#shared/rules/text';
import { escapeHtml } from '#server/platform/escape-html';
import { renderMail } from '#server/platform/mail/layout';
import type { Context, Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import type { OwnerAction } from '../../registries/owners/service';
import { withRegistryLock } from '../../registries/lock-queries';
import { getRegistry, type RegistryRow } from '../../registries/queries';
import { ownerNames, publicPath } from '../../registries/rules';
import { beginSending, fromOwner, leftToday, spendQuota } from '../sending';
import { isSuppressed, suppressedAmong, unsubscribePath } from '../suppression';
import { shareWords } from './mails';
import { deleteShareFailures, failedRecipients } from './queries';

interface Shared {
  queued: number;
  unsubscribed: string[];
}

export function shareUrl({ siteUrl }: Context, registry: RegistryRow, language: Language): string {
  return `${siteUrl}${publicPath(registry)}?lang=${language}`;
}

function embedHtml({ siteUrl }: Context, registry: RegistryRow, language: Language): string {
  const source = `${siteUrl}${publicPath(registry).replace('/registry/', `${embedBase}/`)}?lang=${language}`;
  const title = escapeHtml(shareWords[language].subject);
  return `<iframe src="${source}" title="${title}" width="100%" height="640" style="border:0" loading="lazy"></iframe>`;
}

/** The owner writes none of it but the names, which without full stops cannot spell a link. */
function smsText(ctx: Context, registry: RegistryRow, language: Language, optOutPath: string): string {
  const names = tidyLine(ownerNames(registry).replaceAll('.', ' '));
  const { sms, stop } = shareWords[language];
  // One character outside the GSM alphabet, such as a dash, would more than halve what an English message holds.
  return [
    `${ctx.config.siteName}: ${sms} - ${names}: ${shareUrl(ctx, registry, language)}`,
    `${stop}: ${ctx.siteUrl}${optOutPath}?lang=${language}`,
  ].join('\n');
}

export async function describeSharing(
  ctx: Context,
  { registryId, userId }: OwnerAction,
  language: Language,
): Promise<Sharing> {
  const registry = await getRegistry(ctx.db, registryId);
  return {
    url: shareUrl(ctx, registry, language),
    embedHtml: embedHtml(ctx, registry, language),
    embedScriptHtml: `<script src="${ctx.siteUrl}${embedScripts.host}" async></script>`,
    smsText: ctx.config.sms && smsText(ctx, registry, language, sentPaths.unsubscribe('...')),
    mailsLeftToday: await leftToday(ctx, userId, 'email'),
    undelivered: await failedRecipients(ctx.db, registryId),
  };
}

function requireAll({ addresses, rejected }: Recipients): string[] {
  if (rejected.length > 0)
    throw new ProblemError('recipients_refused', { rejected: rejected.slice(0, maxShareRecipients) });
  if (addresses.length === 0) throw invalidField('recipients', 'required');
  if (addresses.length > maxShareRecipients) throw invalidField('recipients', 'too_big', maxShareRecipients);
  return addresses;
}

function readAddresses(recipients: NewShare['recipients']): Recipients {
  if (typeof recipients === 'string') return parseRecipients(recipients);
  const { addresses, rejected } = parseRecipients(recipients.join(';'));
  return { addresses, rejected: [...rejected, ...recipients.filter((entry) => !entry.includes('@'))] };
}

function readMobiles(recipients: NewShare['recipients'], countries: string[]): Recipients {
  const pieces = [recipients].flat().flatMap((text) =>
    composed(text)
      .split(/[;,\n]/)
      .map(tidyLine)
      .filter(Boolean),
  );
  const read = pieces.slice(0, maxShareRecipients * 2).map((piece) => {
    const phone = normalisePhone(piece, 'GR');
    return { piece, mobile: phone && countries.includes(mobileCountryOf(phone) ?? '') ? phone : null };
  });
  if (read.length < pieces.length) throw invalidField('recipients', 'too_big', maxShareRecipients);
  return {
    addresses: [...new Set(read.flatMap(({ mobile }) => mobile ?? []))],
    rejected: read.filter(({ mobile }) => !mobile).map(({ piece }) => piece),
  };
}

function shareBySms(
  ctx: Platform,
  act: OwnerAction,
  { recipients, consent }: NewShare,
  language: Language,
): Promise<Shared> {
  const { config } = ctx;
  if (!config.sms) throw new ProblemError('sms_unavailable');
  if (!consent) throw invalidField('consent', 'consent_required');
  const mobiles = requireAll(readMobiles(recipients, config.sms.countries));
  return withRegistryLock(ctx, act.registryId, async (tx) => {
    const { registry } = await beginSending(tx, act);
    await spendQuota(tx, act.userId, 'sms', mobiles.length);
    const unsubscribed = await suppressedAmong(tx, mobiles);
    await deleteShareFailures(tx, mobiles);
    for (const to of mobiles.filter((mobile) => !unsubscribed.has(mobile)))
      await tx.jobs.enqueue(
        'send-share',
        {
          registryId: registry.id,
          message: { to, text: smsText(tx, registry, language, unsubscribePath(tx, to)) },
        },
        { lane: 'sms', sender: act.userId },
      );
    return { queued: mobiles.length - unsubscribed.size, unsubscribed: [...unsubscribed] };
  });
}

function shareByMail(
  ctx: Platform,
  act: OwnerAction,
  request: NewShare,
  language: Language,
): Promise<Shared> {
  const addresses = requireAll(readAddresses(request.recipients));
  const words = shareWords[language];
  return withRegistryLock(ctx, act.registryId, async (tx) => {
    const { registry, sender } = await beginSending(tx, act);
    await spendQuota(tx, act.userId, 'email', addresses.length);
    await deleteShareFailures(tx, addresses);
    const unsubscribed: string[] = [];
    for (const email of addresses) {
      if (await isSuppressed(tx, email)) {
        unsubscribed.push(email);
        continue;
      }
      const { footer, envelope } = fromOwner(tx, sender, email, language);
      const mail = renderMail(
        tx,
        { email, language },
        {
          subject: request.subject ?? `${words.subject}: ${registry.name}`,
          blocks: [
            request.message ?? words.message,
            { action: words.action, path: publicPath(registry) },
            footer,
          ],
        },
      );
      await tx.jobs.enqueue(
        'send-share',
        { registryId: registry.id, message: { ...mail, ...envelope } },
        { sender: act.userId },
      );
    }
    return { queued: addresses.length - unsubscribed.length, unsubscribed };
  });
}

export function share(
  ctx: Platform,
  act: OwnerAction,
  request: NewShare,
  language: Language,
): Promise<Shared> {
  return (request.channel === 'sms' ? shareBySms : shareByMail)(ctx, act, request, language);
}
