import { z } from 'zod';
import { isReadableOnPaper, parseColor } from '#shared/colors';
import { storeSettings } from '../../store/active-adapter';
import { onOff, text, webUrl } from './setting-types';

const wholeNumber = z.coerce.number<string>().int().min(0).max(1_000_000);
const httpsUrl = z.url({ protocol: /^https$/, error: 'must be an https URL' });
const list = text.transform((entries) => entries.split(',').map((entry) => entry.trim()));
// In a `.env` file, Node takes `#` for the start of a comment, and Docker keeps the quotes that would prevent that.
const colour = text
  .transform((typed) => parseColor(typed) ?? '')
  .refine(Boolean, { error: 'must be a colour such as 153e64', abort: true })
  .refine(isReadableOnPaper, 'is too light to read as text; choose a darker shade');
const proxy = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'linklocal', 'uniquelocal'])],
  {
    error: 'must be addresses or subnets, such as 10.0.0.0/8',
  },
);

/** Every setting, by the name of its environment variable. `docs/settings.md` is generated from this. */
export const settingsSchema = z.object({
  PORT: z.coerce
    .number<string>()
    .int()
    .min(0)
    .max(65_535)
    .prefault('3000')
    .describe('The port to listen on.'),
  HOST: text.prefault('127.0.0.1').describe('The address to listen on.'),
  PUBLIC_URL: webUrl
    .refine((url) => URL.canParse(url) && new URL(url).pathname === '/', 'must have no path')
    .optional()
    .describe('Where browsers reach the site. Required with a real store, whose webhooks need https.'),
  DATA_DIR: text.prefault('./data').describe("The folder of the database and of the demo store's file."),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a postgres:// URL')
    .optional()
    .describe('A PostgreSQL database to use instead of SQLite, which several replicas can share.'),
  SITE_NAME: text.max(60).prefault('Doro').describe("The site's name in pages and mail."),
  LOG_LEVEL: z
    .enum(['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'])
    .prefault('info')
    .describe('From `trace` to `fatal`, or `silent`.'),
  HELD_LINES_PER_ADDRESS: z.coerce
    .number<string>()
    .int()
    .min(1)
    .prefault('30')
    .describe(
      "How many lines of one list a network address may hold at once. Raise it if guests share a venue's Wi-Fi.",
    ),
  RATE_LIMITS: onOff.prefault('on').describe('`off` is for benchmarks, and warns at start.'),
  TRUSTED_PROXIES: list
    .pipe(z.array(proxy))
    .optional()
    .describe(
      "Comma-separated addresses or subnets whose `X-Forwarded-For` is believed, such as your proxy's and a CDN's. By default one proxy at a loopback or private address is.",
    ),
  SESSION_SECRET: text
    .min(32)
    .optional()
    .describe('Signs cookies. Generated once and kept in the database if unset.'),
  METRICS_TOKEN: text
    .min(16)
    .optional()
    .describe('The bearer token for `/metrics`. Generated once if unset; `doro metrics-token` prints it.'),
  CORS_ORIGINS: list
    .pipe(z.array(webUrl.transform((url) => new URL(url).origin)))
    .optional()
    .describe('Comma-separated origins whose pages may call the facade, without cookies.'),

  SITE_LOGO_URL: httpsUrl.optional().describe('A picture shown in place of the name.'),
  SITE_COLOR_PRIMARY: colour
    .optional()
    .describe('For headings and buttons, such as `153e64`, without a `#`. It must be dark enough to read.'),
  SITE_COLOR_ACCENT: colour
    .optional()
    .describe('For highlights, such as `a84825`. It must be dark enough to read.'),
  CONTACT_EMAIL: z.email().optional().describe('Shown in the footer and on the contact page.'),
  CONTACT_PHONE: text.max(40).optional().describe('Likewise.'),
  CONTACT_ADDRESS: text.max(200).optional().describe('Likewise.'),
  SOCIAL_FACEBOOK_URL: httpsUrl.optional().describe('A link in the footer.'),
  SOCIAL_INSTAGRAM_URL: httpsUrl.optional().describe('Likewise.'),
  SOCIAL_PINTEREST_URL: httpsUrl.optional().describe('Likewise.'),
  SOCIAL_TIKTOK_URL: httpsUrl.optional().describe('Likewise.'),
  SOCIAL_YOUTUBE_URL: httpsUrl.optional().describe('Likewise.'),

  GTM_ID: text
    .regex(/^GTM-[A-Z\d]+$/, 'must look like GTM-ABC123')
    .optional()
    .describe('A Google Tag Manager container, loaded after consent.'),
  GOOGLE_ADS: onOff
    .prefault('off')
    .describe('`on` if that container measures Google Ads, for which visitors are then asked separately.'),
  META_PIXEL_ID: text
    .regex(/^\d+$/, 'must be digits')
    .optional()
    .describe('A Meta pixel, loaded after consent.'),
  CHAT_SCRIPT_URL: httpsUrl.optional().describe("A live chat's script, loaded after consent."),
  CHAT_ORIGINS: list
    .pipe(
      z.array(
        text.regex(
          /^(https|wss):\/\/(\*\.)?[\w.-]+(:\d+)?$/,
          'must be origins such as https://*.example.com',
        ),
      ),
    )
    .optional()
    .describe('Comma-separated `https://` and `wss://` origins that the chat needs besides its own.'),

  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be an smtp or smtps URL' })
    .optional()
    .describe('Such as `smtps://user:password@mail.example.com`. Required with a real store.'),
  MAIL_FROM: z.email().optional().describe("The sender's address. Required with a real store."),

  TWILIO_ACCOUNT_SID: text.regex(/^\w+$/).optional().describe('Turns on sharing by SMS, with the next two.'),
  TWILIO_AUTH_TOKEN: text.optional().describe("That account's token."),
  TWILIO_FROM: text.optional().describe('The sending number or sender name.'),
  TWILIO_API_URL: webUrl.prefault('https://api.twilio.com').describe("Twilio's host."),
  SMS_COUNTRIES: text
    .regex(/^[A-Z]{2}(,[A-Z]{2})*$/, 'must be country codes, such as GR,CY')
    .prefault('GR,CY')
    .describe('The countries whose mobiles can be texted. Others are refused, since some cost a great deal.'),

  ...storeSettings,

  HOLDING_ADDRESS: text
    .optional()
    .describe(
      "The shop's street, to which every guest's order goes. Without it, guests can give only money.",
    ),
  HOLDING_CITY: text.optional().describe('Its city.'),
  HOLDING_ZIP: text.optional().describe('Its postcode.'),
  HOLDING_COUNTRY: text.prefault('GR').describe('Its country code.'),
  HOLDING_PHONE: text.optional().describe('Its phone.'),

  STAFF_SECOND_FACTOR: onOff
    .prefault('off')
    .describe('Whether staff of the demo need a second factor. With a real store they always do.'),
  SERVER_RENDERING: onOff
    .prefault('on')
    .describe(
      "Whether a guest's pages come as HTML. With `off`, the browser renders them like every other page, and guests need scripts.",
    ),
  OPERATOR_EMAIL: z
    .email()
    .optional()
    .describe(
      'Who is mailed about a new alert, a pause or a disk that is filling up. By default `CONTACT_EMAIL`, or else `MAIL_FROM`.',
    ),
  BACKUPS: onOff
    .prefault('on')
    .describe('`off` stops the hourly backups. It is for benchmarks, and warns at start.'),
  BACKUP_DIR: text
    .optional()
    .describe(
      'Where backups go. By default `backups` in `DATA_DIR`; only another disk outlives the loss of this one.',
    ),
  DISK_RESERVE_MB: z.coerce
    .number<string>()
    .int()
    .min(1)
    .prefault('200')
    .describe(
      'The operator is warned when `DATA_DIR` has less free space than this. Backups leave twice as much.',
    ),
  EXCHANGES: onOff
    .optional()
    .describe(
      'Whether owners can take held gifts as credit. The shop must settle their VAT, so it is `on` by default only in the demo.',
    ),
  OUTSIDE_GIFTS: onOff
    .prefault('on')
    .describe(
      'Whether lists can have gifts that the shop does not sell. With `off`, guests no longer see those that are listed.',
    ),
  BANK_TRANSFERS: onOff
    .optional()
    .describe(
      "Whether guests can be given the owners' IBAN. Such money never reaches the shop, so it is `on` by default only in the demo.",
    ),
  COMPLETION_DISCOUNT_PERCENT: wholeNumber
    .max(90)
    .optional()
    .describe(
      'Off what owners order from their own list after the event. The default is 0, and 10 in the demo.',
    ),
  COMPLETION_DISCOUNT_MAX_VALUE: wholeNumber
    .prefault('2000')
    .describe('The most euros of goods that the discount applies to.'),
  COMPLETION_DISCOUNT_MIN_RECEIVED: wholeNumber
    .prefault('200')
    .describe('The euros of gifts that a list must have received, after refunds, to earn it.'),

  DEMO_STORE: onOff
    .optional()
    .describe(
      '`on` lets the demo be reached from other machines, where anyone can read its mail and pay nothing. Otherwise it needs a loopback `HOST` and `PUBLIC_URL`, and answers no forwarded request. `off` forbids it.',
    ),
  DEMO_SAMPLES: onOff
    .prefault('on')
    .describe('Whether the demo starts with a demo owner and sample registries.'),
});

export type Settings = z.output<typeof settingsSchema>;
