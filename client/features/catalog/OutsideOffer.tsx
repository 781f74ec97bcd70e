import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useSite } from '#client/lib/api/site';
import { DialogButton } from '#client/ui/DialogButton';
import { Muted, Stack } from '#client/ui/Layout';
import { OutsideGiftDialog } from '#client/entities/gift/listed/OutsideGiftDialog';
import styles from './Catalogue.module.css';

export function OutsideOffer({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation(['catalog', 'list']);
  // Not the catalogue's own copy, which is cut too short for a link.
  const searched = useSearchParams()[0].get('search') ?? undefined;
  if (!useSite()?.outsideGifts) return null;
  return (
    <div className={styles.offer}>
      <Stack gap={1}>
        <h3>{t('outside.title')}</h3>
        <Muted>{t('outside.text')}</Muted>
      </Stack>
      <DialogButton
        label={t('list:outside.add')}
        dialog={(close) => <OutsideGiftDialog registryId={registryId} searched={searched} onClose={close} />}
      />
    </div>
  );
}
