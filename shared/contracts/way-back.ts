import { z } from 'zod';
import { registryTypes } from '../vocabulary';
import { checkoutOperations } from './checkout';
import { greetingCard } from './greeting-cards';
import { operation } from './operation';

// A sale at the till and an attached order have stand-ins for a cart id, which could be guessed. This admits neither.
const params = z.object({ storeCartId: z.string().regex(/^[\w-]{20,64}$/) });

const placedOrder = checkoutOperations.getCheckout.response
  .omit({ id: true, cart: true, thankYouPath: true, reference: true })
  .extend({
    registryId: z
      .string()
      .nullable()
      .describe("A shareable list's id is only for its owners and the browser that made the checkout."),
    look: z
      .object({ registryType: z.enum(registryTypes), theme: z.string() })
      .nullable()
      .describe('Null whenever `registryName` is.'),
    hasGreetingCard: z.boolean(),
    greetingCard: greetingCard.nullable().describe('Only for the browser that made the checkout.'),
    returnTo: z
      .object({ url: z.string(), name: z.string() })
      .nullable()
      .describe("The checkout's `returnUrl`, with the name of its partner."),
    isOwnOrder: z.boolean().describe('The caller owns the list, and this order completes it.'),
  })
  .meta({ id: 'PlacedOrder' });
export type PlacedOrder = z.output<typeof placedOrder>;

const wayBack = z.object({
  link: z
    .object({ url: z.string(), text: z.string().describe('In the language of the checkout.') })
    .nullable()
    .describe('Null for a cart that was not made here, or that is more than 30 days old.'),
});
export type WayBack = z.output<typeof wayBack>;

export const wayBackOperations = {
  getWayBack: operation('GET /store-carts/{storeCartId}/link', {
    summary: "The link from the store's confirmation page to the thank-you, or to the checkout's `returnUrl`",
    description: 'Any site may read it, so it answers every caller as an anonymous guest.',
    access: 'public',
    openToAnyOrigin: true,
    params,
    response: wayBack,
    example: {
      response: {
        link: {
          url: 'https://gifts.example.com/thank-you/5f0c6a52-8f3e-4b1d-9a47-2c9d1e7b6a30?lang=en',
          text: 'Back to the gift list “Our wedding”',
        },
      },
    },
  }),
  getPlacedOrder: operation('GET /store-carts/{storeCartId}/order', {
    summary: "How the order of one of the store's carts stands",
    description:
      "It does not ask the store, so `order` is null until the store's webhook or the next poll. The checkout's id is left out, except in `returnTo`, since that could change the checkout. The store and its apps know a cart's id, so it works for only 30 days, and tells a guest no private, suspended or deleted list's name.",
    access: 'public',
    params,
    response: placedOrder,
    errors: ['checkout_not_found'],
  }),
};
