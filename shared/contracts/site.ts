import { z } from 'zod';
import { operation } from './operation';

const site = z
  .object({
    name: z.string(),
    version: z.string(),
    isDemo: z.boolean(),
    holdingAvailable: z.boolean().describe('Whether the store can hold gifts until a list closes.'),
    sampleRegistryId: z.string().nullable(),
  })
  .meta({ id: 'Site' });
export type Site = z.output<typeof site>;

export const siteOperations = {
  getSite: operation({
    method: 'GET',
    path: '/site',
    summary: "This installation's name and abilities",
    access: 'public',
    status: 200,
    response: site,
  }),
};
