import { z } from 'zod';
import { limits } from '../limits';
import { cart, cartErrors, cartKey, pricedLine, replaces, sampleCart } from './cart';
import { cents, clearable, idempotencyKey, line, listOf, ourId, paragraphs, queryInteger } from './fields';
import { operation } from './operation';
import { sample } from './sample';

const expectedTotalCents = cents
  .optional()
  .describe('The total that the guest was shown. Any other is refused with `price_changed`.');

const hold = {
  heldUntil: z.iso.datetime().nullable().describe('Null when nothing is held.'),
  unheldItemIds: z
    .array(z.string())
    .describe('Gifts that can be paid for but are not held, so that another guest may take them first.'),
};

const newCheckout = z.object({
  cart,
  giverName: clearable(line(limits.giverName)).describe(
    'Who the gift is from; otherwise the name on the order.',
  ),
  wishes: clearable(paragraphs(limits.wishes)),
  asInvited: z
    .boolean()
    .optional()
    .describe("Ties the gift to the guest whom the cart's `invitedAs` names, in the owners' thank-yous."),
  replaces,
  expectedTotalCents,
  returnUrl: line(limits.link)
    .optional()
    .describe(
      "On a partner's origin. The store's link and our thank-you lead there, with `checkoutId` added to its query.",
    ),
  reference: line(limits.reference)
    .optional()
    .describe("The partner's own name for it, which its events repeat. It needs the partner's secret."),
});
export type NewCheckout = z.output<typeof newCheckout>;

const checkoutLinks = z
  .object({
    id: z.string(),
    cartUrl: z.string(),
    checkoutUrl: z.string(),
    totalCents: cents,
    ...hold,
    contestedItemIds: z
      .array(z.string())
      .describe(
        'Gifts that another guest may still pay for without a hold. Both payments would be honoured.',
      ),
  })
  .meta({ id: 'CheckoutLinks', description: 'Each URL works once. Do not store, log or prefetch them.' });
export type CheckoutLinks = z.output<typeof checkoutLinks>;

const checkout = z
  .object({
    id: z.string(),
    status: z
      .enum(['open', 'awaitingPayment', 'paid', 'refunded', 'cancelled', 'lapsed', 'replaced', 'givenUp'])
      .describe('Only `open` can be resumed. With the last five, nothing stands paid.'),
    registryId: z.string().nullable(),
    registryName: z.string().nullable(),
    totalCents: cents,
    cart: cart.describe("What the store's cart holds of the list, to put back into a cart."),
    lines: z
      .array(
        pricedLine.pick({
          itemId: true,
          productId: true,
          name: true,
          primaryImage: true,
          selectedOptions: true,
          quantity: true,
          amountCents: true,
        }),
      )
      .describe('Its gifts, to show. Once it is placed, they are those of the order.'),
    wasPutBack: z
      .boolean()
      .describe('The guest raised a quantity at the store beyond what was left, and it was changed back.'),
    hasSurplus: z.boolean().describe('The order paid for more than the list needed. The owners get it all.'),
    order: z
      .object({
        id: z.int(),
        totalCents: cents
          .nullable()
          .describe("The store's own total, with delivery and discounts. Null until the store has said."),
        refundedCents: cents,
      })
      .nullable(),
    giverName: z.string().nullable().describe('Only for the browser that made the checkout, as is `wishes`.'),
    wishes: z.string().nullable(),
    reference: z.string().nullable().describe('Only for the partner that made the checkout.'),
    thankYouPath: z
      .string()
      .nullable()
      .describe(
        "The page of a guest's placed order on this site, for 30 days and for the browser that made the checkout.",
      ),
    ...hold,
  })
  .meta({ id: 'Checkout' });
export type Checkout = z.output<typeof checkout>;

const heldGifts = z
  .object({
    id: z.string(),
    heldUntil: z.iso.datetime(),
    awaitingPayment: z.boolean().describe('The order is placed, and the store waits for a bank transfer.'),
    giverName: z.string().nullable(),
    lines: z.array(z.object({ itemId: z.string(), name: z.string(), quantity: z.int(), amountCents: cents })),
  })
  .meta({ id: 'Hold' });
export type Hold = z.output<typeof heldGifts>;

const sampleId = 'r8d3f6y1p0sj4w7bk2ceg5';

const cancelErrors = [
  'checkout_in_progress',
  'checkout_already_paid',
  'payment_under_way',
  'store_unavailable',
] as const;

