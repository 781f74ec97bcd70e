import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeliveryView, Receiving } from '#shared/contracts/receiving';
import type { Registry } from '#shared/contracts/registries';
import { sum } from '#shared/money';
import { isProblem } from '#client/lib/api/api-error';
import { useForm, useValues } from '#client/lib/form/use-form';
import { RadioGroup } from '#client/ui/Choices';
import { FormDialog } from '#client/ui/FormDialog';
import { toast } from '#client/ui/toast';
import { requestableUnits, requestDelivery } from '#client/entities/receiving/api';
import { changeDelivery } from './api';
import { DestinationFields } from './DestinationFields';
import { GiftPicker } from './GiftPicker';
import { bodyOf, firstValues, linesOf, type Quantities, validateDelivery } from './values';

interface Props {
  registry: Registry;
  receiving: Receiving;
  /** The one to change. Without it, a new one is requested. */
  delivery?: DeliveryView;
  onClose: () => void;
}

export function DeliveryDialog({ registry, receiving, delivery, onClose }: Props): ReactNode {
  const { t } = useTranslation(['receiving', 'common']);
  const known = delivery?.address ?? registry.giftsAddress ?? registry.homeAddress;
  const kept = delivery?.lines.filter(({ quantity }) => quantity > 0) ?? [];
  const keptQuantities = (): Quantities =>
    Object.fromEntries(kept.map((line) => [line.giftId, line.quantity]));
  const [quantities, setQuantities] = useState(keptQuantities);
  const [values, onChange] = useValues(firstValues(Boolean(known), receiving.branches, delivery));

  const form = useForm({
    values,
    onChange,
    errors: {
      ...validateDelivery(values, receiving.branches),
      scope: values.scope === 'some' && linesOf(quantities).length === 0 ? { code: 'required' } : null,
    },
    onSubmit: async (attempt) => {
      const body = bodyOf(values, quantities);
      if (delivery)
        await changeDelivery(registry.id, delivery.id, body).then(() => toast(t('delivery.changed')));
      else {
        const { otherDeliveryIds } = await requestDelivery(registry.id, body, attempt);
        toast(t(otherDeliveryIds.length > 0 ? 'delivery.requestedSeveral' : 'delivery.requested'));
      }
      onClose();
    },
    // A ticked gift that has gone meanwhile is no longer listed, and could not be unticked.
    onError: (error) =>
      isProblem(error, 'not_enough_held', 'gift_not_found') && setQuantities(keptQuantities()),
  });
  const scope = form.bind('scope');
  const count = delivery ? sum(kept, (line) => line.quantity) : requestableUnits(receiving);
  const all = t(delivery ? 'form.same' : 'form.all');

  return (
    <FormDialog
      title={t(delivery ? 'form.changeTitle' : 'delivery.request')}
      onClose={onClose}
      form={form}
      action={t(delivery ? 'common:action.save' : 'form.send')}
    >
      <RadioGroup
        {...scope}
        error={scope.error && t('tickOne')}
        legend={t('form.what')}
        look="chips"
        choices={[
          // The gifts may have been asked for meanwhile. The form stays, for a request whose reply was lost.
          { value: 'all', label: count > 0 ? `${all} (${count})` : all },
          { value: 'some', label: t('form.some') },
        ]}
      />
      {values.scope === 'some' && (
        <GiftPicker registryId={registry.id} kept={kept} quantities={quantities} onChange={setQuantities} />
      )}
      <DestinationFields
        form={form}
        known={known}
        bulky={delivery ? null : (registry.equipmentAddress ?? registry.homeAddress)}
        pickup={receiving.pickupAddress}
        branches={receiving.branches}
      />
    </FormDialog>
  );
}
