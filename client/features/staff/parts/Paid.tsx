import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '#client/lib/i18n/format';

export function Paid({ cents, refundedCents }: { cents: number; refundedCents: number }): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  return (
    <>
      {money(cents)}
      {refundedCents > 0 && (
        <span className="desk-small">{t('gifts.refundedAmount', { amount: money(refundedCents) })}</span>
      )}
    </>
  );
}
