import type { ShopWindow, Site } from '#shared/contracts/site';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { readValue } from '#server/platform/db/key-values';
import { version } from '#server/platform/package-info';
import type { Platform } from '#server/platform/platform';
import { isStoreFailure } from '#server/store/errors';
import { isSiteOpen } from './opening-queries';

export const sampleRegistryName = 'sample-registry';

export async function describeSite({ config, db }: Platform): Promise<Site> {
  const { logoUrl, contact, social } = config.brand;
  return {
    name: config.siteName,
    version,
    isDemo: config.store.live === null,
    isOpen: await isSiteOpen(db),
    holdingAvailable: config.holdingAddress !== null,
    outsideGifts: config.outsideGifts,
    bankTransfers: config.bankTransfers,
    sampleRegistryId: (await readValue(db, sampleRegistryName)) ?? null,
    logoUrl,
    defaultLanguage: config.shop.defaultLanguage,
    registryTypes: config.shop.registryTypes,
    contact,
    social,
    tracking: config.tracking,
  };
}

export async function describeShopWindow(
  { config, catalog }: AppContext,
  language: Language,
): Promise<ShopWindow> {
  const { headlineEn, headlineEl, photoUrl, featuredProductIds } = config.shop;
  const products = await catalog.summaries(language, featuredProductIds).catch((error: unknown) => {
    if (!isStoreFailure(error)) throw error;
    return [];
  });
  return { headline: language === 'el' ? headlineEl : headlineEn, photoUrl, products };
}
