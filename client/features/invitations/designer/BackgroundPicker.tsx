import { ImagePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type PhotoError, photoTypes, preparePhoto } from '#client/lib/prepare-photo';
import { useAction } from '#client/lib/use-action';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { FileButton } from '#client/ui/FileButton';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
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
  const { t } = useTranslation(['designer', 'errors', 'common']);
  const { run, busy, error } = useAction();
  const [photoError, setPhotoError] = useState<PhotoError | null>(null);

  const upload = async (file: File): Promise<void> => {
    setPhotoError(null);
    const picture = await preparePhoto(file, backdrop);
    if (typeof picture === 'string') setPhotoError(picture);
    else await setBackground(registryId, picture);
  };

  return (
    <Stack gap={2}>
      <Cluster gap={2}>
        <FileButton
          icon={ImagePlus}
          label={t(hasPicture ? 'picture.change' : 'picture.add')}
          accept={photoTypes}
          busy={busy}
          onChosen={(file) => run(() => upload(file))}
        />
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
      {photoError && <Notice tone="error">{t(`errors:problem.${photoError}`)}</Notice>}
      <ErrorNotice error={error} />
    </Stack>
  );
}
