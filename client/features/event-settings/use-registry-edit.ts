import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { type Edit, useEdit } from '#client/lib/form/use-edit';
import type { FieldErrors } from '#client/lib/form/use-form';
import { toast } from '#client/ui/toast';
import { errorContexts } from '#client/entities/registry/form/validation';
import { type RegistryValues, valuesOfRegistry } from '#client/entities/registry/form/values';
import { editableRegistry, type RegistryFields } from './api';

export type RegistryEdit = Edit<Registry, RegistryValues, RegistryFields>;

/** A form for the part of a registry that `fieldsOf` names. */
export function useRegistryEdit(
  registry: Registry,
  fieldsOf: (values: RegistryValues) => RegistryFields,
  validate: (values: RegistryValues) => FieldErrors<RegistryValues> = () => ({}),
  onSaved?: (before: Registry, after: Registry) => void,
): RegistryEdit {
  const { t } = useTranslation('settings');
  return useEdit({
    ...editableRegistry(registry.id),
    current: registry,
    valuesOf: valuesOfRegistry,
    fieldsOf,
    validate,
    errorContexts,
    onSaved: (before, after) => {
      toast(t('saved'));
      onSaved?.(before, after);
    },
  });
}
