import type { Caller } from '#server/http/route';
import type { Context } from '#server/platform/platform';

/** With no `PUBLIC_URL`, the demo store is at whichever name the browser used, where its cart is stored. */
export function storeLinkFor({ config, siteUrl }: Context, caller: Caller, url: string): string {
  return config.publicUrl ? url : url.replace(siteUrl, () => caller.origin());
}
