import { randomBytes } from 'node:crypto';
import { daysFormerSecretWorks } from '#shared/limits';
import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest, newSecret } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import type { Tx } from '#server/platform/transaction';
import { allPartners, findPartner, type PartnerRow, replaceSecrets, secretsWhere } from './queries';

const prefix = 'doro_partner_';

export const originsOf = ({ origins }: PartnerRow): string[] => JSON.parse(origins) as string[];
export const redirectUrisOf = (row: PartnerRow): string[] => JSON.parse(row.redirect_uris) as string[];

export async function requirePartner(db: Db, id: string): Promise<PartnerRow> {
  const partner = await findPartner(db, id);
  if (!partner) throw new ProblemError('partner_not_found');
  return partner;
}

export async function requireActivePartner(db: Db, id: string): Promise<PartnerRow> {
  const partner = await requirePartner(db, id);
  if (partner.switched_off_at) throw new ProblemError('partner_switched_off');
  return partner;
}

/** Null for a token of another kind. */
export async function partnerOfSecret({ db, clock }: Context, token: string): Promise<PartnerRow | null> {
  if (!token.startsWith(prefix)) return null;
  const [secret] = await secretsWhere(db, { secret_hash: digest(token) }, timestamp(clock));
  if (secret) return requireActivePartner(db, secret.partner_id);
  throw new ProblemError('sign_in_required', {
    detail: "This partner's secret is unknown or has been replaced.",
  });
}

/** The partner that is switched on and has this address's origin. With `partnerId`, only that one counts. */
export async function partnerAt(
  db: Db,
  address: string,
  partnerId: string | null = null,
): Promise<PartnerRow | undefined> {
  if (!URL.canParse(address)) return undefined;
  // Not `origin`, which a `blob:` address borrows.
  const { protocol, host, username, password } = new URL(address);
  if (username || password) return undefined;
  return (await allPartners(db)).find(
    (partner) =>
      !partner.switched_off_at &&
      partner.id === (partnerId ?? partner.id) &&
      originsOf(partner).includes(`${protocol}//${host}`),
  );
}

export async function issueSecrets(
  tx: Tx,
  partnerId: string,
): Promise<{ secret: string; webhookSecret: string }> {
  const [secret, webhookSecret] = [prefix + newSecret(), `whsec_${randomBytes(32).toString('base64')}`];
  await replaceSecrets(
    tx,
    { secret_hash: digest(secret), partner_id: partnerId, webhook_secret: webhookSecret, expires_at: null },
    timestamp(tx.clock, daysFormerSecretWorks * day),
  );
  return { secret, webhookSecret };
}
