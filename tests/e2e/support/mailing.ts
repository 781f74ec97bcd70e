import { expect } from '@playwright/test';
import type { Guest, NewGuest } from '#shared/contracts/guests';
import type { Registry } from '#shared/contracts/registries';
import { test as base } from './fixtures';
import type { Owner } from './owner';

export const markup = '<img src=x onerror=alert(1)>';

export function addGuest(owner: Owner, registry: Registry, guest: NewGuest): Promise<Guest> {
  return owner.call('POST', `/registries/${registry.id}/guests`, guest);
}

interface Letter {
  to: string;
  subject: string;
  text: string;
}

export const test = base.extend<{ lettersTo: (address: string, count?: number) => Promise<Letter[]> }>({
  /** Waits until the demo mailbox holds exactly `count` letters to an address. */
  lettersTo: ({ demoStore }, provide) =>
    provide(async (address, count = 1) => {
      const read = async (): Promise<Letter[]> =>
        (await demoStore.control<{ items: Letter[] }>('GET', '/mail')).items.filter(
          ({ to }) => to === address,
        );
      await expect.poll(read).toHaveLength(count);
      return read();
    }),
});

/** The link in a letter that starts with `path`. */
export function linkTo(text: string | undefined, path: string): string {
  const link = text?.match(new RegExp(`http://[^/\\s]+${path}\\S+`))?.[0];
  if (!link) throw new Error(`No link to ${path} in: ${text}`);
  return link;
}
