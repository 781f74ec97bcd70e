import { formatCents } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { type FlagId, type FlagState, raiseFlag, resolveFlag } from '#server/platform/alerts/flags';
import type { OrderLine, StoreOrder } from '#server/store/store';
import { listCardCode } from '../../gift-money/card-codes';
import { kindOf } from '../../registries/items/kinds';
import type { ItemRow } from '../../registries/items/queries';
import type { RegistryRow } from '../../registries/queries';
import type { Mark } from '../marks';
import { cartOf, type CheckoutRow } from '../queries';
import type { Match } from './matching';
import type { Trace } from './recovery';

// Alerts for orders whose list or gift was made after the backup that the data went back to.

const flagOf = ({ id }: StoreOrder): FlagId => ({ kind: 'forgotten-order', subject: id });

const stands = ({ paymentStatus }: StoreOrder): boolean =>
  paymentStatus === 'paid' || paymentStatus === 'awaitingPayment';

const lineList = (lines: OrderLine[]): string =>
  lines.map((line) => `${line.quantity} × ${line.name} for ${formatCents(line.totalCents, 'en')}`).join('; ');

function giverText({ buyer }: StoreOrder, checkout?: Mark['checkout']): string {
  const from = [checkout?.giver_name ?? buyer.name, buyer.email].filter(Boolean).join(', ');
  return `It is from ${from}${checkout?.wishes ? `, who wrote “${checkout.wishes}”` : ''}.`;
}

async function issuedCents({ store, secrets }: AppContext, registryId: string): Promise<number> {
  for (let number = 1, cents = 0; ; number++) {
    const card = await store.certificate(listCardCode(secrets.cardCode, registryId, number));
    if (!card) return cents;
    cents += card.amountCents;
  }
}

export async function flagForgottenList(
  ctx: AppContext,
  order: StoreOrder,
  { listNumber, mark }: Trace,
): Promise<void> {
  if (!stands(order)) return resolveFlag(ctx, flagOf(order));
  const named = mark ? `${listNumber}, “${mark.list.name}” (${mark.list.id})` : listNumber;
  const recipient = order.lines.find(({ shipTo }) => shipTo)?.shipTo?.name;
  const list = named
    ? `list ${named}, which is not in the restored data`
    : `a list of ${recipient}, but does not say which`;
  const paidOutCents = mark ? await issuedCents(ctx, mark.list.id) : 0;
  const sentences = [
    `Order ${order.id} is for ${list}: ${lineList(order.lines)}.`,
    giverText(order, mark?.checkout),
    mark?.till && `It was sold at the till, on receipt ${mark.till.receipt}.`,
    paidOutCents > 0 &&
      `That list has already been paid ${formatCents(paidOutCents, 'en')} in gift cards, which stay valid, so do not credit or refund that much again.`,
  ];
  await raiseFlag(ctx, flagOf(order), sentences.filter(Boolean).join(' '));
}

/** A fund is named even when credited, because another fund may have got its money. */
export function forgottenGiftsFlag(
  registry: RegistryRow,
  order: StoreOrder,
  checkout: CheckoutRow,
  items: ItemRow[],
  matches: Match[],
): FlagState {
  const itemIds = new Set(items.map(({ id }) => id));
  const lacksGift = cartOf(checkout).lines.some(({ itemId }) => !itemIds.has(itemId ?? ''));
  const inDoubt = order.lines.filter(
    (line) => !matches.some((match) => match.line === line && !kindOf(match.item).isNamedByOwner),
  );
  const isOpen = lacksGift && inDoubt.length > 0 && stands(order);
  const message = `Order ${order.id} on list ${registry.list_number}, “${registry.name}”, has a gift that is not in the restored data: ${lineList(inDoubt)}. ${giverText(order, checkout)}`;
  return { ...flagOf(order), message: isOpen ? message : null };
}
