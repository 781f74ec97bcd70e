import { toDataURL } from 'qrcode';
import type { BankDetails, GuestTransfer, NewTransfer } from '#shared/contracts/direct-gifts';
import { centsToDecimal } from '#shared/money';
import { sentPaths } from '#shared/paths';
import type { HostPage } from '#server/http/route';
import { day, hour, timestamp } from '#server/platform/clock';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { shownAccountOf } from '../registries/bank-account/state';
import { type GuestCall, listLinkOf, onceForGuest, requireRate } from './from-guests';
import { giftOfToken, tokenOf } from './links';
import { type DirectGiftRow, insertDirectGift } from './queries';

/** A hall full of guests shares one address. */
const most = { fromAnAddressInAnHour: 20, onAListInADay: 500 };
const detailsShownMs = 60 * day;

/** In the letters that every bank passes on. */
export const referenceOf = ({ id }: DirectGiftRow): string => `GIFT ${id.slice(0, 6).toUpperCase()}`;

async function detailsOf(ctx: Context, gift: DirectGiftRow): Promise<BankDetails | null> {
  const account = await shownAccountOf(ctx, gift.registry_id);
  if (!account) return null;
  const [{ iban, holder }, reference] = [account, referenceOf(gift)];
  // The European Payments Council's code for a transfer: version 2, which needs no BIC, in UTF-8.
  const lines = [
    'BCD',
    '002',
    '1',
    'SCT',
    '',
    holder,
    iban,
    `EUR${centsToDecimal(gift.amount_cents)}`,
    '',
    '',
    reference,
  ];
  const qrCode = await toDataURL(lines.join('\n'), { errorCorrectionLevel: 'M', scale: 5 });
  return { iban, holder, reference, amountCents: gift.amount_cents, qrCode };
}

export async function declareTransfer(
  ctx: Platform,
  call: GuestCall,
  request: NewTransfer,
): Promise<BankDetails & { id: string; path: string }> {
  const gift = await onceForGuest(ctx, call, request, async (tx, blank) => {
    if (!(await shownAccountOf(tx, call.registryId))) throw new ProblemError('transfers_off');
    await requireRate(tx, `transfers ${blank.address_hash}`, most.fromAnAddressInAnHour, hour);
    await requireRate(tx, `transfers ${call.registryId}`, most.onAListInADay, day);
    return insertDirectGift(tx, { ...blank, form: 'transfer', amount_cents: request.amountCents });
  });
  const details = await detailsOf(ctx, gift);
  if (!details) throw new ProblemError('transfers_off');
  return { ...details, id: gift.id, path: sentPaths.transfer(tokenOf(ctx, gift.id, 'browser')) };
}

export async function openTransfer(ctx: Context, token: string, hostPage?: HostPage): Promise<GuestTransfer> {
  const { gift } = (await giftOfToken(ctx, token, 'transfer')) ?? {};
  const list = await listLinkOf(ctx, gift, hostPage);
  if (list && gift?.state === 'received') return { status: 'received', list, details: null };
  const isLive = list && gift?.state === 'expected' && gift.given_at > timestamp(ctx.clock, -detailsShownMs);
  return isLive
    ? { status: 'declared', list, details: await detailsOf(ctx, gift) }
    : { status: 'gone', list, details: null };
}
