import { join, resolve } from 'node:path';
import { type Address, typedAddress } from '#shared/contracts/address';
import { chooseStore, storeSettingPrefix } from '../../store/active-adapter';
import type { StoreChoice } from '../../store/adapter';
import { OperatorError } from '../problem';
import { isLoopback, isOwnProxy } from './addresses';
import { type Brand, brandOf, type Tracking, trackingOf } from './brand';
import { requireAll } from './setting-types';
import { type Settings, settingsSchema } from './settings';
import { trialAddress } from './trial-address';

export type Environment = Record<string, string | undefined>;

export interface SmsAccount {
  apiUrl: string;
  accountSid: string;
  authToken: string;
  from: string;
  countries: string[];
}

export interface Config {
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

function completionDiscountOf(settings: Settings, isLive: boolean): Config['completionDiscount'] {
  const percent = settings.COMPLETION_DISCOUNT_PERCENT ?? (isLive ? 0 : 10);
  if (percent === 0) return null;
  return {
    percent,
    maxValueCents: settings.COMPLETION_DISCOUNT_MAX_VALUE * 100,
    minReceivedCents: settings.COMPLETION_DISCOUNT_MIN_RECEIVED * 100,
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

export function loadConfig(environment: Environment = process.env): Config {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
  const parsed = settingsSchema.safeParse(given);
  if (!parsed.success) {
    const lines = parsed.error.issues.map((issue) => `  ${String(issue.path[0])}: ${issue.message}`);
    throw new OperatorError(`These settings are not valid:\n${lines.join('\n')}`);
  }
  const settings = parsed.data;
  const anyGiven = (prefix: string): boolean =>
    Object.keys(settingsSchema.shape).some((name) => name.startsWith(prefix) && name in given);
  const mailFrom = settings.MAIL_FROM ?? 'doro@example.com';
  const namesStore = anyGiven(storeSettingPrefix);
  const store = chooseStore(settings, namesStore);
  requireMeantStore(settings, namesStore);
  const defaultHoldingAddress = namesStore ? null : trialAddress;

  return {
    port: settings.PORT,
    host: settings.HOST,
    publicUrl: settings.PUBLIC_URL && new URL(settings.PUBLIC_URL).origin,
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    siteName: settings.SITE_NAME,
    brand: brandOf(settings),
    tracking: trackingOf(settings),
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
    holdingAddress: anyGiven('HOLDING_') ? holdingAddressOf(settings) : defaultHoldingAddress,
    staffSecondFactor: namesStore || settings.STAFF_SECOND_FACTOR === 'on',
    serverRendering: settings.SERVER_RENDERING === 'on',
    operatorEmail: settings.OPERATOR_EMAIL ?? settings.CONTACT_EMAIL ?? mailFrom,
    backups: {
      areScheduled: settings.BACKUPS === 'on',
      folder: resolve(settings.BACKUP_DIR ?? join(settings.DATA_DIR, 'backups')),
    },
    diskReserveBytes: settings.DISK_RESERVE_MB * 1e6,
    exchanges: settings.EXCHANGES ? settings.EXCHANGES === 'on' : !namesStore,
    outsideGifts: settings.OUTSIDE_GIFTS === 'on',
    bankTransfers: settings.BANK_TRANSFERS ? settings.BANK_TRANSFERS === 'on' : !namesStore,
    completionDiscount: completionDiscountOf(settings, namesStore),
    demoSamples: settings.DEMO_SAMPLES === 'on',
    demoIsPublic: settings.DEMO_STORE === 'on',
  };
}
