import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { editableRegistry, type RegistryFields } from '../../lib/api/registry-settings';
import { wording } from '../../lib/registry-form/faults';
import { type RegistryValues, valuesOfRegistry } from '../../lib/registry-form/values';
import { type Edit, useEdit } from '../../lib/use-edit';
import type { Faults } from '../../lib/use-form';
import { toast } from '../../ui/toast';

export type RegistryEdit = Edit<Registry, RegistryValues, RegistryFields>;

/** A form for the part of a registry that `fieldsOf` names. */
export function useRegistryEdit(
  registry: Registry,
  fieldsOf: (values: RegistryValues) => RegistryFields,
  faultsOf: (values: RegistryValues) => Faults<RegistryValues> = () => ({}),
): RegistryEdit {
  const { t } = useTranslation('settings');
  return useEdit({
    ...editableRegistry(registry.id),
    current: registry,
    valuesOf: valuesOfRegistry,
    fieldsOf,
    faultsOf,
    wording,
    onSaved: () => toast(t('saved')),
  });
}
