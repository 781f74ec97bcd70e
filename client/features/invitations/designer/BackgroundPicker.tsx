import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { FileButton } from '#client/ui/FileButton';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { usePhotoChoice } from '#client/ui/use-photo-choice';
import { removeBackground, setBackground } from './api';

export function BackgroundPicker({
  registryId,
  hasPicture,
  backdrop,
}: {
  registryId: string;
  hasPicture: boolean;
  backdrop: string;
}): ReactNode {
  const { t } = useTranslation(['designer', 'common']);
  const choice = usePhotoChoice((picture) => setBackground(registryId, picture), backdrop);

  return (
    <Stack gap={2}>
      <Cluster gap={2}>
        <FileButton {...choice.button} label={t(hasPicture ? 'picture.change' : 'picture.add')} />
        {hasPicture && (
          <ConfirmedButton
            variant="quiet"
            onConfirmed={() => removeBackground(registryId)}
            question={{
              title: t('common:areYouSure'),
              message: t('picture.removeText'),
              action: t('picture.remove'),
              destructive: true,
            }}
          />
        )}
      </Cluster>
      <Muted>{t('picture.hint')}</Muted>
      {choice.notices}
    </Stack>
  );
}
