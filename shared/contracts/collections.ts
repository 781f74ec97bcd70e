import { z } from 'zod';
import { registryTypes } from '../vocabulary';
import { product } from './catalog';
import { listOf } from './fields';
import { operation } from './operation';

const collection = z
  .object({
    id: z.int().describe("The id of the store's category."),
    name: z.string(),
    eventType: z.enum(registryTypes),
    products: z.array(product).describe('The first 50, featured ones first.'),
  })
  .meta({ id: 'Collection' });
export type Collection = z.output<typeof collection>;

export const collectionOperations = {
  listCollections: operation('GET /collections', {
    summary: "An event type's starter collections",
    description: "They are the first six categories under the store's `/starter-lists/{eventType}/`.",
    access: 'public',
    query: z.object({ eventType: z.enum(registryTypes) }),
    response: listOf(collection),
    errors: ['store_unavailable'],
  }),
};
