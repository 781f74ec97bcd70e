import type { ShopSettings } from '#shared/contracts/settings';
import type { Site } from '#shared/contracts/site';
import type { Settings } from './settings';

export interface Brand extends Pick<Site, 'logoUrl' | 'contact' | 'social'> {
  colors: { primary: string | null; accent: string | null };
}

export type Tracking = Site['tracking'] & { chatOrigins: string[] };

export function brandOf(shop: ShopSettings): Brand {
  const networks = {
    Facebook: shop.facebookUrl,
    Instagram: shop.instagramUrl,
    Pinterest: shop.pinterestUrl,
    TikTok: shop.tiktokUrl,
    YouTube: shop.youtubeUrl,
  };
  return {
    logoUrl: shop.logoUrl,
    colors: { primary: shop.primaryColor, accent: shop.accentColor },
    contact: { email: shop.contactEmail, phone: shop.contactPhone, address: shop.contactAddress },
    social: Object.entries(networks).flatMap(([network, url]) => (url ? { network, url } : [])),
  };
}

export function trackingOf(
  { tagManagerId, googleAds, pixelId }: ShopSettings,
  { CHAT_SCRIPT_URL, CHAT_ORIGINS = [] }: Settings,
): Tracking {
  return {
    tagManagerId,
    googleAds: googleAds ? tagManagerId : null,
    pixelId,
    chatScriptUrl: CHAT_SCRIPT_URL ?? null,
    chatOrigins: CHAT_SCRIPT_URL ? [new URL(CHAT_SCRIPT_URL).origin, ...CHAT_ORIGINS] : [],
  };
}
