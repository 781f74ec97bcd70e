import type { Address } from '#shared/contracts/address';
import { comparable } from '#shared/rules/text';
import type { Context } from '#server/platform/platform';
import { keyedHash } from '#server/platform/secrets';
import type { OrderLine } from '#server/store/store';
import type { RegistryTx } from '../registries/lock-queries';
import type { RegistryRow } from '../registries/queries';
import { readAddress } from '../registries/rules';
import type { CheckoutRow } from './queries';

type Place = Pick<Address, 'address' | 'zip' | 'country'>;

/** Whose each address is, by its hash. */
type Destinations = Record<string, 'held' | 'direct'>;

/** The city is left out, since the postcode says the same and people write it in either alphabet. */
const hashOf = (ctx: Context, { address, zip, country }: Place): string =>
  keyedHash(ctx, [address, zip, country].map(comparable).join(' '));

/**
 * The addresses that are the owner's or the shop's today. A checkout keeps them, because they can change before it is
 * paid. Whatever address a guest's cart was `sent` with is the shop's, although its country may be the owner's.
 */
export function destinationsOf(
  ctx: Context,
  registry: RegistryRow,
  sent: { shipTo?: Place | null }[] = [],
): Destinations {
  const own = [registry.home_address, registry.gifts_address, registry.equipment_address].flatMap(
    (json) => readAddress(json) ?? [],
  );
  const shop = [ctx.config.holdingAddress, ...sent.map(({ shipTo }) => shipTo)].flatMap(
    (place) => place ?? [],
  );
  return {
    ...Object.fromEntries(own.map((place) => [hashOf(ctx, place), 'direct'])),
    ...Object.fromEntries(shop.map((place) => [hashOf(ctx, place), 'held'])),
  };
}

/** Where a line of an order, or a shipment, goes by its own address. */
export function destinationOfLine(
  tx: RegistryTx,
  checkout: CheckoutRow,
  { shipTo, isPickup }: Pick<OrderLine, 'shipTo'> & { isPickup?: boolean },
): 'held' | 'direct' | 'elsewhere' {
  if (isPickup) return 'elsewhere';
  if (!shipTo) return 'direct';
  const atCheckout = JSON.parse(checkout.destinations ?? '{}') as Destinations;
  const known = { ...destinationsOf(tx, tx.registry), ...atCheckout }[hashOf(tx, shipTo)];
  // A checkout of format 1 kept no addresses, and the owner's may have changed or been erased since.
  const owner = `${tx.registry.owner_name} ${tx.registry.owner_surname}`;
  const isToOwner = checkout.destinations === null && comparable(shipTo.name) === comparable(owner);
  return known ?? (isToOwner ? 'direct' : 'elsewhere');
}
