import { raiseFlag } from '#server/platform/alerts/flags';
import type { StoreOrder } from '#server/store/store';
import type { RegistryTx } from '../../registries/lock-queries';
import { destinationOfLine } from '../destinations';
import { cartOf, type CheckoutRow } from '../queries';
import type { Match } from './matching';

/**
 * The ids of a new gift's lines that go to the guest. Signing in or registering at the store's checkout clears the
 * address that we gave, so the shop is told of a guest with an account, who may not have meant it.
 */
export async function noteGiftsElsewhere(
  tx: RegistryTx,
  checkout: CheckoutRow,
  order: StoreOrder,
  matches: Match[],
): Promise<number[]> {
  const lines = matches.flatMap(({ line }) =>
    destinationOfLine(tx, checkout, line) === 'elsewhere' ? line : [],
  );
  const hadOurAddress = cartOf(checkout).lines.length > 0;
  if (hadOurAddress && order.buyer.hasAccount && lines.some(({ shipTo }) => shipTo)) {
    const message = `Order ${order.id} is a gift on list ${tx.registry.list_number}, but goes to the guest's own address. Ask the guest whether the shop should keep it.`;
    await raiseFlag(tx, { kind: 'gift-sent-to-guest', subject: order.id }, message);
  }
  return lines.map(({ id }) => id);
}
