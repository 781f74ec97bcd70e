import type { Site } from '#shared/contracts/site';
import { readValue } from '#server/platform/db/key-values';
import { version } from '#server/platform/package-info';
import type { Platform } from '#server/platform/platform';

export const sampleRegistryName = 'sample-registry';

export async function describeSite({ config, db }: Platform): Promise<Site> {
  const { logoUrl, contact, social } = config.brand;
  return {
    name: config.siteName,
    version,
    isDemo: config.store.live === null,
    holdingAvailable: config.holdingAddress !== null,
    outsideGifts: config.outsideGifts,
    bankTransfers: config.bankTransfers,
    sampleRegistryId: (await readValue(db, sampleRegistryName)) ?? null,
    logoUrl,
    contact,
    social,
    tracking: config.tracking,
  };
}
