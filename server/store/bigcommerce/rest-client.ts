import axios, { type AxiosInstance, isCancel } from 'axios';
import type { z } from 'zod';
import type { Clock } from '#server/platform/clock';
import { StoreRefusedError, StoreScopeError, StoreTokenError, StoreUnavailableError } from '../errors';
import { quotaReportOf } from './quota';
import { readReply, type Reply, Retrier, timeoutMs } from './retry';
import type { StoreConnection } from './settings';

interface RestCall {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  query?: Record<string, string | number>;
  body?: unknown;
  /** For a POST that does no harm when it runs twice. */
  repeatable?: boolean;
}

const refusals = [400, 404, 409, 422];

const nameOf = ({ method, path }: RestCall): string => `${method} ${path}`;

/** For a call whose refusal is an answer. */
export async function isAccepted(call: Promise<unknown>): Promise<boolean> {
  try {
    await call;
    return true;
  } catch (error) {
    if (error instanceof StoreRefusedError) return false;
    throw error;
  }
}

export class RestClient {
  readonly retrier: Retrier;
  private readonly http: AxiosInstance;

  constructor({ apiUrl, hash, accessToken }: StoreConnection, clock: Clock) {
    this.retrier = new Retrier(clock);
    this.http = axios.create({
      baseURL: `${apiUrl}/stores/${hash}`,
      headers: {
        'X-Auth-Token': accessToken,
        Accept: 'application/json',
        'Content-Type': 'application/json',
      },
      validateStatus: null,
      maxRedirects: 0,
      // GraphQL goes through fetch, which ignores proxy variables; both clients should take the same road.
      proxy: false,
    });
  }

  /** The schema sees `undefined` for a 204, which is how v2 says "an empty list". */
  async request<T>(call: RestCall, schema: z.ZodType<T>): Promise<T> {
    return this.read(call, schema, await this.send(call));
  }

  async requestUnlessMissing<T>(call: RestCall, schema: z.ZodType<T>): Promise<T | null> {
    const reply = await this.send(call);
    return reply.status === 404 ? null : this.read(call, schema, reply);
  }

  private read<T>(call: RestCall, schema: z.ZodType<T>, { status, body }: Reply): T {
    if (status < 300) return readReply(nameOf(call), schema, status === 204 ? undefined : body);
    const message = `${nameOf(call)}: HTTP ${status} ${JSON.stringify(body ?? '').slice(0, 300)}`;
    if (status === 401) throw new StoreTokenError(message);
    if (status === 403) throw new StoreScopeError(message);
    throw refusals.includes(status)
      ? new StoreRefusedError(message, status)
      : new StoreUnavailableError(message);
  }

  private send(call: RestCall): Promise<Reply> {
    return this.retrier.send(nameOf(call), call.repeatable ?? call.method !== 'POST', async () => {
      try {
        const { status, data, headers } = await this.http.request<unknown>({
          method: call.method,
          url: call.path,
          params: call.query,
          data: call.body,
          signal: AbortSignal.timeout(timeoutMs),
        });
        return { status, body: data, quota: quotaReportOf((name) => headers[name]) };
      } catch (error) {
        // An axios error carries the token, so it goes no further.
        return { status: 0, body: null, timedOut: isCancel(error) };
      }
    });
  }
}
