import { z } from 'zod';
import { StoreRefusedError } from '../errors';
import type { RestClient } from './rest-client';

export async function addSubscriber(rest: RestClient, channelId: number, email: string): Promise<void> {
  const body = { email, source: 'registry', channel_id: channelId, consents: ['marketing_newsletter'] };
  try {
    await rest.request(
      { method: 'POST', path: '/v3/customers/subscribers', body, repeatable: true },
      z.unknown(),
    );
  } catch (error) {
    const isSubscribedAlready = error instanceof StoreRefusedError && error.status === 409;
    if (!isSubscribedAlready) throw error;
  }
}

export async function removeSubscriber(rest: RestClient, email: string): Promise<void> {
  // Without a filter, the call removes every subscriber.
  if (!email.trim()) return;
  await rest.requestUnlessMissing(
    { method: 'DELETE', path: '/v3/customers/subscribers', query: { email } },
    z.unknown(),
  );
}
