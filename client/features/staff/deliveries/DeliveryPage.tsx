import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateInAthens } from '#shared/calendar';
import type { StaffDelivery } from '#shared/contracts/staff-desk';
import { useApi } from '#client/lib/api/use-api';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { useFormats } from '#client/lib/i18n/format';
import { useMoment } from '#client/lib/i18n/use-moment';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { showAlert } from '#client/ui/confirm';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Cluster } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { toast } from '#client/ui/toast';
import { refreshDesk, send } from '../api';
import { DialogButton } from '#client/ui/DialogButton';
import { Facts } from '../parts/Facts';
import { Heading } from '../parts/Heading';
import { ListName, useListName } from '../parts/ListName';
import { Panel } from '../parts/Panel';
import { ArrangeDialog } from './ArrangeDialog';
import { DeliveryStatus, Parcels, unitsOf } from './columns';
import { DispatchDialog } from './DispatchDialog';
import { Lines, PrintPapers, useDestination } from './papers';
import { TrackingDialog } from './TrackingDialog';

interface Props {
  delivery: StaffDelivery;
}

function Prepare({ delivery }: Props): ReactNode {
  const { t } = useTranslation('staff');
  const errorText = useErrorText();
  const { run, busy } = useAction((error) => {
    showAlert({ title: t('delivery.prepare'), message: errorText(error) });
    void refreshDesk();
  });
  const prepare = async (): Promise<void> => {
    await send('POST /staff/deliveries/{deliveryId}/prepare', { params: { deliveryId: delivery.id } });
    toast(t('delivery.prepared'));
  };
  return (
    <Button busy={busy} onClick={() => run(prepare)}>
      {t('delivery.prepare')}
    </Button>
  );
}

function ForTheOwner({ delivery }: Props): ReactNode {
  const { t } = useTranslation('staff');
  return (
    <Cluster gap={2}>
      <DialogButton
        label={t('arrange.change')}
        dialog={(close) => <ArrangeDialog listId={delivery.registryId} delivery={delivery} onClose={close} />}
      />
      <ConfirmedButton
        variant="caution"
        question={{
          title: t('delivery.cancelQuestion'),
          message: t('delivery.cancelText'),
          action: t('delivery.cancel'),
          cancelLabel: t('delivery.keep'),
          destructive: true,
        }}
        onConfirmed={() =>
          send('DELETE /staff/deliveries/{deliveryId}', { params: { deliveryId: delivery.id } })
        }
      />
    </Cluster>
  );
}

function Delivery({ delivery }: Props): ReactNode {
  const { t } = useTranslation('staff');
  const { date } = useFormats();
  const moment = useMoment();
  const destination = useDestination(delivery);
  const nameOf = useListName();
  const { list, status, notBefore, dispatchedAt } = delivery;
  const isOpen = status === 'requested' || status === 'preparing';
  const isEarly = notBefore !== null && notBefore > dateInAthens(new Date());
  const refunded = unitsOf(delivery, 'refundedQuantity');
  return (
    <>
      <Heading title={t('delivery.title', { list: nameOf(list) })}>
        {status === 'requested' && <Prepare delivery={delivery} />}
        {status !== 'cancelled' && <PrintPapers delivery={delivery} />}
        {isOpen && !list.isSuspended && (
          <DialogButton
            variant={status === 'preparing' ? 'primary' : 'secondary'}
            label={t(`dispatch.${delivery.method}`)}
            dialog={(close) => <DispatchDialog delivery={delivery} onClose={close} />}
          />
        )}
      </Heading>
      {isOpen && list.isSuspended && <Notice tone="warning">{t('delivery.suspended')}</Notice>}
      {isOpen && isEarly && <Notice>{t('delivery.early', { date: date(notBefore) })}</Notice>}
      {status !== 'dispatched' && refunded > 0 && (
        <Notice tone="warning">{t('delivery.unpack', { count: refunded })}</Notice>
      )}
      <div className="desk-grid">
        <Panel title={t('delivery.details')} actions={<DeliveryStatus delivery={delivery} />}>
          <Facts
            facts={[
              [t('field.list'), <ListName key="list" list={list} />],
              ...destination,
              [
                t('delivery.dueOn'),
                [date(delivery.dueOn), delivery.isOverdue && t('delivery.overdue')]
                  .filter(Boolean)
                  .join(' · '),
              ],
              [
                t(delivery.isAutomatic ? 'delivery.automatic' : 'delivery.requestedAt'),
                moment(delivery.requestedAt),
              ],
              [t('delivery.dispatchedAt'), dispatchedAt && moment(dispatchedAt)],
              [t('delivery.carrier'), delivery.carrier],
              [
                t('delivery.trackingNumber'),
                delivery.parcels.length > 0 && <Parcels key="parcels" delivery={delivery} />,
              ],
            ]}
          />
          {isOpen && <ForTheOwner delivery={delivery} />}
          {status === 'dispatched' && delivery.method === 'address' && (
            <Cluster>
              <DialogButton
                label={t('tracking.change')}
                dialog={(close) => <TrackingDialog delivery={delivery} onClose={close} />}
              />
            </Cluster>
          )}
        </Panel>
        <Panel title={t('delivery.lines')}>
          <Lines delivery={delivery} />
        </Panel>
      </div>
    </>
  );
}

export function DeliveryPage({ id }: { id: string }): ReactNode {
  const read = useApi('GET /staff/deliveries/{deliveryId}', { params: { deliveryId: id } });
  return read.data ? <Delivery delivery={read.data} /> : <Pending read={read} height="9rem" count={2} />;
}
