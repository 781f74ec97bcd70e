import { useTranslation } from 'react-i18next';
import type { FieldIssue } from '#shared/error-codes';
import { ApiError } from '../api/api-error';
import { useSite } from '../api/site';
import { useFormats } from './format';

/** A field with its own wording for some codes: `field.<code>_<wording>` in errors.json. */
export type ErrorContext =
  | 'name'
  | 'guestCount'
  | 'eventType'
  | 'country'
  | 'repeatPassword'
  | 'amount'
  | 'percent'
  | 'choice'
  | 'people';

export function useFieldErrorText(): (fieldError: FieldIssue, errorContext?: ErrorContext) => string {
  const { t } = useTranslation().i18n;
  const { money } = useFormats();
  const takesTransfers = useSite()?.bankTransfers;
  return ({ code, limit = 0 }, errorContext) => {
    const context: string | undefined =
      code === 'iban_in_text' && !takesTransfers ? 'noTransfers' : errorContext;
    return t(`errors:field.${code}`, { context, limit: errorContext === 'amount' ? money(limit) : limit });
  };
}

/** Says what went wrong with a request, in the reader's language. It never waits for texts. */
export function useErrorText(): (error: unknown) => string {
  const { i18n } = useTranslation();
  const { t } = i18n;
  const { money } = useFormats();
  const fieldErrorText = useFieldErrorText();
  return (error) => {
    if (!(error instanceof ApiError)) return t('failure.unknown');
    if (!error.problem || !i18n.hasResourceBundle(i18n.language, 'errors')) return t('failure.noResponse');
    const {
      code,
      shortage,
      remaining,
      remainingCents,
      retryAfter,
      errors: [fieldError] = [],
    } = error.problem;
    // Their figures are not about what a guest can still give.
    if (code === 'amount_changed' || code === 'not_enough_held') return t(`errors:problem.${code}`);
    if (fieldError?.field === 'homeAddress') return t('errors:addressNeeded');
    if (retryAfter) return t('errors:storeBusy', { count: retryAfter });
    if (remainingCents) return t('errors:amountLeft', { amount: money(remainingCents) });
    if (remaining) return t('errors:unitsLeft', { count: remaining });
    if (shortage) return t(`errors:shortage.${shortage}`);
    if (fieldError)
      return fieldErrorText(fieldError, fieldError.field.endsWith('Cents') ? 'amount' : undefined);
    return t(`errors:problem.${code}`);
  };
}
