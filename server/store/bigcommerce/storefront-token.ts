import { z } from 'zod';
import { type Clock, day, second } from '#server/platform/clock';
import { isStoreFailure, StoreUnavailableError } from '../errors';
import { inData } from './reply-parts';
import type { RestClient } from './rest-client';
import { channelIdsOf, type StoreConnection } from './settings';

export const mintPath = '/v3/storefront/api-token-private';
const lifeMs = 14 * day;
const restAfterTryMs = 15 * second;

/**
 * The token that GraphQL takes. One from the settings serves until the store refuses it. Otherwise each process mints
 * its own and keeps it in memory, so that no backup holds one, and renews it halfway through its life.
 */
export class StorefrontToken {
  private token: string | undefined;
  private renewAt = Infinity;
  private lastTry: { at: number; outcome: Promise<string> } | undefined;

  constructor(
    private readonly connection: StoreConnection,
    private readonly clock: Clock,
    private readonly rest: RestClient,
  ) {
    this.token = connection.storefrontToken;
  }

  current(): Promise<string> {
    if (!this.token) return this.renew();
    // The old one still serves, and a failure is met again if the store comes to refuse it.
    if (this.clock.now().getTime() >= this.renewAt) void this.renew().catch(() => undefined);
    return Promise.resolve(this.token);
  }

  /** Callers that come close together share one try, so that a token which is always refused cannot spend the quota. */
  renew(): Promise<string> {
    const now = this.clock.now().getTime();
    if (!this.lastTry || Math.abs(now - this.lastTry.at) >= restAfterTryMs)
      this.lastTry = { at: now, outcome: this.mint(now) };
    return this.lastTry.outcome;
  }

  private async mint(now: number): Promise<string> {
    const body = {
      channel_ids: channelIdsOf(this.connection),
      expires_at: Math.floor((now + lifeMs) / 1000),
      scopes: ['Unauthenticated'],
    };
    try {
      const { token } = await this.rest.request(
        { method: 'POST', path: mintPath, body, repeatable: true },
        inData(z.object({ token: z.string().min(1) })),
      );
      [this.token, this.renewAt] = [token, now + lifeMs / 2];
      return token;
    } catch (error) {
      if (!isStoreFailure(error)) throw error;
      throw new StoreUnavailableError(
        `No storefront token is valid, and none could be made. ${error.message}`,
      );
    }
  }
}
