import type { Address } from '#shared/contracts/address';
import type { ListRecord } from '#shared/contracts/staff-desk';

export const storedAddresses = ['gifts', 'equipment', 'home'] as const;

/** Most lists use one address for everything, and it is shown once. */
export function distinctAddresses({
  addresses,
}: ListRecord): { name: (typeof storedAddresses)[number]; address: Address }[] {
  return storedAddresses.flatMap((name) => {
    const address = addresses[name];
    const first = storedAddresses.find(
      (other) => JSON.stringify(addresses[other]) === JSON.stringify(address),
    );
    return address && first === name ? [{ name, address }] : [];
  });
}
