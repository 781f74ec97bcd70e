import { z } from 'zod';
import type { Language } from '#shared/languages';
import { isStoreFailure } from '../errors';
import { addButtonHtml } from './add-button';
import { allV3Rows } from './paging';
import type { RestClient } from './rest-client';
import { returnLinkHtml } from './return-link';
import { channelIdsOf, type StoreConnection } from './settings';

const path = '/v3/content/scripts';

/** What Doro adds to the store's own pages. */
export interface PageScript {
  /** What the operator's commands call it. */
  title: string;
  /** Its name in the store's Script Manager, by which it is found again. */
  name: string;
  visibility: 'storefront' | 'order_confirmation';
  /** What the API account must be allowed to modify. */
  scope: string;
  html: (siteUrl: string, channelLanguage: Language) => string;
}

export const pageScripts: PageScript[] = [
  {
    title: 'Link back',
    name: 'Link back to the gift list',
    visibility: 'order_confirmation',
    scope: 'Checkout Content, and perhaps Content too',
    html: returnLinkHtml,
  },
  {
    title: 'Add to gift list',
    name: 'Add to gift list',
    visibility: 'storefront',
    scope: 'Content',
    html: addButtonHtml,
  },
];

const installedScript = z.object({
  uuid: z.string(),
  name: z.string(),
  channel_id: z.number(),
  html: z.string().nullish(),
  enabled: z.boolean().default(true),
  auto_uninstall: z.boolean().default(false),
});

interface Target {
  rest: RestClient;
  connection: StoreConnection;
  siteUrl: string;
}

/** The channels on which a script is missing or differs. The store lists only this API account's scripts. */
export async function outdatedChannels(
  { rest, connection, siteUrl }: Target,
  script: PageScript,
): Promise<{ channelId: number; html: string; uuid?: string }[]> {
  const channelIds = channelIdsOf(connection);
  const all = await allV3Rows(rest, path, installedScript, { 'channel_id:in': channelIds.join(',') });
  return channelIds.flatMap((channelId) => {
    const html = script.html(siteUrl, channelId === connection.channels.en ? 'en' : 'el');
    const found = all.find(({ name, channel_id }) => name === script.name && channel_id === channelId);
    const isCurrent = found?.enabled && found.auto_uninstall && found.html === html;
    return isCurrent ? [] : { channelId, html, uuid: found?.uuid };
  });
}

async function install(target: Target, script: PageScript): Promise<void> {
  for (const { channelId, html, uuid } of await outdatedChannels(target, script)) {
    const body = {
      name: script.name,
      kind: 'script_tag',
      html,
      location: 'footer',
      visibility: script.visibility,
      channel_id: channelId,
      auto_uninstall: true,
      enabled: true,
    };
    await target.rest.request(
      uuid
        ? { method: 'PUT', path: `${path}/${uuid}`, body }
        : // Neither script stores or tracks anything, and any other category waits for the store's cookie banner.
          // An update leaves the category alone, since the merchant may have changed it.
          { method: 'POST', path, body: { ...body, consent_category: 'essential' } },
      z.unknown(),
    );
  }
}

/** Each script stands without the other. Answers with a sentence for each that the store did not take. */
export async function installPageScripts(target: Target): Promise<string[]> {
  const failures: string[] = [];
  for (const script of pageScripts) {
    try {
      await install(target, script);
    } catch (error) {
      if (!isStoreFailure(error)) throw error;
      failures.push(
        `"${script.title}" was not installed. It needs an API account that can modify ${script.scope}. ${error.message}`,
      );
    }
  }
  return failures;
}
