import * as oauth from 'oauth4webapi';
import { doroUrl, ownUrl, partnerId, partnerSecret } from './settings';

export interface Connection {
  registryId: string;
  key: string;
}

const issuer = new URL(doroUrl);
const client = { client_id: partnerId };
const redirectUri = `${ownUrl}/connected`;
// The demo has no https.
const options = { [oauth.allowInsecureRequests]: issuer.hostname === '127.0.0.1' };

const discovery = await oauth.discoveryRequest(issuer, { algorithm: 'oauth2', ...options });
const server = await oauth.processDiscoveryResponse(issuer, discovery);

/** Send the couple to `url`, and keep `attempt` with their browser until they are back. */
export async function startConnecting(): Promise<{ url: string; attempt: string }> {
  const [state, verifier] = [oauth.generateRandomState(), oauth.generateRandomCodeVerifier()];
  const query = new URLSearchParams({
    response_type: 'code',
    client_id: partnerId,
    redirect_uri: redirectUri,
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  });
  return { url: `${server.authorization_endpoint}?${query}`, attempt: `${state}.${verifier}` };
}

/** Null if the couple said no. */
export async function finishConnecting(returnedTo: URL, attempt: string): Promise<Connection | null> {
  if (returnedTo.searchParams.get('error') === 'access_denied') return null;
  const [state = '', verifier = ''] = attempt.split('.');
  const answer = oauth.validateAuthResponse(server, client, returnedTo, state);
  const secret = oauth.ClientSecretBasic(partnerSecret);
  const response = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    secret,
    answer,
    redirectUri,
    verifier,
    options,
  );
  const token = await oauth.processAuthorizationCodeResponse(server, client, response);
  return { registryId: token.registry_id as string, key: token.access_token };
}
