import { createHash } from 'node:crypto';
import type { Response } from 'express';
import type { Html } from '../html';
import type { Script } from '../shop/records';
import type { Shop } from '../shop/shop';

interface Placing {
  channelId: number;
  page: Script['visibility'];
  /** By name, such as `checkout.order.id`. A script's other `{{…}}` come out empty, as in Handlebars. */
  variables?: Record<string, string | number>;
}

/** The store acts as if its cookie banner were on and unanswered, so only essential scripts run. */
export function scriptsOn({ storage }: Shop, { channelId, page, variables = {} }: Placing): Html[] {
  return storage.scripts
    .all()
    .filter((script) => script.enabled && script.channelId === channelId)
    .filter(({ visibility }) => visibility === page || visibility === 'all_pages')
    .filter(({ consentCategory }) => consentCategory === 'essential')
    .map(({ html }) => ({
      markup: html.replace(/\{\{([^]*?)\}\}/g, (_, name: string) => String(variables[name.trim()] ?? '')),
    }));
}

/** A real storefront lets its scripts call any site. */
export function allowScripts(response: Response, scripts: Html[]): void {
  const hashes = scripts.map(({ markup }) => {
    const code = markup.slice('<script>'.length, -'</script>'.length);
    return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
  });
  const header = 'Content-Security-Policy';
  response.set(header, `${response.get(header)};connect-src *;script-src ${["'self'", ...hashes].join(' ')}`);
}
