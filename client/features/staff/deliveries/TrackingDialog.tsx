import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffDelivery } from '#shared/contracts/staff-desk';
import { useForm, useValues } from '#client/lib/form/use-form';
import { FormDialog } from '#client/ui/FormDialog';
import { toast } from '#client/ui/toast';
import { send } from '../api';
import { trackingErrors, TrackingFields, trackingOf, trackingValues } from './TrackingFields';

export function TrackingDialog({
  delivery,
  onClose,
}: {
  delivery: StaffDelivery;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const numbers = delivery.parcels.map(({ trackingNumber }) => trackingNumber);
  const [values, onChange] = useValues(trackingValues(delivery.carrier ?? '', numbers));
  const form = useForm({
    values,
    onChange,
    errors: trackingErrors(values),
    onSubmit: async () => {
      await send('PUT /staff/deliveries/{deliveryId}/tracking', {
        params: { deliveryId: delivery.id },
        body: trackingOf(values),
      });
      toast(t('tracking.saved'));
      onClose();
    },
  });
  return (
    <FormDialog
      focusesField
      title={t('tracking.change')}
      action={t('common:action.save')}
      form={form}
      onClose={onClose}
    >
      <p>{t('tracking.text')}</p>
      <TrackingFields form={form} />
    </FormDialog>
  );
}
