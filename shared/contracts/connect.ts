import { z } from 'zod';
import { operation } from './operation';

const request = z.string().max(8000).describe('The query of the authorization page, as the partner sent it.');

const connectRequest = z
  .object({
    partnerName: z.string(),
    host: z.string().describe('Where the owner will be sent.'),
    declineUrl: z.string().describe('Tells the partner `access_denied`.'),
  })
  .meta({ id: 'ConnectRequest' });
export type ConnectRequest = z.output<typeof connectRequest>;

const connectRefusals = [
  'connect_partner_unknown',
  'connect_redirect_foreign',
  'connect_request_invalid',
] as const;

const description = "For this site's authorization page. A partner follows the `connect` security scheme.";
const example = { request: { request: 'response_type=code&client_id=n5h2a8z0q7vt3m1yd6kxs4' } };

export const connectOperations = {
  checkConnectRequest: operation('POST /connect-requests/check', {
    summary: 'Who is asking to connect to a registry',
    description,
    access: 'public',
    body: z.object({ request }),
    response: connectRequest,
    errors: connectRefusals,
    example,
  }),
  allowConnection: operation('POST /registries/{id}/authorization-codes', {
    summary: 'Let a partner connect to this registry',
    description,
    access: 'owner',
    body: z.object({ request }),
    status: 201,
    response: z.object({ redirectUrl: z.string().describe("The partner's address, with the code.") }),
    errors: [...connectRefusals, 'key_limit'],
    answersWithSecret: true,
    example,
  }),
};
