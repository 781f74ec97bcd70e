import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { DialogButton } from '#client/ui/DialogButton';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { send } from '../api';
import { Heading } from '../parts/Heading';
import { Panel } from '../parts/Panel';
import { Table } from '../parts/Table';
import { StartDialog } from './StartDialog';

export function StartPage(): ReactNode {
  const { t } = useTranslation(['staff', 'auth']);
  const { dayOf } = useFormats();
  const read = useApi('GET /staff/started-lists', {}, { refreshInterval: 30_000 });
  const lists = read.data?.items;
  return (
    <>
      <Heading title={t('start.title')} lead={t('start.lead')}>
        <DialogButton
          variant="primary"
          label={t('start.add')}
          dialog={(close) => <StartDialog onClose={close} />}
        />
      </Heading>
      <Pending read={read} height="2.5rem" count={3} />
      {lists?.length === 0 && <EmptyState icon={MailCheck} title={t('start.none')} />}
      {lists && lists.length > 0 && (
        <Panel title={t('start.waiting')}>
          <Table
            label={t('start.waiting')}
            rows={lists}
            keyOf={({ id }) => id}
            columns={[
              {
                title: t('field.list'),
                cell: ({ name, ownerNames }) => (
                  <>
                    {name} <span className="desk-small">{ownerNames}</span>
                  </>
                ),
              },
              { title: t('auth:email'), cell: ({ email }) => <span className="desk-text">{email}</span> },
              { title: t('till.clerk'), cell: ({ clerkName }) => clerkName },
              { title: t('start.expires'), cell: ({ expiresAt }) => dayOf(expiresAt) },
              {
                title: t('team.actions'),
                isUntitled: true,
                cell: ({ id, name }) => (
                  <ConfirmedButton
                    variant="quiet"
                    question={{
                      title: name,
                      message: t('start.eraseText'),
                      action: t('start.erase'),
                      destructive: true,
                    }}
                    onConfirmed={() =>
                      send('DELETE /staff/started-lists/{startedId}', { params: { startedId: id } })
                    }
                  />
                ),
              },
            ]}
          />
        </Panel>
      )}
    </>
  );
}
