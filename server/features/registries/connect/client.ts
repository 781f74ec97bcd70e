import { unescape } from 'node:querystring';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import type { PartnerRow } from '../../partners/queries';
import { partnerOfSecret } from '../../partners/service';
import { OAuthError } from './oauth-error';

/** RFC 6749 has both parts form-encoded before they are joined. */
function basicCredentials(header: string): string[] {
  const encoded = /^Basic +(\S+)$/i.exec(header)?.[1] ?? '';
  return Buffer.from(encoded, 'base64')
    .toString()
    .split(':')
    .map((part) => unescape(part));
}

/** By `client_secret_basic` or `client_secret_post`. */
export async function authenticateClient(
  ctx: Context,
  header: string | undefined,
  form: URLSearchParams,
): Promise<PartnerRow> {
  const [postedId, postedSecret] = [form.get('client_id'), form.get('client_secret')];
  if (header && postedSecret)
    throw new OAuthError('invalid_request', 'Send the secret in the header or in the form, not in both.');
  const [id, secret] = header ? basicCredentials(header) : [postedId, postedSecret];
  const partner = await partnerOfSecret(ctx, secret ?? '').catch((error: unknown) => {
    if (!(error instanceof ProblemError)) throw error;
    throw new OAuthError('invalid_client', error.details.detail ?? `${error.message}.`);
  });
  if (!partner || partner.id !== id || (postedId && postedId !== id))
    throw new OAuthError('invalid_client', 'The client id or secret is missing or wrong.');
  return partner;
}
