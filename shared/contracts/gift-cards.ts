import { z } from 'zod';
import { limits } from '../limits';
import { itemKinds } from '../vocabulary';
import { cents, integer, listOf } from './fields';
import { item } from './items';
import { operation } from './operation';

const card = z
  .object({
    id: z.string(),
    amountCents: cents,
    code: z.string().nullable().describe('Null until the store has issued the certificate.'),
    redeemed: z.boolean(),
    collectedAt: z.iso.datetime(),
    remainingCents: cents.nullable().describe('Unspent at the store; null when the store could not say.'),
    isForWholeList: z
      .boolean()
      .describe('It holds the money of several gifts, and is listed under the first of them alone.'),
  })
  .meta({ id: 'GiftCard' });
export type GiftCard = z.output<typeof card>;

const moneyGift = item
  .pick({ name: true, primaryImage: true, selectedOptions: true, priceCents: true, hide: true })
  .extend({
    itemId: z.string(),
    kind: z
      .enum([...itemKinds, 'exchangeCredit'])
      .describe('`exchangeCredit` is no gift: it holds the credit for all exchanged products.'),
    archived: z.boolean().describe('The owner took it off the list.'),
    targetCents: cents.nullable(),
    fundedCents: cents,
    heldCents: cents,
    balanceCents: cents.describe('Negative after a refund of money that was already collected.'),
    collectedCents: cents,
    cards: z.array(card),
    offeredCents: cents.describe(
      "What can be collected of it now. These never add up to more than the list's balance.",
    ),
  })
  .meta({ id: 'MoneyGift' });
export type MoneyGift = z.output<typeof moneyGift>;

export const statement = z
  .object({
    paidCents: cents,
    writtenOffCents: cents,
    balanceCents: cents,
    collectedCents: cents,
    refundedCents: cents,
  })
  .meta({ id: 'Statement', description: 'paid + written off = balance + collected + refunded' });
export type Statement = z.output<typeof statement>;

export const payout = z
  .object({
    collectableCents: cents.describe('What collecting everything would put on one card now.'),
    balanceCents: cents.describe(
      'The same with the withheld money. It is negative while the list owes the shop.',
    ),
    refundedAfterCollectingCents: cents.describe(
      'Refunds of money that was already collected, which lower that.',
    ),
    refundedCents: cents.describe('As in the statement.'),
    writtenOffCents: cents.describe('As in the statement.'),
    withheldCents: cents.describe('Money that waits for the shop to check its order.'),
    emailConfirmed: z.boolean().describe('No card is sent until an owner has confirmed their address.'),
    paymentAwaitedUntil: z.iso
      .datetime()
      .nullable()
      .describe('A closed list sends its card after this, since a guest is still paying money.'),
  })
  .meta({ id: 'Payout' });
export type Payout = z.output<typeof payout>;

const collection = z.object({
  amountCents: integer(limits.amountCents)
    .optional()
    .describe('Collect exactly this, as the owner was shown. If less is there, nothing is collected.'),
});

export const giftCardOperations = {
  listGiftCards: operation('GET /registries/{id}/gift-cards', {
    summary: 'Each money gift with its balance and cards, and the statement',
    access: 'owner',
    query: z.object({
      balances: z
        .literal('skip')
        .optional()
        .describe('Does not ask the store what is left on each card, so `remainingCents` is null.'),
    }),
    response: listOf(moneyGift).extend({ statement, payout }),
  }),
  collect: operation('POST /registries/{id}/items/{itemId}/collect', {
    summary: "Turn a money gift's balance into a gift card",
    description: 'This closes a group gift to new checkouts. The code is also mailed.',
    access: 'owner',
    // Passed over, it would turn a part into the whole balance, which cannot be undone.
    query: z.object({ amountCents: z.never().optional().describe('Refused here. It belongs in the body.') }),
    body: collection,
    status: 201,
    response: card,
    errors: ['item_not_found', 'email_unconfirmed', 'nothing_to_collect', 'amount_changed'],
    example: { request: { amountCents: 5000 } },
  }),
  collectAll: operation('POST /registries/{id}/collect', {
    summary: "Turn the list's whole balance into one gift card",
    description: 'This closes the group gifts whose money it takes. The code is also mailed.',
    access: 'owner',
    body: collection,
    status: 201,
    response: card,
    errors: ['email_unconfirmed', 'nothing_to_collect', 'amount_changed'],
    example: { request: {} },
  }),
  redeem: operation('POST /registries/{id}/gift-cards/{cardId}/redeem', {
    summary: 'Mark a card as redeemed, for good; no money moves',
    access: 'owner',
    response: card,
    errors: ['card_not_found', 'card_not_issued'],
  }),
};
