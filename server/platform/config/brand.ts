import type { Site } from '#shared/contracts/site';
import type { Settings } from './settings';

export interface Brand extends Pick<Site, 'logoUrl' | 'contact' | 'social'> {
  colors: { primary: string | undefined; accent: string | undefined };
}

export type Tracking = Site['tracking'] & { chatOrigins: string[] };

export function brandOf(settings: Settings): Brand {
  const networks = {
    Facebook: settings.SOCIAL_FACEBOOK_URL,
    Instagram: settings.SOCIAL_INSTAGRAM_URL,
    Pinterest: settings.SOCIAL_PINTEREST_URL,
    TikTok: settings.SOCIAL_TIKTOK_URL,
    YouTube: settings.SOCIAL_YOUTUBE_URL,
  };
  return {
    logoUrl: settings.SITE_LOGO_URL ?? null,
    colors: { primary: settings.SITE_COLOR_PRIMARY, accent: settings.SITE_COLOR_ACCENT },
    contact: {
      email: settings.CONTACT_EMAIL ?? null,
      phone: settings.CONTACT_PHONE ?? null,
      address: settings.CONTACT_ADDRESS ?? null,
    },
    social: Object.entries(networks).flatMap(([network, url]) => (url ? { network, url } : [])),
  };
}

export function trackingOf({
  GTM_ID,
  GOOGLE_ADS,
  META_PIXEL_ID,
  CHAT_SCRIPT_URL,
  CHAT_ORIGINS = [],
}: Settings): Tracking {
  return {
    tagManagerId: GTM_ID ?? null,
    googleAds: GOOGLE_ADS === 'on' ? (GTM_ID ?? null) : null,
    pixelId: META_PIXEL_ID ?? null,
    chatScriptUrl: CHAT_SCRIPT_URL ?? null,
    chatOrigins: CHAT_SCRIPT_URL ? [new URL(CHAT_SCRIPT_URL).origin, ...CHAT_ORIGINS] : [],
  };
}
