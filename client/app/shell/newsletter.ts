import { request } from '#client/lib/api/request';

export function subscribe(email: string): Promise<void> {
  return request('POST /newsletter-subscriptions', { body: { email } });
}
