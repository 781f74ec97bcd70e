import type { Address } from '#shared/contracts/address';

export function addressText({ address, zip, city, region, country }: Address): string {
  return [address, `${zip} ${city}`, region, country !== 'GR' && country].filter(Boolean).join(', ');
}
