import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#client/ui/Button';
import { Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { EventDate } from '#client/entities/registry/EventDate';
import { SuspensionButton } from '../abuse/SuspensionButton';
import { useIsManager, useRecord } from '../api';
import { DialogButton } from '#client/ui/DialogButton';
import { ScanDialog } from '../help/ScanDialog';
import { Heading } from '../parts/Heading';
import { ListState, useListName } from '../parts/ListName';
import { deskPaths } from '../paths';
import { SalesPanel } from '../till/SalesPanel';
import { AttachDialog } from './AttachDialog';
import { ContactsPanel } from './ContactsPanel';
import { DeliveriesPanel } from './DeliveriesPanel';
import { GiftsPanel } from './GiftsPanel';
import { ItemsPanel, PrintWanted } from './ItemsPanel';
import { NotesPanel } from './NotesPanel';
import { OwnOrdersPanel } from './OwnOrdersPanel';
import { StatementPanel } from './StatementPanel';

export function RecordPage({ id }: { id: string }): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const isManager = useIsManager();
  const nameOf = useListName();
  const read = useRecord(id);
  const record = read.data;
  if (!record) return <Pending read={read} height="9rem" count={3} />;

  const takesGifts = record.state === 'open' && !record.isSuspended;
  return (
    <>
      <Heading
        title={nameOf(record)}
        lead={
          <>
            {t(`common:eventType.${record.type}`)} · <EventDate date={record.eventDate} />
          </>
        }
      >
        {takesGifts && <ButtonLink to={deskPaths.sale(record.id)}>{t('sale.title')}</ButtonLink>}
        {takesGifts && <PrintWanted record={record} />}
        {takesGifts && (
          <DialogButton
            label={t('scan.title')}
            dialog={(close) => <ScanDialog record={record} onClose={close} />}
          />
        )}
        {isManager && (
          <DialogButton
            label={t('attach.title')}
            dialog={(close) => <AttachDialog list={record} onClose={close} />}
          />
        )}
        {isManager && (record.isSuspended || record.state !== 'deleted') && (
          <SuspensionButton list={record} />
        )}
      </Heading>
      <ListState list={record} />
      {record.isSuspended && (
        <Notice tone="warning" title={t('record.suspended')}>
          {record.suspensionReason}
        </Notice>
      )}
      <div className="desk-grid">
        <ContactsPanel record={record} />
        <StatementPanel record={record} />
        <NotesPanel record={record} />
      </div>
      <DeliveriesPanel record={record} />
      <GiftsPanel listId={record.id} />
      <SalesPanel record={record} />
      <OwnOrdersPanel orders={record.ownOrders} />
      <ItemsPanel items={record.items} />
    </>
  );
}