export const checkoutOperations = {
  createCheckout: operation('POST /checkouts', {
    summary: "Hold a cart's gifts for 20 minutes and get the store's payment link",
    description:
      "A visitor's new checkout replaces their earlier one, whose cart is then deleted at the store. With the registry's own key, the limit on holds for one network address does not apply. With a partner's secret, the partner's own share applies instead.",
    access: 'public',
    openToKeys: true,
    throttle: 'checkout',
    headers: idempotencyKey,
    body: newCheckout,
    status: 201,
    response: checkoutLinks,
    errors: [
      ...cartErrors,
      'selling_paused',
      'store_refused',
      'idempotency_key_reused',
      'checkout_in_progress',
      'checkout_gone',
      'checkout_already_paid',
      'payment_under_way',
      'price_changed',
      'key_read_only',
    ],
    example: {
      request: { cart: sampleCart, giverName: 'The whole family', wishes: 'Να ζήσετε!' },
      response: {
        id: sampleId,
        cartUrl: 'https://shop.example.com/cart.php?action=load&id=once',
        checkoutUrl: 'https://shop.example.com/cart.php?action=loadInCheckout&id=once',
        totalCents: 5000,
        heldUntil: '2027-03-01T09:20:00.000Z',
        unheldItemIds: [],
        contestedItemIds: [],
      },
    },
  }),
  listCheckouts: operation('GET /checkouts', {
    summary: "The visitor's checkouts that they still need to hear of, newest first",
    description:
      'The unfinished one, those that await payment, and those that have ended and are not dismissed. A new checkout dismisses the ended ones, and adding to a cart the paid ones.',
    access: 'public',
    query: z.object({ checkoutId: ourId.optional().describe('For a client without cookies: its last one.') }),
    response: listOf(checkout),
  }),
  getCurrentCheckout: operation('GET /checkouts/current', {
    summary: "The visitor's unfinished checkout",
    access: 'public',
    response: checkout,
    errors: ['checkout_not_found'],
  }),
  cancelCurrentCheckout: operation('DELETE /checkouts/current', {
    summary: "Give the visitor's unfinished checkout up",
    description:
      'The visitor is known by the cookie, and having no checkout is no error. A `POST /checkouts` that is still at work is refused with `checkout_gone`.',
    access: 'public',
    throttle: 'checkout',
    headers: z.object({
      'idempotency-key': cartKey
        .optional()
        .describe('Takes back only the `POST /checkouts` with this key, even if that has yet to arrive.'),
    }),
    errors: cancelErrors,
  }),
  getCheckout: operation('GET /checkouts/{checkoutId}', {
    summary: 'Whether a checkout was paid',
    access: 'public',
    response: checkout,
    errors: ['checkout_not_found', 'registry_not_found', 'registry_private', 'registry_suspended'],
    example: {
      response: {
        id: sampleId,
        status: 'paid',
        registryId: sample.registryId,
        registryName: 'Our wedding',
        totalCents: 5000,
        cart: sampleCart,
        lines: [
          {
            itemId: sample.itemId,
            productId: null,
            name: 'Frying pan',
            primaryImage: null,
            selectedOptions: [],
            quantity: 1,
          },
        ],
        wasPutBack: false,
        hasSurplus: false,
        order: { id: 101, totalCents: 5490, refundedCents: 0 },
        giverName: null,
        wishes: null,
        reference: null,
        thankYouPath: null,
        heldUntil: null,
        unheldItemIds: [],
      },
    },
  }),
  resumeCheckout: operation('POST /checkouts/{checkoutId}/resume', {
    summary: 'Get fresh links for an unpaid checkout, checking and holding its gifts again',
    access: 'public',
    openToKeys: true,
    query: z.object({
      expectedTotalCents: queryInteger({ min: 0, max: Number.MAX_SAFE_INTEGER })
        .optional()
        .describe('As for a new checkout.'),
    }),
    throttle: 'checkout',
    response: checkoutLinks,
    errors: [
      ...cartErrors,
      'selling_paused',
      'checkout_not_found',
      'checkout_in_progress',
      'checkout_gone',
      'price_changed',
      'key_read_only',
    ],
  }),
  refreshCheckout: operation('POST /checkouts/{checkoutId}/refresh', {
    summary: 'Ask the store whether a checkout was paid',
    description: "For a guest who is back before the store's webhook.",
    access: 'public',
    throttle: 'checkout',
    response: checkout,
    errors: [
      'checkout_not_found',
      'registry_not_found',
      'registry_private',
      'registry_suspended',
      'store_unavailable',
    ],
  }),
  cancelCheckout: operation('DELETE /checkouts/{checkoutId}', {
    summary: 'Give an unpaid checkout up',
    description: 'Its cart is deleted at the store, and its gifts are free at once.',
    access: 'public',
    throttle: 'checkout',
    errors: ['checkout_not_found', ...cancelErrors],
  }),
  putCheckoutBack: operation('POST /checkouts/{checkoutId}/put-back', {
    summary: "Give an unpaid checkout up, and put its gifts back into the visitor's cart",
    description:
      'The next `POST /cart` with this `cartKey` has them, added to its own lines and cut to what is left.',
    access: 'public',
    throttle: 'checkout',
    body: z.object({ cartKey }),
    errors: ['checkout_not_found', ...cancelErrors],
    example: { request: { cartKey: '0b1f6c1e-6f0e-4c58-9d55-3a1f0c7e2b44' } },
  }),
  dismissCheckout: operation('POST /checkouts/{checkoutId}/dismiss', {
    summary: "Take a checkout out of the visitor's list, until it is paid or undone",
    description: 'An unfinished one stays.',
    access: 'public',
    throttle: 'checkout',
    errors: ['checkout_not_found'],
  }),
  listHolds: operation('GET /registries/{id}/holds', {
    summary: 'What guests are holding while they pay, and until when',
    access: 'owner',
    response: listOf(heldGifts),
  }),
  releaseHold: operation('DELETE /registries/{id}/holds/{holdId}', {
    summary: 'Free held gifts for other guests',
    description:
      'The guest can still pay, and that payment is credited. A hold that has ended already is no error.',
    access: 'owner',
  }),
};
