import { ImagePlus } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { choosablePhotos, type PhotoError, preparePhoto } from '#client/lib/prepare-photo';
import { useAction } from '#client/lib/use-action';
import type { FileButton } from './FileButton';
import { ErrorNotice, Notice } from './Notice';

interface PhotoChoice {
  button: Omit<ComponentProps<typeof FileButton>, 'label'>;
  /** Why the photo was refused, or why `take` failed. */
  notices: ReactNode;
  clearRefusal: () => void;
}

/** Drives a `FileButton`, and gives `take` the chosen photo, ready to upload. */
export function usePhotoChoice(take: (photo: Blob) => unknown, backdrop?: string): PhotoChoice {
  const { t } = useTranslation('errors');
  const { run, busy, error } = useAction();
  const [refusal, setRefusal] = useState<PhotoError | null>(null);

  const choose = async (file: File): Promise<void> => {
    setRefusal(null);
    const photo = await preparePhoto(file, backdrop);
    if (typeof photo === 'string') setRefusal(photo);
    else await take(photo);
  };

  return {
    button: { icon: ImagePlus, accept: choosablePhotos, busy, onChosen: (file) => run(() => choose(file)) },
    notices: (
      <>
        {refusal && <Notice tone="error">{t(`problem.${refusal}`)}</Notice>}
        <ErrorNotice error={error} />
      </>
    ),
    clearRefusal: () => setRefusal(null),
  };
}
