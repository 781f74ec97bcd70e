import { z } from 'zod';
import { languages } from '../languages';
import { registryTypes } from '../vocabulary';
import { product } from './catalog';
import { operation } from './operation';

const site = z
  .object({
    name: z.string(),
    version: z.string(),
    isDemo: z.boolean(),
    isOpen: z.boolean().describe('Until it is, its pages tell guests that it opens soon.'),
    holdingAvailable: z
      .boolean()
      .describe('Whether the shop has an address for gifts, without which guests can give only money.'),
    outsideGifts: z.boolean().describe('Whether lists can have gifts that the shop does not sell.'),
    bankTransfers: z.boolean().describe('Whether owners can give guests their bank account.'),
    sampleRegistryId: z.string().nullable(),
    logoUrl: z.string().nullable(),
    defaultLanguage: z.enum(languages).describe('Of pages, for a visitor who has chosen none.'),
    registryTypes: z.array(z.enum(registryTypes)).describe('Those that a new list can have.'),
    contact: z.object({
      email: z.string().nullable(),
      phone: z.string().nullable(),
      address: z.string().nullable(),
    }),
    social: z.array(z.object({ network: z.string(), url: z.string() })),
    tracking: z
      .object({
        tagManagerId: z.string().nullable(),
        googleAds: z.string().nullable().describe("The tag manager's id again, if it also measures ads."),
        pixelId: z.string().nullable(),
        chatScriptUrl: z.string().nullable(),
      })
      .describe('Each may be loaded only after consent.'),
  })
  .meta({ id: 'Site' });
export type Site = z.output<typeof site>;

const shopWindow = z.object({
  headline: z.string().nullable(),
  photoUrl: z.string().nullable(),
  products: z.array(product).describe('Empty while the store cannot be read.'),
});
export type ShopWindow = z.output<typeof shopWindow>;

export const siteOperations = {
  getSite: operation('GET /site', {
    summary: "This installation's name and abilities",
    access: 'public',
    response: site,
  }),
  getShopWindow: operation('GET /site/home', {
    summary: 'What the shop has chosen for the home page',
    access: 'public',
    response: shopWindow,
  }),
  getSitePicture: operation('GET /site/pictures/{pictureId}', {
    summary: "The shop's logo, icon or photograph",
    access: 'public',
    download: 'image/*',
    errors: ['not_found'],
  }),
};
