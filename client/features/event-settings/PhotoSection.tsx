import { ImagePlus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { maxImageBytes, maxImagePixels } from '#shared/limits';
import { type PhotoError, photoTypes, preparePhoto } from '#client/lib/prepare-photo';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Cluster, Muted } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { RegistryThumbnail } from '#client/entities/registry/RegistryIdentity';
import { removePhoto, setPhoto } from './api';
import styles from './PhotoSection.module.css';

const statedLimits = { megabytes: maxImageBytes / 2 ** 20, megapixels: maxImagePixels / 1e6 };

export function PhotoSection({ registry, children }: { registry: Registry; children: ReactNode }): ReactNode {
  const { t } = useTranslation(['settings', 'errors', 'common']);
  const picker = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useAction();
  const [photoError, setPhotoError] = useState<PhotoError | null>(null);

  const upload = async (file: File): Promise<void> => {
    setPhotoError(null);
    const photo = await preparePhoto(file);
    if (typeof photo === 'string') return setPhotoError(photo);
    await setPhoto(registry.id, photo);
    toast(t('photo.saved'));
  };

  return (
    <Section title={t('photo.title')}>
      <div className={styles.frame}>
        <div className={styles.row}>
          <RegistryThumbnail registry={registry} />
          <Cluster gap={2}>
            <Button variant="secondary" busy={busy} onClick={() => picker.current?.click()}>
              {!busy && <ImagePlus />}
              {t(registry.photo ? 'photo.change' : 'photo.add')}
            </Button>
            {registry.photo && (
              <ConfirmedButton
                variant="quiet"
                onConfirmed={() => removePhoto(registry.id)}
                question={{
                  title: t('common:areYouSure'),
                  message: t('photo.removeText'),
                  action: t('photo.remove'),
                  destructive: true,
                }}
              />
            )}
          </Cluster>
          <Muted>{t('photo.limits', statedLimits)}</Muted>
        </div>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        accept={photoTypes.join(',')}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) run(() => upload(file));
          // Otherwise choosing the same file again, after a failure, would do nothing.
          target.value = '';
        }}
      />
      {photoError && <Notice tone="error">{t(`errors:problem.${photoError}`)}</Notice>}
      <ErrorNotice error={error} />
      {children}
    </Section>
  );
}
