import type { Partner, PartnerChanges, PartnerFields, PartnerWithSecrets } from '#shared/contracts/partners';
import { maxPartners } from '#shared/limits';
import { foldText } from '#shared/rules/text';
import { timestamp } from '#server/platform/clock';
import { newId } from '#server/platform/ids';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import {
  allPartners,
  countConnectedLists,
  deleteFormerSecrets,
  type PartnerRow,
  savePartner,
  secretsWhere,
} from '../../partners/queries';
import { issueSecrets, originsOf, redirectUrisOf, requirePartner } from '../../partners/service';
import { queueWebhooks } from '../../partners/webhooks/delivery';
import { countFailingWebhooks, moveWaitingWebhooks } from '../../partners/webhooks/queries';
import { recordAction } from '../audit/service';
import { readOrigins, readRedirectUris, readWebhookUrl } from './addresses';

/** Each adds a signature to every webhook. */
const maxSecrets = 10;

async function describe({ db, clock }: Context, row: PartnerRow, connectedLists?: number): Promise<Partner> {
  const secrets = await secretsWhere(db, { partner_id: row.id }, timestamp(clock));
  const ends = secrets.flatMap(({ expires_at }) => expires_at ?? []).sort();
  return {
    id: row.id,
    name: row.name,
    origins: originsOf(row),
    redirectUris: redirectUrisOf(row),
    webhookUrl: row.webhook_url,
    isSwitchedOff: row.switched_off_at !== null,
    formerSecretsEndAt: ends.at(-1) ?? null,
    connectedLists: connectedLists ?? (await countConnectedLists(db)).get(row.id) ?? 0,
    failingWebhooks: await countFailingWebhooks(db, row.id),
  };
}

export async function listPartners(ctx: Context): Promise<Partner[]> {
  const lists = await countConnectedLists(ctx.db);
  return Promise.all((await allPartners(ctx.db)).map((row) => describe(ctx, row, lists.get(row.id) ?? 0)));
}

async function save(tx: Tx, before: PartnerRow, changes: PartnerChanges): Promise<PartnerRow> {
  const { name = before.name, origins, redirectUris, webhookUrl, isSwitchedOff } = changes;
  const offSince = before.switched_off_at ?? timestamp(tx.clock);
  const row = {
    ...before,
    name,
    ...(origins && { origins: JSON.stringify(readOrigins(origins)) }),
    ...(redirectUris && { redirect_uris: JSON.stringify(readRedirectUris(redirectUris)) }),
    ...(webhookUrl !== undefined && { webhook_url: webhookUrl && readWebhookUrl(tx.config, webhookUrl) }),
    ...(isSwitchedOff !== undefined && { switched_off_at: isSwitchedOff ? offSince : null }),
  };
  const others = (await allPartners(tx.db)).filter(({ id }) => id !== row.id);
  if (others.some((other) => foldText(other.name) === foldText(name)))
    throw new ProblemError('partner_name_taken');
  if (others.length >= maxPartners) throw new ProblemError('partner_limit');
  await savePartner(tx, row);
  return row;
}

export function addPartner(ctx: Platform, actor: string, fields: PartnerFields): Promise<PartnerWithSecrets> {
  return inTransaction(ctx, async (tx) => {
    const blank = { origins: '[]', redirect_uris: '[]', webhook_url: null, switched_off_at: null };
    const row = await save(tx, { ...blank, id: newId(), name: '', created_at: timestamp(tx.clock) }, fields);
    const secrets = await issueSecrets(tx, row.id);
    await recordAction(tx, { actor, action: 'partnerSaved', detail: row.name });
    return { ...(await describe(tx, row)), ...secrets };
  });
}

export function changePartner(
  ctx: Platform,
  actor: string,
  id: string,
  changes: PartnerChanges,
): Promise<Partner> {
  return inTransaction(ctx, async (tx) => {
    const before = await requirePartner(tx.db, id);
    const row = await save(tx, before, changes);
    const isSwitched = row.switched_off_at !== before.switched_off_at;
    if (isSwitched || row.webhook_url !== before.webhook_url) {
      // What has waited for the partner, or failed at its old address, goes at once.
      await moveWaitingWebhooks(tx, id, row.webhook_url && timestamp(tx.clock));
      await queueWebhooks(tx, id);
    }
    const switched = row.switched_off_at ? 'partnerSwitchedOff' : 'partnerSwitchedOn';
    if (JSON.stringify(row) !== JSON.stringify(before))
      await recordAction(tx, { actor, action: isSwitched ? switched : 'partnerSaved', detail: row.name });
    return describe(tx, row);
  });
}

/** A repeat, after a lost reply, shortens no earlier secret's time. */
export function rotateSecrets(ctx: Platform, actor: string, id: string): Promise<PartnerWithSecrets> {
  return inTransaction(ctx, async (tx) => {
    const row = await requirePartner(tx.db, id);
    if ((await secretsWhere(tx.db, { partner_id: id }, timestamp(tx.clock))).length >= maxSecrets)
      throw new ProblemError('secret_limit');
    const secrets = await issueSecrets(tx, id);
    await recordAction(tx, { actor, action: 'partnerSecretsRotated', detail: row.name });
    return { ...(await describe(tx, row)), ...secrets };
  });
}

export function endFormerSecrets(ctx: Platform, actor: string, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { name } = await requirePartner(tx.db, id);
    if (await deleteFormerSecrets(tx, id))
      await recordAction(tx, { actor, action: 'partnerSecretsEnded', detail: name });
  });
}
