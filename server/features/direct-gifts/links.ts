import { sameSecret } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { keyedHash } from '#server/platform/secrets';
import { type DirectGiftRow, findDirectGift } from './queries';

/** The mailed link differs from the one that the browser gets, so opening it proves the address. */
const holders = ['browser', 'mail'] as const;
type Holder = (typeof holders)[number];

/** Owners see a gift's id, so the id alone opens nothing. */
export function tokenOf(ctx: Context, id: string, holder: Holder): string {
  return `${id}${keyedHash(ctx, `direct gift ${holder} ${id}`)}`;
}

export async function giftOfToken(
  ctx: Context,
  token: string,
  form: DirectGiftRow['form'],
): Promise<{ gift: DirectGiftRow; holder: Holder } | undefined> {
  const id = token.slice(0, token.length / 2);
  const holder = holders.find((each) => sameSecret(token, tokenOf(ctx, id, each)));
  const gift = holder && (await findDirectGift(ctx.db, id));
  return holder && gift?.form === form ? { gift, holder } : undefined;
}
