import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isProblem } from '#client/lib/api/api-error';
import { useServedForm } from '#client/lib/served/use-served-form';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { SentBack } from '#client/ui/SentBack';

/** Why the form came back and did not lead to the store. */
export function Refusal({ hasFieldErrors }: { hasFieldErrors: boolean }): ReactNode {
  const { t } = useTranslation(['give', 'cart']);
  const { values, refusal, caution } = useServedForm();
  if (caution)
    return (
      <SentBack>
        <Notice tone="warning">{t(`caution.${caution}`)}</Notice>
      </SentBack>
    );
  if (!refusal || values.orderAction) return null;
  const { placeInLine: place, retryAfter: count } = refusal.problem ?? {};
  const texts = [
    isProblem(refusal, 'invalid_input') && hasFieldErrors && t('refused.fields'),
    isProblem(refusal, 'checkout_already_paid') && t('refused.earlierPaid'),
    isProblem(refusal, 'origin_refused') && t('refused.foreign'),
    place && count && `${t('cart:queue.title', { place })} ${t('refused.inLine', { count })}`,
  ];
  return (
    <SentBack>
      <ErrorNotice error={refusal} text={texts.find((text) => typeof text === 'string')} />
    </SentBack>
  );
}
