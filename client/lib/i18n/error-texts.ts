import { useTranslation } from 'react-i18next';
import type { FieldFault } from '#shared/error-codes';
import { ApiError } from '../api/api-error';
import { useFormats } from './format';

/** A field with its own wording for some codes: `field.<code>_<wording>` in errors.json. */
export type Wording =
  'name' | 'guestCount' | 'eventType' | 'country' | 'repeatPassword' | 'amount' | 'choice';

export function useFaultText(): (fault: FieldFault, wording?: Wording) => string {
  const { t } = useTranslation('errors');
  const { money } = useFormats();
  return ({ code, limit = 0 }, wording) => {
    const context: string | undefined = wording;
    return t(`field.${code}`, { context, limit: wording === 'amount' ? money(limit) : limit });
  };
}

/** Says what went wrong with a request, in the reader's language. */
export function useErrorText(): (error: unknown) => string {
  const { t } = useTranslation('errors');
  const { money } = useFormats();
  const faultText = useFaultText();
  return (error) => {
    if (!(error instanceof ApiError)) return t('unknown');
    if (!error.problem) return t('noResponse');
    const { code, remaining, remainingCents, errors: [fault] = [] } = error.problem;
    if (remainingCents) return t('amountLeft', { amount: money(remainingCents) });
    if (remaining) return t('unitsLeft', { count: remaining });
    if (fault) return faultText(fault, fault.field.endsWith('Cents') ? 'amount' : undefined);
    return t(`problem.${code}`);
  };
}
