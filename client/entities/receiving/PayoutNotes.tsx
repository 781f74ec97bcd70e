import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Payout } from '#shared/contracts/gift-cards';
import { useFormats } from '#client/lib/i18n/format';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Notice } from '#client/ui/Notice';

/** What lowers the list's money, and what its card waits for. An open list sends no card by itself. */
export function PayoutNotes({ payout, isClosed }: { payout: Payout; isClosed: boolean }): ReactNode {
  const { t } = useTranslation('cards');
  const { money } = useFormats();
  const moment = useMoment();
  const {
    collectableCents,
    refundedCents,
    writtenOffCents,
    withheldCents,
    emailConfirmed,
    paymentAwaitedUntil,
  } = payout;
  const isDue = isClosed && collectableCents > 0;
  return (
    <>
      {refundedCents > 0 && (
        <Notice>
          {t(writtenOffCents > 0 ? 'payout.writtenOff' : 'payout.refunded', {
            amount: money(refundedCents),
            covered: money(writtenOffCents),
          })}
        </Notice>
      )}
      {withheldCents > 0 && <Notice>{t('payout.withheld', { amount: money(withheldCents) })}</Notice>}
      {isDue && !emailConfirmed && <Notice tone="warning">{t('payout.unconfirmed')}</Notice>}
      {isDue && paymentAwaitedUntil && (
        <Notice>{t('payout.paymentAwaited', { time: moment(paymentAwaitedUntil) })}</Notice>
      )}
    </>
  );
}
