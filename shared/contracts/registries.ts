import { z } from 'zod';
import { languages } from '../languages';
import { limits, maxHeicBytes, maxMoneyAmounts } from '../limits';
import { deliveryChoices, privacyLevels, registryTypes, themes } from '../vocabulary';
import { address, typedAddress } from './address';
import {
  calendarDate,
  cents,
  clearable,
  dateOrUndecided,
  ifMatch,
  integer,
  line,
  listOf,
  paragraphs,
  personName,
  personNameOrEmpty,
  reportIssue,
  withoutIban,
} from './fields';
import { operation } from './operation';
import { sample } from './sample';

const percent = integer({ min: 0, max: 100 });

export const registry = z
  .object({
    id: z.string(),
    slug: z.string(),
    name: z.string(),
    type: z.enum(registryTypes),
    ownerName: z.string(),
    ownerSurname: z.string(),
    partnerName: z.string().nullable(),
    partnerSurname: z.string().nullable(),
    message: z.string().nullable(),
    welcomeText: z.string().nullable(),
    welcomeTranslation: z.string().optional(),
    welcomeByLanguage: z
      .record(z.enum(languages), z.string())
      .optional()
      .describe('Where there is a translation: the welcome to show to a reader of each language.'),
    thumbnail: z.string().nullable().describe('The path, on this host, of a 120 × 120 JPEG.'),
    photo: z
      .string()
      .nullable()
      .describe('The path of the same picture, uncropped, at most 1,600 pixels a side.'),
    photoFocus: z
      .object({ x: z.int(), y: z.int() })
      .describe('The point that every crop keeps, in per cent from the left and from the top.'),
    theme: z.string().describe(`One of ${themes.join(', ')}. More may come.`),
    guestCount: z.int(),
    eventDate: calendarDate.nullable(),
    endDate: calendarDate.nullable().describe('The last day, in Athens, on which guests can buy.'),
    privacy: z.enum(privacyLevels),
    searchable: z.boolean(),
    status: z.enum(['open', 'closed']),
    delivery: z.enum(deliveryChoices).nullable(),
    takesMoney: z.boolean().describe('Guests can give money even if no gift card or fund is listed.'),
    takesTransfers: z
      .boolean()
      .describe('Its owners have a bank account for guests. The shop must allow them too.'),
    moneyAmountsCents: z.array(cents).describe('The amounts that guests are offered, smallest first.'),
    isOwner: z.boolean(),
    showsProgramme: z.boolean().optional().describe('Whether `/programme` has parts for visitors.'),
    showsGoodToKnow: z.boolean().optional().describe('Whether it has `goodToKnow` for them.'),
    suspended: z.boolean().optional().describe('True in `/me/registries` while the shop has suspended it.'),
    listNumber: z
      .int()
      .optional()
      .describe(
        "For owners, and for guests while it is open. The shop's staff find the list by it, and it opens nothing.",
      ),
    homeAddress: address.nullable().optional().describe('For owners only, like the other addresses.'),
    giftsAddress: address.nullable().optional().describe('Null means the home address.'),
    equipmentAddress: address.nullable().optional().describe('For bulky goods. Null means the home address.'),
    revision: z.string().describe('Also sent as the ETag; put it in quotes in `If-Match`.'),
  })
  .meta({ id: 'Registry' });
export type Registry = z.output<typeof registry>;

const editableFields = z.object({
  type: z.enum(registryTypes),
  name: withoutIban(line(limits.registryName)),
  ownerName: personName(),
  ownerSurname: personName(),
  partnerName: clearable(personNameOrEmpty),
  partnerSurname: clearable(personNameOrEmpty),
  message: clearable(withoutIban(line(limits.message))),
  welcomeText: clearable(withoutIban(paragraphs(limits.welcomeText))),
  welcomeTranslation: clearable(withoutIban(paragraphs(limits.welcomeText))).describe(
    'The welcome in the other language: English if `welcomeText` is in Greek letters, and otherwise Greek.',
  ),
  eventDate: dateOrUndecided,
  endDate: dateOrUndecided.optional().describe('Null or absent at creation: 30 days after the event.'),
  guestCount: integer(limits.guestCount),
  privacy: z.enum(privacyLevels),
  searchable: z.boolean().optional(),
  takesMoney: z.boolean().optional().describe('A new registry does, unless this is false.'),
  moneyAmountsCents: z
    .array(integer(limits.giftCardCents))
    .max(maxMoneyAmounts)
    .optional()
    .describe("With none, the amounts follow the event's type."),
  homeAddress: typedAddress.nullish().describe('Required unless the type is `group-activity`.'),
  giftsAddress: typedAddress.nullish(),
  equipmentAddress: typedAddress.nullish(),
  delivery: z
    .enum(deliveryChoices)
    .nullish()
    .describe(
      "Guests' orders always go to the shop. With `address` it sends each gift on as it comes; otherwise it keeps them until the owner asks.",
    ),
});

export const newRegistry = editableFields.extend({
  termsAccepted: z
    .boolean()
    .superRefine((accepted, context) => reportIssue(context, accepted ? null : { code: 'terms_required' })),
});
export type NewRegistry = z.output<typeof newRegistry>;

const typedSlug = line(limits.slug).describe(
  'As typed; it is turned into lower-case Latin letters by ELOT 743.',
);

