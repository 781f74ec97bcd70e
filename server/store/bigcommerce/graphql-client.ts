import { ClientError, GraphQLClient } from 'graphql-request';
import type { z } from 'zod';
import type { Language } from '#shared/languages';
import type { Clock } from '#server/platform/clock';
import { StoreUnavailableError } from '../errors';
import { quotaReportOf } from './quota';
import { RestClient } from './rest-client';
import { readReply, type Reply, Retrier, timeoutMs } from './retry';
import type { StoreConnection } from './settings';
import { StorefrontToken } from './storefront-token';

export interface Query<T> {
  name: string;
  document: string;
  reply: z.ZodType<T>;
}

export type Storefront = <T>(language: Language, query: Query<T>, variables?: object) => Promise<T>;

/** The store answered, with an error. */
export class QueryFailedError extends StoreUnavailableError {}

/** The caller may ask again for less. */
export class QueryTooComplexError extends QueryFailedError {}

export function graphqlUrl(
  { graphqlUrl: template, hash, channels }: StoreConnection,
  language: Language,
): string {
  const channel = channels[language];
  if (template) return template.replace('{channel}', String(channel));
  return `https://store-${hash}${channel === 1 ? '' : `-${channel}`}.mybigcommerce.com/graphql`;
}

export function createStorefront(
  connection: StoreConnection,
  clock: Clock,
  token = new StorefrontToken(connection, clock, new RestClient(connection, clock)),
): Storefront {
  const retrier = new Retrier(clock);
  const clientFor = (language: Language): GraphQLClient =>
    new GraphQLClient(graphqlUrl(connection, language));
  const clients: Record<Language, GraphQLClient> = { en: clientFor('en'), el: clientFor('el') };

  return async (language, { name, document, reply: schema }, variables = {}) => {
    const sendWith = (bearer: string): Promise<Reply> =>
      retrier.send(name, true, async (): Promise<Reply> => {
        const signal = AbortSignal.timeout(timeoutMs);
        const requestHeaders = { authorization: `Bearer ${bearer}`, 'accept-language': language };
        try {
          return {
            status: 200,
            body: await clients[language].request({ document, variables, signal, requestHeaders }),
          };
        } catch (error) {
          if (!(error instanceof ClientError)) return { status: 0, body: null, timedOut: signal.aborted };
          const { status, errors, headers } = error.response;
          const quota = quotaReportOf((name) => headers.get(name));
          return { status, quota, body: new Error(errors?.[0]?.message ?? `HTTP ${status}`) };
        }
      });
    const first = await sendWith(await token.current());
    const reply = first.status === 401 ? await sendWith(await token.renew()) : first;
    // Errors also come inside an HTTP 200, beside a null that must not be read as "no such product".
    if (reply.body instanceof Error) {
      const tooComplex = reply.body.message.includes('complexity score of');
      throw new (tooComplex ? QueryTooComplexError : QueryFailedError)(`${name}: ${reply.body.message}`);
    }
    return readReply(name, schema, reply.body);
  };
}
