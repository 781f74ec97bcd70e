import type { BranchName } from '#shared/contracts/branches';
import { sameSecret } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { keyedHash } from '#server/platform/secrets';
import type { RegistryRow } from '../registries/queries';
import type { PartnerFields } from './partner-fields';
import type { CheckoutRow } from './queries';

// Each cart, till order and attached order carries a mark at the store, from which its checkout can be made again after a restore.

type Marked = Pick<
  CheckoutRow,
  | 'id'
  | 'request_hash'
  | 'language'
  | 'cart'
  | 'total_cents'
  | 'giver_name'
  | 'wishes'
  | 'destinations'
  | 'completion'
  | 'created_at'
> &
  Partial<Pick<CheckoutRow, 'guest_id'> & PartnerFields>;

/** The store keeps these for good, so a later release must still read this shape. */
export interface Mark {
  list: { id: string; number: number; name: string };
  checkout: Marked;
  till?: { receipt: string; clerkId: string; branch?: BranchName };
  isAttached?: true;
}

const signatureOf = (ctx: Context, content: string): string => keyedHash(ctx, `mark:${content}`);

export function writeMark(
  ctx: Context,
  registry: RegistryRow,
  row: CheckoutRow,
  origin: Pick<Mark, 'till' | 'isAttached'> = {},
): string {
  const { id, request_hash, language, cart, total_cents, giver_name, wishes, destinations, completion } = row;
  const mark: Mark = {
    list: { id: registry.id, number: registry.list_number, name: registry.name },
    checkout: {
      ...{ id, request_hash, language, cart, total_cents, giver_name, wishes, destinations, completion },
      created_at: row.created_at,
      guest_id: row.guest_id ?? undefined,
      partner_id: row.partner_id ?? undefined,
      key_id: row.key_id ?? undefined,
      reference: row.reference ?? undefined,
      return_url: row.return_url ?? undefined,
    },
    ...origin,
  };
  const content = Buffer.from(JSON.stringify(mark)).toString('base64url');
  return `${content}.${signatureOf(ctx, content)}`;
}

/** Null when another installation wrote it, or someone has changed it. */
export function readMark(ctx: Context, text: string): Mark | null {
  const [content = '', signature = ''] = text.split('.');
  if (!sameSecret(signature, signatureOf(ctx, content))) return null;
  return JSON.parse(Buffer.from(content, 'base64url').toString()) as Mark;
}
