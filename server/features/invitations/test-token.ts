import { sameSecret } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { isOwner } from '../registries/queries';
import type { OwnerAction } from '../registries/owners/service';
import { tokenHash } from './suppression';

/** The key in a test mail's link. It opens the reply page for as long as its sender owns the list. */
export function testToken(ctx: Context, { registryId, userId }: OwnerAction): string {
  const claim = `test-${registryId}-${userId}`;
  return `${claim}-${tokenHash(ctx, claim)}`;
}

export async function readTestToken(ctx: Context, token: string): Promise<OwnerAction | null> {
  const [, registryId, userId] = token.split('-');
  if (!registryId || !userId || !sameSecret(token, testToken(ctx, { registryId, userId }))) return null;
  return (await isOwner(ctx.db, registryId, userId)) ? { registryId, userId } : null;
}
