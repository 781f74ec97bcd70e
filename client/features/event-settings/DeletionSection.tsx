import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Cluster } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { useReceiving } from '#client/entities/receiving/api';
import { PartingPoints } from '#client/entities/receiving/PartingPoints';
import { deleteRegistry } from './api';
import { useIsFounder } from './use-is-founder';

function Consequences({ registry: { id, name } }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('settings');
  const { data } = useReceiving(id);
  const figures =
    data?.unknownUnits === 0
      ? {
          undeliveredUnits: data.units.held + data.units.requested,
          balanceCents: data.payout.balanceCents,
          withheldCents: data.payout.balanceCents - data.payout.collectableCents,
          pendingOrders: data.pendingOrders,
        }
      : undefined;
  return <PartingPoints figures={figures} payout={data?.payout} before={[t('delete.text', { name })]} />;
}

export function DeletionSection({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['settings', 'common']);
  const navigate = useNavigate();
  const mayDelete = useIsFounder(registry.id) !== false;

  const remove = async (): Promise<void> => {
    await deleteRegistry(registry.id, () => void navigate(paths.myRegistries, { replace: true }));
    toast(t('delete.done'));
  };

  return (
    <Section title={t('delete.title')} note={t(mayDelete ? 'delete.note' : 'delete.founderOnly')}>
      {mayDelete && (
        <Cluster>
          <ConfirmedButton
            variant="caution"
            onConfirmed={remove}
            question={{
              title: t('common:areYouSure'),
              message: <Consequences registry={registry} />,
              action: t('delete.action'),
              destructive: true,
            }}
          />
        </Cluster>
      )}
    </Section>
  );
}
