import { createHash } from 'node:crypto';
import type { Response } from 'express';
import type { Order, Script } from '../shop/records';
import type { Shop } from '../shop/shop';

/** The store acts as if its cookie banner were on and unanswered, so only essential scripts run. */
export function confirmationScripts({ storage }: Shop, { channelId }: Order): Script[] {
  return storage.scripts
    .all()
    .filter((script) => script.enabled && script.channelId === channelId)
    .filter((script) => script.visibility === 'order_confirmation' && script.consentCategory === 'essential');
}

export function allowScripts(response: Response, scripts: Script[]): void {
  const hashes = scripts.map(({ html }) => {
    const code = html.slice('<script>'.length, -'</script>'.length);
    return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
  });
  const header = 'Content-Security-Policy';
  if (hashes.length > 0) response.set(header, `${response.get(header)};script-src ${hashes.join(' ')}`);
}
