import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffDelivery } from '#shared/contracts/staff-desk';
import { isProblem } from '#client/lib/api/api-error';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { createStore } from '#client/lib/store';
import { showAlert } from '#client/ui/confirm';
import { toast } from '#client/ui/toast';
import { refreshDesk, send } from '../api';
import { FormDialog } from '#client/ui/FormDialog';
import { unitsOf } from './columns';
import { trackingErrors, TrackingFields, trackingOf, trackingValues } from './TrackingFields';

const lastCarrier = createStore('');

export function DispatchDialog({
  delivery,
  onClose,
}: {
  delivery: StaffDelivery;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('staff');
  const errorText = useErrorText();
  const { id: deliveryId, method } = delivery;
  const isSent = method === 'address';
  // A change that arrives while the dialog is open is not what the clerk packed.
  const [revision] = useState(delivery.revision);
  const count = unitsOf(delivery);
  const [values, onChange] = useValues(trackingValues(lastCarrier.get()));
  const form = useForm({
    values,
    onChange,
    errors: trackingErrors(values),
    onSubmit: async () => {
      await send('POST /staff/deliveries/{deliveryId}/dispatch', {
        params: { deliveryId },
        body: { ...(isSent && trackingOf(values)), revision },
      });
      lastCarrier.set(values.carrier);
      toast(t(`dispatch.done.${method}`));
      onClose();
    },
    onError: (error) => {
      if (!isProblem(error, 'delivery_changed', 'delivery_closed')) return;
      onClose();
      showAlert({ title: t('dispatch.refused'), message: errorText(error) });
      void refreshDesk();
    },
  });
  return (
    <FormDialog
      focusesField
      title={t(`dispatch.${method}`)}
      action={t(`dispatch.${method}`)}
      form={form}
      onClose={onClose}
    >
      <p>{t('dispatch.text', { count })}</p>
      {isSent && <TrackingFields form={form} />}
    </FormDialog>
  );
}
