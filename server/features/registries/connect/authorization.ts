import type { ConnectRequest } from '#shared/contracts/connect';
import { minute, timestamp } from '#server/platform/clock';
import { digest, newSecret } from '#server/platform/ids';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { findPartner, type PartnerRow } from '../../partners/queries';
import { redirectUrisOf } from '../../partners/service';
import { requireRoomForKey } from '../keys/service';
import { withRegistryLock } from '../lock-queries';
import type { OwnerAction } from '../owners/service';
import { insertCode } from './queries';

const codeLifeMs = minute;

type Fault = Record<'error' | 'error_description', string>;

interface Authorization {
  partner: PartnerRow;
  redirectUri: string;
  challenge: string;
  fault: Fault | null;
  /** The partner's address with this answer. */
  answerUrl: (answer: Record<string, string>) => string;
}

function faultOf(query: URLSearchParams): Fault | null {
  const invalid = (text: string): Fault => ({ error: 'invalid_request', error_description: text });
  const once = ['response_type', 'state', 'scope', 'code_challenge', 'code_challenge_method'];
  const repeated = once.find((name) => query.getAll(name).length > 1);
  if (repeated) return invalid(`${repeated} is repeated.`);
  if (!query.get('response_type')) return invalid('response_type is missing.');
  if (query.get('response_type') !== 'code')
    return { error: 'unsupported_response_type', error_description: 'response_type must be code.' };
  if (query.get('code_challenge_method') !== 'S256')
    return invalid('PKCE is required, and code_challenge_method must be S256.');
  if (!/^[\w-]{43}$/.test(query.get('code_challenge') ?? ''))
    return invalid('code_challenge must be a SHA-256 hash in base64url, without padding.');
  return null;
}

/** It throws when the address to answer at cannot be trusted, so that nobody is ever sent there. */
export async function readAuthorization({ db, siteUrl }: Context, request: string): Promise<Authorization> {
  const query = new URLSearchParams(request);
  const only = (name: string): string => (query.getAll(name).length === 1 ? (query.get(name) ?? '') : '');
  const [clientId, redirectUri, state] = [only('client_id'), only('redirect_uri'), query.get('state')];
  const partner = /^\w+$/.test(clientId) ? await findPartner(db, clientId) : undefined;
  if (!partner || partner.switched_off_at) throw new ProblemError('connect_partner_unknown');
  if (!redirectUrisOf(partner).includes(redirectUri)) throw new ProblemError('connect_redirect_foreign');
  return {
    partner,
    redirectUri,
    challenge: only('code_challenge'),
    fault: faultOf(query),
    answerUrl(answer) {
      const url = new URL(redirectUri);
      for (const [name, value] of Object.entries({ ...answer, ...(state && { state }), iss: siteUrl }))
        url.searchParams.set(name, value);
      return url.href;
    },
  };
}

async function requireSound(ctx: Context, request: string): Promise<Authorization> {
  const authorization = await readAuthorization(ctx, request);
  const { fault } = authorization;
  if (fault) throw new ProblemError('connect_request_invalid', { detail: fault.error_description });
  return authorization;
}

export async function describeRequest(ctx: Context, request: string): Promise<ConnectRequest> {
  const { partner, redirectUri, answerUrl } = await requireSound(ctx, request);
  return {
    partnerName: partner.name,
    host: new URL(redirectUri).host,
    declineUrl: answerUrl({ error: 'access_denied', error_description: 'The owner said no.' }),
  };
}

export async function allowConnection(
  ctx: Platform,
  { registryId, userId }: OwnerAction,
  request: string,
): Promise<{ redirectUrl: string }> {
  const { partner, redirectUri, challenge, answerUrl } = await requireSound(ctx, request);
  const code = newSecret();
  await withRegistryLock(ctx, registryId, async (tx) => {
    // The exchange checks it again, but only here can the owner be told.
    await requireRoomForKey(tx, partner.id);
    await insertCode(tx, {
      code_hash: digest(code),
      partner_id: partner.id,
      registry_id: registryId,
      user_id: userId,
      redirect_uri: redirectUri,
      challenge,
      key_id: null,
      expires_at: timestamp(tx.clock, codeLifeMs),
    });
  });
  return { redirectUrl: answerUrl({ code }) };
}
