import type { Giving } from '#shared/contracts/giving';
import { centsToDecimal } from '#shared/money';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import type { FormValues } from '#shared/served-page';
import { validateAmount } from '#client/lib/form/use-amount';
import type { FieldErrors } from '#client/lib/form/use-form';
import { type Giver, validateGiver } from '../GiverFields';

/** `amount` is one of those offered, as a decimal, or else `other`. */
export type GiveValues = Giver & Record<'amount' | 'otherAmount' | 'purpose' | 'quantity', string>;

export const other = 'other';

export function initialValues(
  { amounts, purposes, invitedAs }: Giving,
  served: FormValues,
  typedMoney: (cents: number) => string,
): GiveValues {
  const { amount = '', otherAmount = '', quantity = '1', giverName = invitedAs ?? '', wishes = '' } = served;
  const { cents } = parseTypedAmount(amount);
  const isNoLongerOffered = cents !== null && !amounts?.offeredCents.includes(cents);
  const purpose =
    served.purpose === undefined
      ? purposes[0]
      : (purposes.find(({ itemId }) => itemId === served.purpose) ?? purposes.at(-1));
  return {
    ...(isNoLongerOffered ? { amount: other, otherAmount: typedMoney(cents) } : { amount, otherAmount }),
    purpose: purpose?.itemId ?? '',
    quantity,
    giverName,
    wishes,
    // Every form that was sent has `cautioned`, but nothing for a box that was not ticked.
    asInvited: served.cautioned === undefined || served.asInvited !== undefined,
  };
}

export function validateGive({ amounts }: Giving, values: GiveValues): FieldErrors<GiveValues> {
  const range = amounts && { min: amounts.minCents, max: amounts.maxCents };
  const isOffered = amounts?.offeredCents.some((cents) => centsToDecimal(cents) === values.amount);
  return {
    ...validateGiver(values),
    ...(range &&
      (values.amount === other
        ? { otherAmount: validateAmount(values.otherAmount, range) }
        : { amount: isOffered ? null : { code: 'required' } })),
  };
}
