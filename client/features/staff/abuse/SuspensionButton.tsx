import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListSummary } from '#shared/contracts/staff-desk';
import { toast } from '#client/ui/toast';
import { send } from '../api';
import { DialogButton } from '#client/ui/DialogButton';
import { ReasonDialog } from '../parts/ReasonDialog';

export function SuspensionButton({ list: { id, isSuspended } }: { list: ListSummary }): ReactNode {
  const { t } = useTranslation('staff');
  const step = isSuspended ? 'restore' : 'suspend';
  const change = async (reason: string): Promise<void> => {
    await send(`POST /staff/registries/{id}/${step}`, { params: { id }, body: { reason } });
    toast(t(`abuse.${step}.done`));
  };
  return (
    <DialogButton
      label={t(`abuse.${step}.action`)}
      variant={isSuspended ? 'secondary' : 'caution'}
      dialog={(close) => (
        <ReasonDialog
          action={t(`abuse.${step}.action`)}
          text={t(`abuse.${step}.text`)}
          onSubmit={change}
          onClose={close}
        />
      )}
    />
  );
}
