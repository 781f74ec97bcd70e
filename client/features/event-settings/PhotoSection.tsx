import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { FileButton } from '#client/ui/FileButton';
import { Cluster, Muted } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { usePhotoChoice } from '#client/ui/use-photo-choice';
import { RegistryThumbnail } from '#client/entities/registry/RegistryIdentity';
import { removePhoto, setPhoto } from './api';
import styles from './PhotoSection.module.css';

export function PhotoSection({ registry, children }: { registry: Registry; children: ReactNode }): ReactNode {
  const { t } = useTranslation(['settings', 'common']);
  const choice = usePhotoChoice(async (photo) => {
    await setPhoto(registry.id, photo);
    toast(t('photo.saved'));
  });

  return (
    <Section title={t('photo.title')}>
      <div className={styles.frame}>
        <div className={styles.row}>
          <RegistryThumbnail registry={registry} />
          <Cluster gap={2}>
            <FileButton {...choice.button} label={t(registry.photo ? 'photo.change' : 'photo.add')} />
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
          <Muted>{t('photo.limits')}</Muted>
        </div>
      </div>
      {choice.notices}
      {children}
    </Section>
  );
}