const registryChanges = editableFields.extend({ slug: typedSlug }).partial();
export type RegistryChanges = z.output<typeof registryChanges>;

const look = z.object({
  theme: z.enum(themes).optional(),
  photoFocus: z
    .object({ x: percent, y: percent })
    .optional()
    .describe('A new photo starts at the subject that Doro finds in it.'),
});
export type Look = z.output<typeof look>;

/** `toPicture` holds the other formats to `maxImageBytes`. */
export const imageUpload = {
  mediaTypes: ['image/jpeg', 'image/png', 'image/webp', 'image/heic', 'image/heif'],
  maxBytes: maxHeicBytes,
};

const sampleEvent = {
  type: 'wedding',
  name: 'Our wedding',
  ownerName: 'Ελένη',
  ownerSurname: 'Δοκιμή',
  eventDate: '2035-06-09',
  guestCount: 120,
  privacy: 'public',
};

const sampleRegistry = {
  ...sampleEvent,
  id: sample.registryId,
  slug: 'our-wedding',
  partnerName: null,
  partnerSurname: null,
  message: null,
  welcomeText: null,
  thumbnail: null,
  photo: null,
  photoFocus: { x: 50, y: 50 },
  theme: 'classic',
  endDate: '2035-07-09',
  searchable: true,
  status: 'open',
  delivery: null,
  takesMoney: true,
  takesTransfers: false,
  moneyAmountsCents: [5000, 10_000, 20_000, 30_000],
  isOwner: false,
  revision: '5f2c81d0',
};

export const registryOperations = {
  listRegistryTypes: operation('GET /registry-types', {
    summary: 'The event types',
    access: 'public',
    response: listOf(z.object({ id: z.int(), slug: z.enum(registryTypes), name: z.string() })),
  }),
  createRegistry: operation('POST /registries', {
    summary: 'Create a registry',
    access: 'user',
    body: newRegistry,
    status: 201,
    response: registry,
    errors: ['registry_limit'],
    example: {
      request: {
        ...sampleEvent,
        termsAccepted: true,
        homeAddress: {
          address: 'Οδός Δοκιμής 1',
          city: 'Αθήνα',
          zip: '105 57',
          country: 'GR',
          phone: '690 000 0001',
        },
      },
    },
  }),
  listMyRegistries: operation('GET /me/registries', {
    summary: "All of the signed-in account's registries, newest first",
    access: 'user',
    response: listOf(registry),
  }),
  getRegistry: operation('GET /registries/{id}', {
    summary: 'A registry, by id or by slug',
    description: 'A slug resolves for everyone only while the registry is public.',
    access: 'viewer',
    response: registry,
    example: { response: sampleRegistry },
  }),
  updateRegistry: operation('PATCH /registries/{id}', {
    summary: 'Change a registry',
    description: 'An absent field is unchanged and an empty one is cleared.',
    access: 'owner',
    headers: ifMatch,
    body: registryChanges,
    response: registry,
    errors: ['edit_conflict', 'slug_limit'],
    example: { request: { message: 'Thank you for being with us', privacy: 'shareable' } },
  }),
  closeRegistry: operation('POST /registries/{id}/close', {
    summary: 'Stop taking gifts, and send the money that is left as one gift card',
    access: 'owner',
    response: registry,
  }),
  reopenRegistry: operation('POST /registries/{id}/reopen', {
    summary: 'Take gifts again',
    access: 'owner',
    body: z.object({
      endDate: dateOrUndecided
        .optional()
        .describe('Without it, an end date that has passed moves to 30 days from now.'),
    }),
    response: registry,
    example: { request: { endDate: '2035-09-01' } },
  }),
  deleteRegistry: operation('DELETE /registries/{id}', {
    summary: 'Delete a registry; its held gifts are requested, and its money is mailed as one gift card',
    access: 'owner',
    errors: ['founder_only'],
  }),
  checkSlug: operation('GET /registries/{id}/slug-availability', {
    summary: 'What a typed slug becomes, and whether this registry can have it',
    access: 'owner',
    query: z.object({ slug: typedSlug }),
    response: z.object({ slug: z.string(), available: z.boolean() }),
  }),
  getPhoto: operation('GET /registries/{id}/photo', {
    summary: "The registry's photo",
    access: 'viewer',
    query: z.object({
      size: z
        .enum(['thumbnail', 'large', 'preview'])
        .optional()
        .describe('`preview` is 1,200 × 630, for link previews.'),
    }),
    download: 'image/jpeg',
    errors: ['not_found'],
  }),
  setPhoto: operation('PUT /registries/{id}/photo', {
    summary: 'Set the photo; it is turned upright and stripped of metadata',
    access: 'owner',
    throttle: 'upload',
    upload: imageUpload,
    response: registry,
    errors: ['not_an_image', 'too_many_pixels', 'server_busy', 'too_heavy'],
  }),
  changeLook: operation('PATCH /registries/{id}/look', {
    summary: "Choose the page's theme and the photo's focal point",
    access: 'owner',
    throttle: 'upload',
    body: look,
    response: registry,
    errors: ['edit_conflict', 'server_busy', 'too_heavy'],
    example: { request: { theme: 'aegean', photoFocus: { x: 50, y: 25 } } },
  }),
  removePhoto: operation('DELETE /registries/{id}/photo', {
    summary: 'Remove the photo',
    access: 'owner',
    response: registry,
  }),
};
