import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import { useAttempt } from '#client/lib/api/use-attempt';
import { useFormats } from '#client/lib/i18n/format';
import { useHistoryEntry } from '#client/lib/routing/use-history-entry';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { Dialog, DialogActions } from '#client/ui/Dialog';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { recoverFocus } from '#client/ui/pass-focus-on';
import { Stepper } from '#client/ui/Stepper';
import { toast } from '#client/ui/toast';
import { ProductRow } from '#client/entities/product/ProductRow';
import { thenRevalidate } from '#client/entities/receiving/api';
import { exchange } from './api';

interface Props {
  registryId: string;
  gift: Gift;
  onClose: () => void;
}

export function ExchangeDialog({ registryId, gift, onClose }: Props): ReactNode {
  const { t } = useTranslation(['receiving', 'common']);
  const close = useHistoryEntry(() => {
    onClose();
    recoverFocus(() => null);
  });
  const { money } = useFormats();
  const { run, busy, error } = useAction();
  const attempt = useAttempt();
  const [wanted, setWanted] = useState(1);
  const credits = gift.exchangeCreditsCents ?? [];
  const quantity = Math.min(wanted, credits.length);
  const expectedCents = credits[quantity - 1];
  const repaysCents = gift.exchangeRepaysCents?.[quantity - 1] ?? 0;

  const send = async (): Promise<void> => {
    const done = await attempt((key) => exchange(registryId, gift.id, { quantity, expectedCents }, key));
    if (!done) toast(t('alreadyDone'));
    else
      toast(
        t(done.repaidCents > 0 ? 'exchange.doneRepaying' : 'exchange.done', {
          amount: money(done.creditCents),
          repaid: money(done.repaidCents),
        }),
      );
    close();
  };
  // The dialog closes first, because under a filter the reload can take the gift's row away.
  const submit = (): Promise<void> => thenRevalidate(send()).then(() => recoverFocus(() => null));

  return (
    <Dialog title={t('exchange.title')} onClose={close}>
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
          <ErrorNotice error={error} />
        </>
      )}
      <DialogActions>
        <Button variant="secondary" onClick={close}>
          {t(expectedCents === undefined ? 'common:action.close' : 'exchange.keep')}
        </Button>
        {expectedCents !== undefined && (
          <Button busy={busy} onClick={() => run(submit)}>
            {t(expectedCents === 0 ? 'exchange.actionWithoutCredit' : 'exchange.action', {
              amount: money(expectedCents),
            })}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
