import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { privacyLevels } from '#shared/vocabulary';
import type { Form } from '#client/lib/form/use-form';
import { Checkbox, RadioGroup } from '#client/ui/Choices';
import type { RegistryValues } from './values';

export function PrivacyFields({ form: { bind, values } }: { form: Form<RegistryValues> }): ReactNode {
  const { t } = useTranslation(['wizard', 'common']);
  const isPublic = values.privacy === 'public';
  return (
    <>
      <RadioGroup<string>
        {...bind('privacy')}
        legend={t('privacy.question')}
        choices={privacyLevels.map((value) => ({
          value,
          label: t(`common:privacy.${value}`),
          hint: t(`privacy.${value}`),
        }))}
      />
      <Checkbox
        {...bind('searchable')}
        value={isPublic && values.searchable}
        disabled={!isPublic}
        label={t('privacy.searchable')}
        hint={t(isPublic ? 'privacy.searchableHint' : 'privacy.searchableOnlyPublic')}
      />
    </>
  );
}
