import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import { useSite } from '../../lib/api/site';
import { deliveryFaults } from '../../lib/registry-form/faults';
import { deliveryFields } from '../../lib/registry-form/fields';
import { DeliveryFields } from '../../ui/registry-form/DeliveryFields';
import { SettingsForm } from './SettingsForm';
import { useRegistryEdit } from './use-registry-edit';

export function AddressPage({ registry }: { registry: Registry }): ReactNode {
  const edit = useRegistryEdit(registry, deliveryFields, deliveryFaults);
  const canHold = useSite()?.holdingAvailable === true || registry.delivery === 'hold';
  return (
    <SettingsForm edit={edit}>
      <DeliveryFields form={edit} canHold={canHold} />
    </SettingsForm>
  );
}
