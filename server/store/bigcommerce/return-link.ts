import { z } from 'zod';
import type { Language } from '#shared/languages';
import { paths } from '#shared/paths';
import { allV3Rows } from './paging';
import type { RestClient } from './rest-client';
import { channelIdsOf, type StoreConnection } from './settings';

const path = '/v3/content/scripts';
const name = 'Link back to the gift list';

const words: Record<Language, string> = { en: 'Back to the gift list', el: 'Επιστροφή στη λίστα δώρων' };
const look =
  'display:block;box-sizing:border-box;width:100%;max-width:40rem;margin:0 auto;padding:.85em 1em;' +
  'border-radius:.5em;background:#3d5a3f;color:#fff;font-weight:600;text-align:center;text-decoration:none';

const script = z.object({
  uuid: z.string(),
  name: z.string(),
  channel_id: z.number(),
  html: z.string().nullish(),
  enabled: z.boolean().default(true),
});
type Script = z.output<typeof script>;

/** A link and not a redirect, because the same page gives the details for a bank transfer. */
function htmlFor(siteUrl: string): string {
  return `<script>{
  const words = ${JSON.stringify(words)};
  const link = document.createElement('a');
  link.href = ${JSON.stringify(new URL(paths.cart, siteUrl).href)};
  link.textContent = words[document.documentElement.lang.slice(0, 2)] || words.en;
  link.style.cssText = ${JSON.stringify(look)};
  (document.querySelector('main') || document.body).prepend(link);
}</script>`;
}

async function outdatedLinks(
  rest: RestClient,
  connection: StoreConnection,
  siteUrl: string,
): Promise<{ channelId: number; installed?: Script }[]> {
  const channelIds = channelIdsOf(connection);
  const scripts = await allV3Rows(rest, path, script, { 'channel_id:in': channelIds.join(',') });
  return channelIds
    .map((channelId) => ({
      channelId,
      installed: scripts.find((each) => each.name === name && each.channel_id === channelId),
    }))
    .filter(({ installed }) => !installed?.enabled || installed.html !== htmlFor(siteUrl));
}

export async function channelsWithoutReturnLink(
  rest: RestClient,
  connection: StoreConnection,
  siteUrl: string,
): Promise<number[]> {
  return (await outdatedLinks(rest, connection, siteUrl)).map(({ channelId }) => channelId);
}

/** The store's confirmation page links only to the store's own site. */
export async function installReturnLink(
  rest: RestClient,
  connection: StoreConnection,
  siteUrl: string,
): Promise<void> {
  for (const { channelId, installed } of await outdatedLinks(rest, connection, siteUrl)) {
    const body = {
      name,
      kind: 'script_tag',
      html: htmlFor(siteUrl),
      location: 'footer',
      visibility: 'order_confirmation',
      channel_id: channelId,
      // A script of any other category waits for the store's cookie banner.
      consent_category: 'essential',
      enabled: true,
    };
    await rest.request(
      installed ? { method: 'PUT', path: `${path}/${installed.uuid}`, body } : { method: 'POST', path, body },
      z.unknown(),
    );
  }
}
