import type { ResourceKey } from 'i18next';

/** The names of these files would otherwise be in every guest's first download. `setup.ts` leaves the same ones out. */
export const signedInTextFiles = import.meta.glob<ResourceKey>(
  '../../locales/*/{account,bank,cards,dashboard,designer,gifts,guest-import,guests,list,owner,receiving,settings,sharing,shop,staff,wizard}.json',
  { import: 'default' },
);
