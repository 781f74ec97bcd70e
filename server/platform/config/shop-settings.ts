import { type Address, typedAddress } from '#shared/contracts/address';
import type { SettingName, ShopSettings } from '#shared/contracts/settings';
import { defaultLanguage } from '#shared/languages';
import { registryTypes } from '#shared/vocabulary';
import { storeChoicesOf, storeVariables } from '../../store/active-adapter';
import { OperatorError } from '../problem';
import { requireAll } from './setting-types';
import type { Settings } from './settings';
import { trialAddress } from './trial-address';

/** The variable that, where it is set, wins over what a manager has saved. */
const variables: Partial<Record<SettingName, keyof Settings>> = {
  siteName: 'SITE_NAME',
  logoUrl: 'SITE_LOGO_URL',
  primaryColor: 'SITE_COLOR_PRIMARY',
  accentColor: 'SITE_COLOR_ACCENT',
  address: 'HOLDING_ADDRESS',
  contactEmail: 'CONTACT_EMAIL',
  contactPhone: 'CONTACT_PHONE',
  contactAddress: 'CONTACT_ADDRESS',
  facebookUrl: 'SOCIAL_FACEBOOK_URL',
  instagramUrl: 'SOCIAL_INSTAGRAM_URL',
  pinterestUrl: 'SOCIAL_PINTEREST_URL',
  tiktokUrl: 'SOCIAL_TIKTOK_URL',
  youtubeUrl: 'SOCIAL_YOUTUBE_URL',
  discountPercent: 'COMPLETION_DISCOUNT_PERCENT',
  discountMaxValueCents: 'COMPLETION_DISCOUNT_MAX_VALUE',
  discountMinReceivedCents: 'COMPLETION_DISCOUNT_MIN_RECEIVED',
  exchanges: 'EXCHANGES',
  outsideGifts: 'OUTSIDE_GIFTS',
  bankTransfers: 'BANK_TRANSFERS',
  tagManagerId: 'GTM_ID',
  googleAds: 'GOOGLE_ADS',
  pixelId: 'META_PIXEL_ID',
  ...storeVariables,
};

export interface Lock {
  name: SettingName;
  variable: string;
}

export function locksOf(isSet: (variable: string) => boolean): Lock[] {
  return Object.entries(variables).flatMap(([name, variable]) =>
    isSet(variable) ? { name: name as SettingName, variable } : [],
  );
}

function holdingAddressOf(settings: Settings): Address {
  requireAll(
    settings,
    ['HOLDING_ADDRESS', 'HOLDING_CITY', 'HOLDING_ZIP', 'HOLDING_PHONE'],
    'A holding address',
  );
  const parsed = typedAddress.safeParse({
    address: settings.HOLDING_ADDRESS,
    city: settings.HOLDING_CITY,
    zip: settings.HOLDING_ZIP,
    country: settings.HOLDING_COUNTRY,
    phone: settings.HOLDING_PHONE,
  });
  if (parsed.success) return parsed.data;
  const names = parsed.error.issues.map((issue) => `HOLDING_${String(issue.path[0]).toUpperCase()}`);
  throw new OperatorError(`These settings are not valid: ${[...new Set(names)].join(', ')}.`);
}

/** What holds before a manager has saved anything. */
export function shopSettingsOf(
  settings: Settings,
  { isLive, hasAddress }: { isLive: boolean; hasAddress: boolean },
): ShopSettings {
  const inDemoOnly = (value: 'on' | 'off' | undefined): boolean => (value ? value === 'on' : !isLive);
  const usualAddress = isLive ? null : trialAddress;
  return {
    siteName: settings.SITE_NAME,
    logoUrl: settings.SITE_LOGO_URL ?? null,
    iconUrl: null,
    primaryColor: settings.SITE_COLOR_PRIMARY ?? null,
    accentColor: settings.SITE_COLOR_ACCENT ?? null,
    address: hasAddress ? holdingAddressOf(settings) : usualAddress,
    contactEmail: settings.CONTACT_EMAIL ?? null,
    contactPhone: settings.CONTACT_PHONE ?? null,
    contactAddress: settings.CONTACT_ADDRESS ?? null,
    facebookUrl: settings.SOCIAL_FACEBOOK_URL ?? null,
    instagramUrl: settings.SOCIAL_INSTAGRAM_URL ?? null,
    pinterestUrl: settings.SOCIAL_PINTEREST_URL ?? null,
    tiktokUrl: settings.SOCIAL_TIKTOK_URL ?? null,
    youtubeUrl: settings.SOCIAL_YOUTUBE_URL ?? null,
    headlineEn: null,
    headlineEl: null,
    photoUrl: null,
    featuredProductIds: [],
    defaultLanguage,
    registryTypes: [...registryTypes],
    discountPercent: settings.COMPLETION_DISCOUNT_PERCENT ?? (isLive ? 0 : 10),
    discountMaxValueCents: settings.COMPLETION_DISCOUNT_MAX_VALUE * 100,
    discountMinReceivedCents: settings.COMPLETION_DISCOUNT_MIN_RECEIVED * 100,
    exchanges: inDemoOnly(settings.EXCHANGES),
    outsideGifts: settings.OUTSIDE_GIFTS === 'on',
    bankTransfers: inDemoOnly(settings.BANK_TRANSFERS),
    ...storeChoicesOf(settings, isLive),
    tagManagerId: settings.GTM_ID ?? null,
    googleAds: settings.GOOGLE_ADS === 'on',
    pixelId: settings.META_PIXEL_ID ?? null,
  };
}
