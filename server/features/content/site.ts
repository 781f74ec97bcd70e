import type { Site } from '#shared/contracts/site';
import { readKeptValue } from '#server/platform/db/kept-values';
import { version } from '#server/platform/package-info';
import type { Platform } from '#server/platform/platform';

export const sampleRegistryName = 'sample-registry';

export async function describeSite({ config, db }: Platform): Promise<Site> {
  const { logoUrl, contact, social } = config.brand;
  return {
    name: config.siteName,
    version,
    isDemo: config.liveStore === null,
    holdingAvailable: config.holdingAddress !== null,
    sampleRegistryId: (await readKeptValue(db, sampleRegistryName)) ?? null,
    logoUrl,
    contact,
    social,
    tracking: config.tracking,
  };
}
