import { ImagePlus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type PhotoError, photoTypes, preparePhoto } from '#client/lib/prepare-photo';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { FileButton } from '#client/ui/FileButton';
import { Cluster } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import styles from './ListedGift.module.css';

interface Props {
  savedSrc: string | null;
  /** Null when the picture is taken away. */
  onChange: (picture: Blob | null) => void;
}

export function FundPictureField({ savedSrc, onChange }: Props): ReactNode {
  const { t } = useTranslation(['list', 'errors']);
  const { run, busy } = useAction();
  const [src, setSrc] = useState(savedSrc);
  const [photoError, setPhotoError] = useState<PhotoError | null>(null);
  useEffect(() => (src?.startsWith('blob:') ? () => URL.revokeObjectURL(src) : undefined), [src]);

  const show = (picture: Blob | null): void => {
    setPhotoError(null);
    setSrc(picture && URL.createObjectURL(picture));
    onChange(picture);
  };
  const choose = async (file: File): Promise<void> => {
    const photo = await preparePhoto(file);
    if (typeof photo === 'string') setPhotoError(photo);
    else show(photo);
  };

  return (
    <>
      <Cluster>
        <ProductPicture src={src} className={styles.fundPicture} />
        <div>
          <FileButton
            icon={ImagePlus}
            label={t(src ? 'fund.changePicture' : 'fund.addPicture')}
            accept={photoTypes}
            busy={busy}
            onChosen={(file) => run(() => choose(file))}
          />
          {src && (
            <div>
              <Button variant="quiet" onClick={() => show(null)}>
                {t('fund.removePicture')}
              </Button>
            </div>
          )}
        </div>
      </Cluster>
      {photoError && <Notice tone="error">{t(`errors:problem.${photoError}`)}</Notice>}
    </>
  );
}
