import type { HostPage } from '#server/http/route';
import type { Db } from '#server/platform/db/schema';
import { partnerAt } from './service';

/** The partner's page on which a guest saw this list embedded, for as long as the partner has that origin. */
export async function returnToHost(
  db: Db,
  page: HostPage | undefined,
  registryId: string | null,
): Promise<{ url: string; name: string } | null> {
  if (page?.registryId !== registryId) return null;
  const partner = await partnerAt(db, page.url);
  return partner ? { url: new URL(page.url).href, name: partner.name } : null;
}
