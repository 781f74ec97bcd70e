import { z } from 'zod';
import { registryTypes, themes } from '../vocabulary';
import { operation } from './operation';

export const greetingCard = z
  .object({
    url: z.string().describe("The card's own page, to send on."),
    hosts: z.string().describe('The first names of those whom the list is for.'),
    registryName: z.string(),
    registryType: z.enum(registryTypes),
    theme: z.string().describe(`One of ${themes.join(', ')}. More may come.`),
    eventDate: z.iso.date().nullable(),
    gifts: z
      .array(
        z.object({
          name: z.string().nullable().describe('Null for money that is for nothing in particular.'),
          quantity: z.int().nullable().describe('Null for money, whose amount is never told.'),
        }),
      )
      .describe('What stands paid, after any refunds.'),
    giverName: z.string().nullable(),
    wishes: z.string().nullable(),
  })
  .meta({ id: 'GreetingCard' });
export type GreetingCard = z.output<typeof greetingCard>;

export const greetingCardOperations = {
  getGreetingCard: operation('GET /greeting-cards/{token}', {
    summary: 'The card that a giver prints or sends with a gift',
    description:
      "It has no price, and leads to neither the order nor the list. It is not found while none of the order's gifts stands paid, or while the list is private, suspended or deleted.",
    access: 'public',
    params: z.object({ token: z.string().max(64) }),
    response: greetingCard,
    errors: ['not_found'],
    example: {
      response: {
        url: 'https://gifts.example.com/wishes/Zk3v8QpL0aXc7TnB2mRy5w1c9x4ke?lang=en',
        hosts: 'Eleni & Nikos',
        registryName: 'Our wedding',
        registryType: 'wedding',
        theme: 'classic',
        eventDate: '2027-06-12',
        gifts: [
          { name: 'Frying pan', quantity: 1 },
          { name: 'Honeymoon', quantity: null },
        ],
        giverName: 'The whole family',
        wishes: 'Να ζήσετε!',
      },
    },
  }),
};
