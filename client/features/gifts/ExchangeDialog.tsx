import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import { request } from '#client/lib/api/request';
import { useFormats } from '#client/lib/i18n/format';
import { useSubmission } from '#client/lib/form/use-form';
import { FormDialog } from '#client/ui/FormDialog';
import { Notice } from '#client/ui/Notice';
import { Stepper } from '#client/ui/Stepper';
import { toast } from '#client/ui/toast';
import { ProductRow } from '#client/entities/product/ProductRow';
import { thenRevalidate } from '#client/entities/receiving/api';

interface Props {
  registryId: string;
  gift: Gift;
  onClose: () => void;
}

export function ExchangeDialog({ registryId, gift, onClose }: Props): ReactNode {
  const { t } = useTranslation(['receiving', 'common']);
  const { money } = useFormats();
  const [wanted, setWanted] = useState(1);
  const credits = gift.exchangeCreditsCents ?? [];
  const quantity = Math.min(wanted, credits.length);
  const expectedCents = credits[quantity - 1];
  const repaysCents = gift.exchangeRepaysCents?.[quantity - 1] ?? 0;

  const form = useSubmission(async (attempt) => {
    const input = { params: { id: registryId, giftId: gift.id }, body: { quantity, expectedCents } };
    const { creditCents, repaidCents } = await thenRevalidate(
      request('POST /registries/{id}/gifts/{giftId}/exchange', input, attempt),
    );
    const amounts = { amount: money(creditCents), repaid: money(repaidCents) };
    toast(t(repaidCents > 0 ? 'exchange.doneRepaying' : 'exchange.done', amounts));
    onClose();
  });

  return (
    <FormDialog
      title={t('exchange.title')}
      onClose={onClose}
      form={form}
      other={{
        label: t(expectedCents === undefined ? 'common:action.close' : 'exchange.keep'),
        onClick: onClose,
      }}
      action={
        expectedCents !== undefined &&
        t(expectedCents === 0 ? 'exchange.actionWithoutCredit' : 'exchange.action', {
          amount: money(expectedCents),
        })
      }
    >
      <ProductRow
        product={gift}
        controls={
          credits.length > 1 && (
            <Stepper
              label={t('exchange.quantity')}
              value={quantity}
              max={credits.length}
              onChange={setWanted}
            />
          )
        }
      />
      {expectedCents === undefined ? (
        <p>{t('exchange.gone')}</p>
      ) : (
        <>
          <p aria-live="polite">
            {repaysCents > 0 ? (
              <>
                <strong>
                  {expectedCents > 0
                    ? t('exchange.getsLess', { amount: money(expectedCents) })
                    : t('exchange.getsNothing')}
                </strong>{' '}
                {t('exchange.repays', {
                  worth: money(expectedCents + repaysCents),
                  repaid: money(repaysCents),
                })}
              </>
            ) : (
              t('exchange.text', { amount: money(expectedCents) })
            )}
          </p>
          <Notice tone="warning">{t('exchange.final')}</Notice>
        </>
      )}
    </FormDialog>
  );
}
