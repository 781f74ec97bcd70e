import { limits } from '#shared/limits';
import type { Db } from '#server/platform/db/schema';
import { partnerAt } from '../../partners/service';

/** An address's `returnUrl`, if it is on a partner's origin. Any other is ignored, so that the list still shows. */
export async function returnUrlIn(db: Db, { returnUrl }: Record<string, unknown>): Promise<string | null> {
  if (typeof returnUrl !== 'string' || !(await partnerAt(db, returnUrl))) return null;
  const { href } = new URL(returnUrl);
  return href.length <= limits.link.max ? href : null;
}
