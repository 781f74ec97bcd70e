import { oauthScope } from '#shared/oauth';
import { day, timestamp } from '#server/platform/clock';
import { digest, sameSecret } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import type { PartnerRow } from '../../partners/queries';
import { requireAccess } from '../access';
import { revokeKeys } from '../keys/revocation';
import { issueKey } from '../keys/service';
import { lockRegistry } from '../lock-queries';
import { OAuthError } from './oauth-error';
import { type CodeRow, deleteCode, deleteCodesExpiredBy, findCode, markExchanged } from './queries';

interface Grant {
  code: string;
  redirectUri: string;
  verifier: string;
}

interface Token {
  access_token: string;
  token_type: 'Bearer';
  scope: string;
  registry_id: string;
}

function grantIn(form: URLSearchParams): Grant {
  const required = (name: string): string => {
    const [value, another] = form.getAll(name);
    if (value && another === undefined) return value;
    throw new OAuthError('invalid_request', `${name} is missing or repeated.`);
  };
  if (required('grant_type') !== 'authorization_code')
    throw new OAuthError('unsupported_grant_type', 'grant_type must be authorization_code.');
  return {
    code: required('code'),
    redirectUri: required('redirect_uri'),
    verifier: required('code_verifier'),
  };
}

function mismatchOf(row: CodeRow, { redirectUri, verifier }: Grant, now: string): string | null {
  if (row.expires_at <= now) return 'This code has expired. A code works for a minute.';
  if (row.redirect_uri !== redirectUri) return 'redirect_uri is not the one that this code was sent to.';
  if (!/^[\w.~-]{43,128}$/.test(verifier)) return 'code_verifier must be 43 to 128 unreserved characters.';
  return sameSecret(digest(verifier), row.challenge) ? null : 'code_verifier does not match code_challenge.';
}

async function connect(tx: Tx, row: CodeRow, partner: PartnerRow): Promise<Token | string> {
  try {
    await requireAccess(tx.db, row.registry_id, row.user_id, 'owner');
    const locked = await lockRegistry(tx, row.registry_id);
    const { id, key } = await issueKey(locked, row.user_id, partner.name, partner.id);
    await markExchanged(tx, row.code_hash, id);
    return { access_token: key, token_type: 'Bearer', scope: oauthScope, registry_id: row.registry_id };
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return error.code === 'registry_not_found'
      ? 'The registry has been deleted, or whoever allowed this no longer owns it.'
      : `${error.message}.`;
  }
}

/** A refusal is answered and not thrown, because what it spends or revokes must be committed. */
async function redeem(tx: Tx, partner: PartnerRow, grant: Grant): Promise<Token | string> {
  const row = await findCode(tx.db, digest(grant.code));
  if (row?.partner_id !== partner.id) return 'This code is unknown or spent, or is for another client.';
  if (row.key_id) {
    await revokeKeys(await lockRegistry(tx, row.registry_id), { id: row.key_id });
    return 'This code has been used already, so the key that it gave has been revoked.';
  }
  const outcome = mismatchOf(row, grant, timestamp(tx.clock)) ?? (await connect(tx, row, partner));
  if (typeof outcome === 'string') await deleteCode(tx, row.code_hash);
  return outcome;
}

export async function exchangeCode(
  ctx: Platform,
  partner: PartnerRow,
  form: URLSearchParams,
): Promise<Token> {
  const grant = grantIn(form);
  const outcome = await inTransaction(ctx, (tx) => redeem(tx, partner, grant));
  if (typeof outcome === 'string') throw new OAuthError('invalid_grant', outcome);
  return outcome;
}

/** A code outlasts its minute by a day, so that a late second use still revokes its key. */
export function purgeAuthorizationCodes({ db, clock }: Platform): Promise<void> {
  return deleteCodesExpiredBy(db, timestamp(clock, -day));
}
