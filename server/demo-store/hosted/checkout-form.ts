import { z } from 'zod';
import { applyCertificate, applyCoupon } from '../shop/bill';
import { destinationOf, shippedLineIds } from '../shop/delivery';
import type { Cart } from '../shop/records';
import type { Shop } from '../shop/shop';

export const FIELD_LENGTHS = {
  name: 200,
  email: 254,
  message: 2000,
  giftCard: 50,
  coupon: 50,
  address: 255,
  city: 255,
  zip: 255,
};

const text = (maxLength: number): z.ZodType<string> =>
  z
    .string()
    .default('')
    // Browsers count a line break as one character and send two.
    .transform((value) => value.replaceAll('\r\n', '\n').trim())
    .pipe(z.string().max(maxLength));

export const checkoutForm = z.object({
  action: z.enum(['pay', 'giftCard', 'coupon']).default('pay'),
  method: z.enum(['card', 'transfer']).default('card'),
  name: text(FIELD_LENGTHS.name),
  email: text(FIELD_LENGTHS.email),
  message: text(FIELD_LENGTHS.message),
  giftCard: text(FIELD_LENGTHS.giftCard),
  coupon: text(FIELD_LENGTHS.coupon),
  address: text(FIELD_LENGTHS.address),
  city: text(FIELD_LENGTHS.city),
  zip: text(FIELD_LENGTHS.zip),
  country: z
    .string()
    .regex(/^[A-Z]{2}$/)
    .default('GR'),
  billingSameAsShipping: z.stringbool().default(false),
});

export type CheckoutForm = z.infer<typeof checkoutForm>;
export type CheckedField = 'name' | 'email' | 'giftCard' | 'coupon' | 'address' | 'city' | 'zip';

export interface CheckoutState {
  cart: Cart;
  form: CheckoutForm;
  problems: CheckedField[];
}

/** A code that is typed but not yet applied changes the total, so the guest must see that before paying. */
export function wantsToPay(form: CheckoutForm): boolean {
  return form.action === 'pay' && !form.giftCard && !form.coupon;
}

export function buyerProblems({ name, email }: CheckoutForm): CheckedField[] {
  const problems: CheckedField[] = [];
  if (!name) problems.push('name');
  if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email)) problems.push('email');
  return problems;
}

export function addressProblems(shop: Shop, cart: Cart, form: CheckoutForm): CheckedField[] {
  if (shippedLineIds(shop, cart).length === 0) return [];
  return (['address', 'zip', 'city'] as const).filter((field) => !form[field]);
}

/** The form as it first appears: with the cart's address, and billed to that address. */
export function freshForm({ message, consignments: [first] }: Cart): CheckoutForm {
  return {
    ...checkoutForm.parse({}),
    ...(first && destinationOf(first.address)),
    message,
    billingSameAsShipping: true,
  };
}

export function applyCodes(shop: Shop, cart: Cart, form: CheckoutForm): CheckoutState {
  const state: CheckoutState = { cart, form: { ...form }, problems: [] };
  for (const [field, apply] of [
    ['coupon', applyCoupon],
    ['giftCard', applyCertificate],
  ] as const) {
    if (!form[field] && form.action !== field) continue;
    const changed = apply(shop, state.cart, form[field]);
    if (changed) {
      state.cart = changed;
      state.form[field] = '';
    } else {
      state.problems.push(field);
    }
  }
  return state;
}
