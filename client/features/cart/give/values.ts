import type { Giving } from '#shared/contracts/giving';
import { limits, type Range } from '#shared/limits';
import { centsToDecimal } from '#shared/money';
import { checkEmail, tidyEmail } from '#shared/rules/text';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import type { FormValues } from '#shared/served-page';
import { validateAmount } from '#client/lib/form/use-amount';
import type { FieldErrors } from '#client/lib/form/use-form';
import { type Giver, validateGiver } from '../GiverFields';

/** `amount` is one of those offered, as a decimal, or else `other`. */
export type GiveValues = Giver &
  Record<'amount' | 'otherAmount' | 'purpose' | 'quantity' | 'way' | 'giverEmail', string>;

export const other = 'other';

export function initialValues(
  { gift, amounts, purposes, takesTransfers, invitedAs }: Giving,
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
    way:
      !gift && takesTransfers && (served.way === 'transfer' || purposes.length === 0) ? 'transfer' : 'store',
    giverEmail: served.giverEmail ?? '',
    quantity,
    giverName,
    wishes,
    // Every form that was sent has `cautioned`, but nothing for a box that was not ticked.
    asInvited: served.cautioned === undefined || served.asInvited !== undefined,
  };
}

export function rangeOf(amounts: NonNullable<Giving['amounts']>, { way }: GiveValues): Range {
  return way === 'transfer' ? limits.directCents : { min: amounts.minCents, max: amounts.maxCents };
}

export function validateGive({ amounts }: Giving, values: GiveValues): FieldErrors<GiveValues> {
  const range = amounts && rangeOf(amounts, values);
  const isOffered = amounts?.offeredCents.some((cents) => centsToDecimal(cents) === values.amount);
  return {
    ...validateGiver(values),
    giverEmail: values.giverEmail.trim() ? checkEmail(tidyEmail(values.giverEmail)) : null,
    ...(range &&
      (values.amount === other
        ? { otherAmount: validateAmount(values.otherAmount, range) }
        : { amount: isOffered ? null : { code: 'required' } })),
  };
}
