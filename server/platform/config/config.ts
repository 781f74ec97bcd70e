import { join, resolve } from 'node:path';
import type { Address } from '#shared/contracts/address';
import type { ShopSettings } from '#shared/contracts/settings';
import { chooseStore, storeSettingPrefix } from '../../store/active-adapter';
import type { StoreChoice } from '../../store/adapter';
import { OperatorError } from '../problem';
import { isLoopback, isOwnProxy } from './addresses';
import { type Brand, brandOf, type Tracking, trackingOf } from './brand';
import { requireAll } from './setting-types';
import { type Settings, settingsSchema } from './settings';
import { type Lock, locksOf, shopSettingsOf } from './shop-settings';

export type Environment = Record<string, string | undefined>;

export interface SmsAccount {
  apiUrl: string;
  accountSid: string;
  authToken: string;
  from: string;
  countries: string[];
}

/** What the database holds of the settings. */
export interface Saved extends Partial<ShopSettings> {
  /** What the store's set-up has made, by the names of the variables that could say the same. */
  storeIds?: Record<string, string>;
}

/** A manager's changes are written into this very object while the server runs, so read it at the time of use. */
export interface Config {
  /** The variables that are set. */
  environment: Environment;
  /** What managers can change, as it is in effect. Much of the rest follows from it. */
  shop: ShopSettings;
  locks: Lock[];
  /** Colours that are named but empty, which is what a `#` in a `.env` file leaves of them. */
  lostColors: string[];
  port: number;
  host: string;
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  siteName: string;
  brand: Brand;
  tracking: Tracking;
  logLevel: string;
  rateLimits: boolean;
  heldLinesPerAddress: number;
  trustedProxies: string[] | typeof isOwnProxy;
  sessionSecret: string | undefined;
  metricsToken: string | undefined;
  corsOrigins: string[];
  smtpUrl: string | undefined;
  mailFrom: string;
  sms: SmsAccount | null;
  store: StoreChoice;
  holdingAddress: Address | null;
  exchanges: boolean;
  outsideGifts: boolean;
  bankTransfers: boolean;
  operatorEmail: string;
  backups: { areScheduled: boolean; folder: string };
  diskReserveBytes: number;
  serverRendering: boolean;
  staffSecondFactor: boolean;
  completionDiscount: { percent: number; maxValueCents: number; minReceivedCents: number } | null;
  demoSamples: boolean;
  demoIsPublic: boolean;
}

function smsAccountOf(settings: Settings): SmsAccount {
  requireAll(settings, ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM'], 'SMS');
  return {
    apiUrl: settings.TWILIO_API_URL.replace(/\/$/, ''),
    accountSid: settings.TWILIO_ACCOUNT_SID ?? '',
    authToken: settings.TWILIO_AUTH_TOKEN ?? '',
    from: settings.TWILIO_FROM ?? '',
    countries: settings.SMS_COUNTRIES.split(','),
  };
}

function completionDiscountOf(shop: ShopSettings): Config['completionDiscount'] {
  if (shop.discountPercent === 0) return null;
  return {
    percent: shop.discountPercent,
    maxValueCents: shop.discountMaxValueCents,
    minReceivedCents: shop.discountMinReceivedCents,
  };
}

function requireMeantStore({ DEMO_STORE, HOST, PUBLIC_URL }: Settings, isLive: boolean): void {
  if (isLive && DEMO_STORE === 'on')
    throw new OperatorError(`DEMO_STORE=on and the ${storeSettingPrefix}… settings exclude each other.`);
  const isLocal = isLoopback(HOST) && (!PUBLIC_URL || isLoopback(new URL(PUBLIC_URL).hostname));
  if (isLive || (DEMO_STORE ? DEMO_STORE === 'on' : isLocal)) return;
  const why = DEMO_STORE ? '' : ', and the demo runs by itself only when HOST and PUBLIC_URL are loopback';
  throw new OperatorError(
    `No store is set${why}. Give the ${storeSettingPrefix}… settings, or DEMO_STORE=on for a demo in which anyone can read all mail and pay nothing.`,
  );
}

export function loadConfig(
  environment: Environment = process.env,
  { storeIds, ...saved }: Saved = {},
): Config {
  const given = Object.fromEntries(
    Object.entries(environment).filter(([name, value]) => name in settingsSchema.shape && value?.trim()),
  );
  const parsed = settingsSchema.safeParse({ ...storeIds, ...given });
  if (!parsed.success) {
    const lines = parsed.error.issues.map((issue) => `  ${String(issue.path[0])}: ${issue.message}`);
    throw new OperatorError(`These settings are not valid:\n${lines.join('\n')}`);
  }
  const settings = parsed.data;
  const anyGiven = (prefix: string): boolean => Object.keys(given).some((name) => name.startsWith(prefix));
  const mailFrom = settings.MAIL_FROM ?? 'doro@example.com';
  const namesStore = anyGiven(storeSettingPrefix);
  const locks = locksOf((variable) => variable in given);
  const unlocked = Object.entries(saved).filter(([name]) => !locks.some((lock) => lock.name === name));
  const shop: ShopSettings = {
    ...shopSettingsOf(settings, { isLive: namesStore, hasAddress: anyGiven('HOLDING_') }),
    ...Object.fromEntries(unlocked),
  };
  const store = chooseStore({ ...settings, ...shop }, namesStore);
  requireMeantStore(settings, namesStore);

  return {
    environment: given,
    shop,
    locks,
    lostColors: ['SITE_COLOR_PRIMARY', 'SITE_COLOR_ACCENT'].filter((name) => environment[name] === ''),
    port: settings.PORT,
    host: settings.HOST,
    publicUrl: settings.PUBLIC_URL && new URL(settings.PUBLIC_URL).origin,
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    siteName: shop.siteName,
    brand: brandOf(shop),
    tracking: trackingOf(shop, settings),
    logLevel: settings.LOG_LEVEL,
    rateLimits: settings.RATE_LIMITS === 'on',
    heldLinesPerAddress: settings.HELD_LINES_PER_ADDRESS,
    trustedProxies: settings.TRUSTED_PROXIES ?? isOwnProxy,
    sessionSecret: settings.SESSION_SECRET,
    metricsToken: settings.METRICS_TOKEN,
    corsOrigins: settings.CORS_ORIGINS ?? [],
    smtpUrl: settings.SMTP_URL,
    mailFrom,
    sms: anyGiven('TWILIO_') ? smsAccountOf(settings) : null,
    store,
    holdingAddress: shop.address,
    staffSecondFactor: namesStore || settings.STAFF_SECOND_FACTOR === 'on',
    serverRendering: settings.SERVER_RENDERING === 'on',
    operatorEmail: settings.OPERATOR_EMAIL ?? shop.contactEmail ?? mailFrom,
    backups: {
      areScheduled: settings.BACKUPS === 'on',
      folder: resolve(settings.BACKUP_DIR ?? join(settings.DATA_DIR, 'backups')),
    },
    diskReserveBytes: settings.DISK_RESERVE_MB * 1e6,
    exchanges: shop.exchanges,
    outsideGifts: shop.outsideGifts,
    bankTransfers: shop.bankTransfers,
    completionDiscount: completionDiscountOf(shop),
    demoSamples: settings.DEMO_SAMPLES === 'on',
    demoIsPublic: settings.DEMO_STORE === 'on',
  };
}
