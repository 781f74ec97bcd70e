import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Address } from '#shared/contracts/address';
import type { DeliveryView } from '#shared/contracts/receiving';
import { sum } from '#shared/money';
import { useFormats } from '#client/lib/i18n/format';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { passFocusOn } from '#client/ui/pass-focus-on';
import { Points } from '#client/ui/Points';
import { toast } from '#client/ui/toast';
import { useAddressLine } from '#client/entities/receiving/use-address-line';
import { Tracking } from '../Tracking';
import { cancelDelivery } from './api';
import styles from './Deliveries.module.css';

interface Props {
  delivery: DeliveryView;
  pickupAddress: Address | null;
  onChange: () => void;
}

/** The same product from several guests is one line. */
function contentsOf({ lines }: DeliveryView): string[] {
  const units = new Map<string, number>();
  for (const { name, selectedOptions, quantity } of lines.filter((line) => line.quantity > 0)) {
    const title = [name, ...selectedOptions.map(({ label }) => label)].join(' · ');
    units.set(title, (units.get(title) ?? 0) + quantity);
  }
  return [...units].map(([title, quantity]) => `${quantity} × ${title}`);
}

export function DeliveryRow({ delivery, pickupAddress, onChange }: Props): ReactNode {
  const { t } = useTranslation('receiving');
  const { date } = useFormats();
  const addressLine = useAddressLine();
  const { status, method, lines, notBefore, note, dispatchedAt, branch } = delivery;
  const place = method === 'pickup' ? pickupAddress : delivery.address;
  const where = branch ? `${branch.name}, ${branch.address}` : place && addressLine(place);
  const refunded = sum(lines, (line) => line.refundedQuantity);

  const cancel = async (): Promise<void> => {
    await cancelDelivery(delivery.registryId, delivery.id);
    toast(t('delivery.cancelled'));
  };

  return (
    <li ref={passFocusOn}>
      <Stack gap={1}>
        <Cluster gap={2}>
          <h3 className={styles.heading}>{t(`delivery.method.${method}`)}</h3>
          {status !== 'cancelled' && (
            <Badge tone={status === 'dispatched' ? 'success' : 'plain'}>
              {t(`delivery.status.${status}`)}
            </Badge>
          )}
        </Cluster>
        <p>{[delivery.recipient, where].filter(Boolean).join(' · ')}</p>
        {!dispatchedAt && branch && <Muted className={styles.note}>{branch.hours}</Muted>}
        {dispatchedAt && (
          <Tracking parcel={{ ...delivery, dispatchedAt, wasPickedUp: method === 'pickup' }} />
        )}
        {!dispatchedAt && notBefore && <Muted>{t('delivery.notBeforeDay', { date: date(notBefore) })}</Muted>}
        {!dispatchedAt && note && <Muted className={styles.note}>{note}</Muted>}
        {delivery.isAutomatic && <Muted>{t('delivery.automatic')}</Muted>}
        {status === 'preparing' && <Muted>{t('delivery.started')}</Muted>}
        {refunded > 0 && <Muted>{t('delivery.refunded', { count: refunded })}</Muted>}
        <details className={styles.contents}>
          <summary>{t('items', { count: sum(lines, (line) => line.quantity) })}</summary>
          <Points points={contentsOf(delivery)} />
        </details>
        {status === 'requested' && (
          <Cluster gap={2}>
            <Button variant="secondary" aria-haspopup="dialog" onClick={onChange}>
              {t('delivery.change')}
            </Button>
            <ConfirmedButton
              variant="quiet"
              onConfirmed={cancel}
              question={{
                title: t('delivery.cancelQuestion'),
                message: t('delivery.cancelText'),
                action: t('delivery.cancel'),
                cancelLabel: t('delivery.keep'),
              }}
            />
          </Cluster>
        )}
      </Stack>
    </li>
  );
}
