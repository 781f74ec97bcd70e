import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import { DeliveryFields } from '#client/entities/registry/form/DeliveryFields';
import { deliveryFields } from '#client/entities/registry/form/fields';
import { validateDelivery } from '#client/entities/registry/form/validation';
import { SettingsForm } from './SettingsForm';
import { useOfferToReaddress } from './use-offer-to-readdress';
import { useRegistryEdit } from './use-registry-edit';

export default function AddressPage({ registry }: { registry: Registry }): ReactNode {
  const edit = useRegistryEdit(registry, deliveryFields, validateDelivery, useOfferToReaddress(registry.id));
  return (
    <SettingsForm edit={edit}>
      <DeliveryFields form={edit} />
    </SettingsForm>
  );
}
