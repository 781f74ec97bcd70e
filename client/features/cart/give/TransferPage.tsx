import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import type { BankDetails } from '#shared/contracts/direct-gifts';
import { inFours } from '#shared/rules/in-fours';
import { useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { IconButton } from '#client/ui/Button';
import { copyText } from '#client/ui/copy-text';
import { Muted } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { PendingPage } from '#client/ui/States';
import { toast } from '#client/ui/toast';
import { Sheet } from './Sheet';
import styles from './Transfer.module.css';
import { WayBack } from './WayBack';

function Details({ details }: { details: BankDetails }): ReactNode {
  const { t } = useTranslation('give');
  const { money, typedMoney } = useFormats();
  const { holder, iban, amountCents, reference, qrCode } = details;
  const rows = [
    ['holder', holder, holder],
    ['iban', inFours(iban), iban],
    ['amount', money(amountCents), typedMoney(amountCents)],
    ['reference', reference, reference],
  ] as const;
  const copy = async (text: string, label: string): Promise<void> => {
    if (await copyText(text, label)) toast(t('transfer.copied', { label }));
  };
  return (
    <>
      <p>{t('transfer.declared.text')}</p>
      <dl className={styles.details}>
        {rows.map(([name, shown, copied]) => (
          <div key={name}>
            <dt>{t(`transfer.${name}`)}</dt>
            <dd>
              <span translate="no">{shown}</span>
              <IconButton
                icon={Copy}
                label={t('transfer.copy', { label: t(`transfer.${name}`) })}
                onClick={() => void copy(copied, t(`transfer.${name}`))}
              />
            </dd>
          </div>
        ))}
      </dl>
      <figure className={styles.code}>
        <img src={qrCode} alt={t('transfer.code')} width={180} height={180} />
        <figcaption>{t('transfer.scan')}</figcaption>
      </figure>
      <Muted>{t('transfer.final')}</Muted>
    </>
  );
}

export default function TransferPage(): ReactNode {
  const { t } = useTranslation('give');
  const { data, error, mutate } = useApi('GET /transfers/{token}', {
    params: { token: useParams().token ?? '' },
  });
  if (!data) return <PendingPage error={error} onRetry={() => mutate()} />;
  const { status, list, details } = data;
  return (
    <Sheet list={list} title={t(`transfer.${status}.title`)}>
      {details && <Details details={details} />}
      {!details && status === 'declared' && <Notice tone="warning">{t('transfer.withdrawn')}</Notice>}
      {status !== 'declared' && <p>{t(`transfer.${status}.text`)}</p>}
      <WayBack list={list} variant="secondary" />
    </Sheet>
  );
}
