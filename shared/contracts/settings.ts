import { z } from 'zod';
import { isReadableOnPaper, parseColor } from '../colors';
import { languages } from '../languages';
import { limits, maxFeaturedProducts } from '../limits';
import { registryTypes } from '../vocabulary';
import { address, typedAddress } from './address';
import {
  cents,
  emailOrEmpty,
  ifMatch,
  integer,
  line,
  listOf,
  paging,
  reportIssue,
  storeId,
  webLink,
} from './fields';
import { operation } from './operation';
import { imageUpload } from './registries';

const optionalText = z.string().nullable();

const shopSettings = z.object({
  siteName: z.string(),
  logoUrl: optionalText,
  iconUrl: optionalText,
  primaryColor: optionalText,
  accentColor: optionalText,
  address: address.nullable().describe("Where guests' orders go. Without it, they can give only money."),
  contactEmail: optionalText,
  contactPhone: optionalText,
  contactAddress: optionalText,
  facebookUrl: optionalText,
  instagramUrl: optionalText,
  pinterestUrl: optionalText,
  tiktokUrl: optionalText,
  youtubeUrl: optionalText,
  headlineEn: optionalText,
  headlineEl: optionalText,
  photoUrl: optionalText,
  featuredProductIds: z.array(z.int()),
  defaultLanguage: z.enum(languages),
  registryTypes: z.array(z.enum(registryTypes)),
  discountPercent: z.int(),
  discountMaxValueCents: cents,
  discountMinReceivedCents: cents,
  exchanges: z.boolean(),
  outsideGifts: z.boolean(),
  bankTransfers: z.boolean(),
  channelEn: z.int(),
  channelEl: z.int(),
  bulkyCategoryIds: z.array(z.int()),
  tagManagerId: optionalText,
  googleAds: z.boolean(),
  pixelId: optionalText,
});
export type ShopSettings = z.output<typeof shopSettings>;
export type SettingName = keyof ShopSettings;
const settingName = shopSettings.keyof();

const orNone = (text: z.ZodString): z.ZodType<string | null, string | null> =>
  text.nullable().transform((typed) => (typed?.length ? typed : null));

const color = orNone(line({ min: 0, max: 20 })).transform((typed, context) => {
  const hex = typed && parseColor(typed);
  if (typed && !hex) reportIssue(context, { code: 'invalid_color' });
  if (hex && !isReadableOnPaper(hex)) reportIssue(context, { code: 'color_too_light' });
  return hex;
});

const picture = z
  .string()
  .max(100)
  .nullable()
  .describe('A `url` that `POST /staff/settings/pictures` has answered with.');

const trackingId = (pattern: RegExp): z.ZodType<string | null, string | null> =>
  orNone(line({ min: 0, max: 30 }).toUpperCase()).superRefine((id, context) =>
    reportIssue(context, id && !pattern.test(id) ? { code: 'invalid' } : null),
  );

const distinct = <T>(values: T[]): T[] => [...new Set(values)];

const settingChanges = z
  .strictObject({
    siteName: line(limits.siteName),
    logoUrl: picture,
    iconUrl: picture,
    primaryColor: color,
    accentColor: color,
    address: typedAddress,
    contactEmail: orNone(emailOrEmpty),
    contactPhone: orNone(line(limits.contactPhone)),
    contactAddress: orNone(line(limits.contactAddress)),
    facebookUrl: webLink,
    instagramUrl: webLink,
    pinterestUrl: webLink,
    tiktokUrl: webLink,
    youtubeUrl: webLink,
    headlineEn: orNone(line(limits.headline)),
    headlineEl: orNone(line(limits.headline)),
    photoUrl: picture,
    featuredProductIds: z.array(storeId).max(maxFeaturedProducts).transform(distinct),
    defaultLanguage: z
      .enum(languages)
      .describe('Of pages. The facade answers in English unless `lang` says otherwise.'),
    registryTypes: z
      .array(z.enum(registryTypes))
      .min(1)
      .max(100)
      .transform((chosen) => registryTypes.filter((type) => chosen.includes(type)))
      .describe('Those that a new list can have.'),
    discountPercent: integer(limits.discountPercent).describe('For completing a list. 0 is none.'),
    discountMaxValueCents: integer(limits.discountCents),
    discountMinReceivedCents: integer(limits.discountCents),
    exchanges: z.boolean(),
    outsideGifts: z.boolean(),
    bankTransfers: z.boolean(),
    channelEn: storeId,
    channelEl: storeId,
    bulkyCategoryIds: z.array(storeId).max(200).transform(distinct),
    tagManagerId: trackingId(/^GTM-[A-Z\d]+$/),
    googleAds: z.boolean(),
    pixelId: trackingId(/^\d+$/),
  } satisfies Record<SettingName, z.ZodType>)
  .partial();
export type SettingChanges = z.output<typeof settingChanges>;

const settings = shopSettings
  .extend({
    locked: z
      .array(z.object({ name: settingName, variable: z.string() }))
      .describe('Those that an environment variable sets, which cannot be changed here.'),
    revision: z.string(),
  })
  .meta({ id: 'Settings' });
export type DeskSettings = z.output<typeof settings>;

const change = z
  .object({
    id: z.int(),
    at: z.iso.datetime(),
    staffName: z.string(),
    name: settingName,
    before: z.unknown(),
    after: z.unknown(),
  })
  .meta({ id: 'SettingChange' });
export type SettingChange = z.output<typeof change>;

const pictureUses = ['logo', 'icon', 'photo'] as const;
export type PictureUse = (typeof pictureUses)[number];

export const settingsOperations = {
  getSettings: operation('GET /staff/settings', {
    summary: "The shop's settings",
    access: 'manager',
    response: settings,
  }),
  changeSettings: operation('PATCH /staff/settings', {
    summary: 'Change some settings, on every server',
    description:
      'All of them change or none does. With `If-Match`, it is refused only if one of these same settings has changed since that `revision`.',
    access: 'manager',
    headers: ifMatch,
    body: settingChanges,
    response: settings,
    errors: ['edit_conflict'],
    example: { request: { siteName: 'Λίστες Δώρων', defaultLanguage: 'el', primaryColor: '#204020' } },
  }),
  listSettingChanges: operation('GET /staff/settings/history', {
    summary: 'Who changed which setting, newest first',
    access: 'manager',
    query: z.object(paging),
    response: listOf(change),
  }),
  uploadSitePicture: operation('POST /staff/settings/pictures', {
    summary: 'Upload a logo, an icon or a photograph, which is drawn anew and shown once a setting names it',
    access: 'manager',
    throttle: 'upload',
    query: z.object({ use: z.enum(pictureUses).default('logo') }),
    upload: imageUpload,
    status: 201,
    response: z.object({ url: z.string() }),
    errors: ['not_an_image', 'too_many_pixels', 'server_busy', 'too_heavy'],
  }),
};
