import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#client/ui/Button';
import { FileButton } from '#client/ui/FileButton';
import { Cluster, Muted } from '#client/ui/Layout';
import { usePhotoChoice } from '#client/ui/use-photo-choice';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import styles from './ListedGift.module.css';

interface Props {
  savedSrc: string | null;
  /** Null when the picture is taken away. */
  onChange: (picture: Blob | null) => void;
}

export function FundPictureField({ savedSrc, onChange }: Props): ReactNode {
  const { t } = useTranslation('list');
  const [chosenSrc, setSrc] = useState<string | null>();
  const src = chosenSrc === undefined ? savedSrc : chosenSrc;
  const [isUnseen, setIsUnseen] = useState(false);
  useEffect(() => (src?.startsWith('blob:') ? () => URL.revokeObjectURL(src) : undefined), [src]);

  const show = (picture: Blob | null): void => {
    setSrc(picture && URL.createObjectURL(picture));
    setIsUnseen(picture?.type === 'image/heic');
    onChange(picture);
  };
  const choice = usePhotoChoice(show);
  const remove = (): void => {
    choice.clearRefusal();
    show(null);
  };

  return (
    <>
      <Cluster>
        <ProductPicture src={src} className={styles.fundPicture} />
        <div>
          <FileButton {...choice.button} label={t(src ? 'fund.changePicture' : 'fund.addPicture')} />
          {src && (
            <div>
              <Button variant="quiet" onClick={remove}>
                {t('fund.removePicture')}
              </Button>
            </div>
          )}
        </div>
      </Cluster>
      {isUnseen && <Muted>{t('fund.unseenPicture')}</Muted>}
      {choice.notices}
    </>
  );
}
