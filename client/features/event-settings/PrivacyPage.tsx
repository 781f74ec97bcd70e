import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { privacyFields } from '../../lib/registry-form/fields';
import { Card, Stack } from '../../ui/Layout';
import { Notice } from '../../ui/Notice';
import { PrivacyFields } from '../../ui/registry-form/PrivacyFields';
import { SettingsForm } from './SettingsForm';
import { useRegistryEdit } from './use-registry-edit';

export function PrivacyPage({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('settings');
  const edit = useRegistryEdit(registry, privacyFields);
  const breaksLinks = registry.privacy === 'public' && edit.values.privacy === 'shareable';
  return (
    <SettingsForm edit={edit}>
      <Card>
        <Stack>
          <PrivacyFields form={edit} />
          {breaksLinks && <Notice tone="warning">{t('privacy.breaksLinks', { slug: registry.slug })}</Notice>}
        </Stack>
      </Card>
    </SettingsForm>
  );
}
