import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import { Button } from '#client/ui/Button';
import { useActionWithAlert } from '#client/ui/confirm';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { DialogButton } from '#client/ui/DialogButton';
import { Cluster } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import styles from '../GiftRow.module.css';
import { correctGift, removeGift } from './api';
import { CorrectDialog } from './CorrectDialog';

/** What an owner can do with a gift that came without the shop. */
export function DirectActions({ registryId, gift }: { registryId: string; gift: Gift }): ReactNode {
  const { t } = useTranslation(['gifts', 'common']);
  const { run, busy } = useActionWithAlert(gift.name);
  const { id, status, giverName: name } = gift;
  const removal = status === 'promised' ? 'free' : 'remove';
  const confirm = async (): Promise<void> => {
    await correctGift(registryId, id, { received: true });
    toast(t('direct.confirmed', { name }));
  };
  return (
    <Cluster gap={1} className={styles.direct}>
      {status !== 'received' && (
        <Button variant="secondary" busy={busy} onClick={() => run(confirm)}>
          {t(status === 'promised' ? 'direct.confirm' : 'direct.arrived')}
        </Button>
      )}
      {status !== 'promised' && (
        <DialogButton
          variant="quiet"
          label={t('direct.correct')}
          dialog={(close) => <CorrectDialog registryId={registryId} gift={gift} onClose={close} />}
        />
      )}
      <ConfirmedButton
        variant="quiet"
        question={{
          title: t('common:areYouSure'),
          message: t(`direct.${removal}Question`, { name }),
          action: t(`direct.${removal}`),
          destructive: true,
        }}
        onConfirmed={() => removeGift(registryId, id)}
      />
    </Cluster>
  );
}
