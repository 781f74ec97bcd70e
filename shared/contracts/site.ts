import { z } from 'zod';
import { operation } from './operation';

const site = z
  .object({
    name: z.string(),
    version: z.string(),
    isDemo: z.boolean(),
    holdingAvailable: z
      .boolean()
      .describe('Whether the shop has an address for gifts, without which guests can give only money.'),
    outsideGifts: z.boolean().describe('Whether lists can have gifts that the shop does not sell.'),
    bankTransfers: z.boolean().describe('Whether owners can give guests their bank account.'),
    sampleRegistryId: z.string().nullable(),
    logoUrl: z.string().nullable(),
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

export const siteOperations = {
  getSite: operation('GET /site', {
    summary: "This installation's name and abilities",
    access: 'public',
    response: site,
  }),
};
