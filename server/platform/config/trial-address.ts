import type { Address } from '#shared/contracts/address';

/** An invented address in Athens: the demo's holding address, and the one that `store:check` tries. */
export const trialAddress: Address = {
  address: 'Οδός Δοκιμής 1',
  city: 'Αθήνα',
  region: null,
  zip: '10557',
  country: 'GR',
  phone: '+302100000000',
};
