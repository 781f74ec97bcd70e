import { randomUUID } from 'node:crypto';
import { type APIRequestContext, expect } from '@playwright/test';
import type { Item, NewItem } from '#shared/contracts/items';
import type { NewRegistry, Registry } from '#shared/contracts/registries';
import { sqliteFileIn } from '#server/platform/db/open';
import { openSqlite } from '#server/platform/db/sqlite';
import type { Server } from '../../../scripts/demo-server';
import { demoStoreAt } from './demo-store';

export const password = 'thalassa-kai-ilios';

/** Products of the demo store. */
export const products = {
  bathrobe: 1001,
  sofa: 1002,
  soap: 1010,
  showerHead: 1011,
  soldOut: 1120,
  discontinued: 1709,
  repriced: 1215,
  sailing: 1901,
};

export function newEmail(): string {
  return `${randomUUID()}@example.com`;
}

/** An owner who works through the API, for tests that are about something else. */
export interface Owner {
  email: string;
  /** Leaves the account as earlier releases made them, with a link in the mail. */
  unconfirm: () => Promise<void>;
  createRegistry: (fields?: Partial<NewRegistry>) => Promise<Registry>;
  /** Needs a confirmed address. */
  share: (registry: Registry, partner: Owner) => Promise<void>;
  addItem: (registry: Registry, item: NewItem) => Promise<Item>;
  call: <Reply>(method: string, path: string, data?: object) => Promise<Reply>;
}

export async function signUp(
  request: APIRequestContext,
  { url: origin, dataDir }: Server,
  mailedDigits = demoStoreAt(request, origin).mailedDigits,
): Promise<Owner> {
  const call = async <Reply>(method: string, path: string, data?: object): Promise<Reply> => {
    const response = await request.fetch(`/api/v1${path}`, { method, data, headers: { origin } });
    expect(response.ok(), await response.text()).toBe(true);
    return (response.status() === 204 ? undefined : await response.json()) as Reply;
  };
  const email = newEmail();
  const started = await call<object>('POST', '/accounts', {
    firstName: 'Eleni',
    lastName: 'Papadaki',
    email,
    password,
  });
  await call('POST', '/accounts/confirm', {
    ...started,
    code: await mailedDigits(email),
  });

  return {
    email,
    call,
    unconfirm: async () => {
      const db = openSqlite(sqliteFileIn(dataDir));
      await db.updateTable('users').set({ email_confirmed_at: null }).where('email', '=', email).execute();
      await db.destroy();
      await call('POST', '/me/email-confirmation');
    },
    share: async (registry, partner) => {
      await call('POST', `/registries/${registry.id}/owner-invitation`, { email: partner.email });
      const link = await demoStoreAt(request, origin).mailedLink(partner.email, '/join-registry');
      await partner.call('POST', '/owner-invitations/accept', {
        code: new URL(link).searchParams.get('code'),
      });
    },
    addItem: (registry, item) => call('POST', `/registries/${registry.id}/items`, item),
    createRegistry: (fields) =>
      call('POST', '/registries', {
        type: 'wedding',
        name: 'Eleni & Nikos',
        ownerName: 'Eleni',
        ownerSurname: 'Papadaki',
        eventDate: '2099-06-01',
        guestCount: 120,
        termsAccepted: true,
        privacy: 'public',
        homeAddress: {
          address: 'Ermou 12',
          city: 'Athens',
          zip: '10563',
          country: 'GR',
          phone: '2103212345',
        },
        ...fields,
      }),
  };
}
