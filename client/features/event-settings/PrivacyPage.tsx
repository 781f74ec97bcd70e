import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { Card, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { privacyFields } from '#client/entities/registry/form/fields';
import { PrivacyFields } from '#client/entities/registry/form/PrivacyFields';
import { SettingsForm } from './SettingsForm';
import { useRegistryEdit } from './use-registry-edit';

export default function PrivacyPage({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('settings');
  const edit = useRegistryEdit(registry, privacyFields);
  const { privacy, searchable } = edit.values;
  const isChanging = privacy !== registry.privacy;
  const warning = registry.privacy === 'public' ? 'privacy.breaksLinks' : 'privacy.oldLinks';
  return (
    <SettingsForm edit={edit}>
      <Card>
        <Stack>
          <PrivacyFields form={edit} />
          {isChanging && privacy === 'shareable' && (
            <Notice tone="warning">{t(warning, { slug: registry.slug })}</Notice>
          )}
          {isChanging && privacy === 'public' && !searchable && <Notice>{t('privacy.staysHidden')}</Notice>}
        </Stack>
      </Card>
    </SettingsForm>
  );
}
