import { z } from 'zod';
import { invitedAs } from './cart';
import { cents, ourId } from './fields';
import { item } from './items';
import { operation } from './operation';

const purpose = z.object({
  itemId: z.string().nullable().describe('Null for money that is for nothing in particular.'),
  name: z.string().nullable(),
  note: z.string().nullable(),
});

const giving = z
  .object({
    gift: item.nullable().describe('The one that `itemId` names, unless it has left the list.'),
    description: z.string().optional().describe("Its product's, as sanitised HTML."),
    promisePath: z.string().optional().describe("The page of this visitor's own promise of it."),
    purposes: z
      .array(purpose)
      .describe('What money can be given for now. It is empty if the list takes none.'),
    amounts: z
      .object({ offeredCents: z.array(cents), minCents: cents, maxCents: cents })
      .nullable()
      .describe('Null unless it is an amount that is given.'),
    takesTransfers: z.boolean().describe('Money can also go straight to the owners, by bank transfer.'),
    invitedAs,
  })
  .meta({ id: 'Giving' });
export type Giving = z.output<typeof giving>;

export const givingOperations = {
  getGiving: operation('GET /registries/{id}/giving', {
    summary: 'What a guest can choose when giving money, or one gift, at once',
    description: 'The page `/registry/{id}/give`, or `/registry/{id}/give/{itemId}`, shows this as a form.',
    access: 'viewer',
    query: z.object({ itemId: ourId.optional() }),
    response: giving,
  }),
};
