import { z } from 'zod';
import { limits } from '../limits';
import { registryTypes } from '../vocabulary';
import { line, listOf, paging, queryInteger } from './fields';
import { operation } from './operation';
import { registry } from './registries';

const foundRegistry = registry
  .pick({
    id: true,
    slug: true,
    name: true,
    type: true,
    ownerName: true,
    ownerSurname: true,
    partnerName: true,
    partnerSurname: true,
    eventDate: true,
    thumbnail: true,
  })
  .extend({ city: z.string().nullable() })
  .meta({ id: 'FoundRegistry' });
export type FoundRegistry = z.output<typeof foundRegistry>;

const registryQuery = z.object({
  name: line(limits.searchName).describe(
    "Words of an owner's, a partner's or the registry's name, in any order.",
  ),
  type: z.enum(registryTypes).optional(),
  city: line(limits.city).optional(),
  month: queryInteger({ min: 1, max: 12 }).optional(),
  year: queryInteger(limits.eventYear).optional(),
  ...paging,
});
export type RegistryQuery = z.output<typeof registryQuery>;

export const searchOperations = {
  findRegistries: operation('GET /registries', {
    summary: 'Find public, searchable, open registries, best matches first',
    description:
      'Accents, capitals and Greeklish make no difference. Whole words come first, then the other gender of a surname and other forms of a first name, then words that only start alike.',
    access: 'public',
    query: registryQuery,
    response: listOf(foundRegistry).extend({
      near: z
        .array(foundRegistry)
        .describe(
          'Only when nothing matches every word: up to six that match but for a letter or a word, or by a surname.',
        ),
    }),
  }),
};
