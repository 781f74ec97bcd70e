import { z } from 'zod';
import { calendarDate, cents } from './fields';
import { operation } from './operation';

const nextStep = z
  .object({
    step: z.enum([
      'confirm',
      'replies',
      'addGifts',
      'receive',
      'collect',
      'thank',
      'personalise',
      'share',
      'invitePartner',
    ]),
    count: z.int().optional().describe('How many gifts or replies it concerns.'),
    amountCents: cents.optional(),
    dueOn: calendarDate.optional().describe("The day on which it is done in the owner's place."),
  })
  .meta({ id: 'NextStep' });
export type NextStep = z.output<typeof nextStep>;

const home = z
  .object({
    given: z
      .object({
        totalCents: cents,
        productsCents: cents.describe('What guests paid for products, less those that were exchanged.'),
        creditCents: cents.describe('Store credit: money paid at the shop, and exchanged products.'),
        directCents: cents.describe('What reached the owners without the shop. It is not store credit.'),
      })
      .describe('Less refunds. total = products + credit + direct'),
    credit: z
      .object({
        collectableCents: cents,
        withheldCents: cents.describe('It waits for the shop to check its order.'),
        collectedCents: cents,
        refundedCents: cents.describe('Refunded to guests after it was collected, and not made up since.'),
        exchangedCents: cents.describe('The part of the credit that came from exchanges.'),
      })
      .describe('credit = collectable + withheld + collected - refunded'),
    steps: z.array(nextStep).describe('The most pressing first.'),
  })
  .meta({ id: 'Home' });
export type Home = z.output<typeof home>;

export const homeOperations = {
  getHome: operation('GET /registries/{id}/home', {
    summary: 'The total of all that was given, and what the owners should do next',
    access: 'owner',
    response: home,
  }),
};
