import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { DialogButton } from '#client/ui/DialogButton';
import { Cluster } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { ShowMore } from '#client/ui/ShowMore';
import { RowList } from '#client/entities/product/ProductRow';
import { GiftRow } from '../GiftRow';
import { freePromises, useGiftsToConfirm } from './api';
import { RecordDialog } from './RecordDialog';

function ToConfirm({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation(['gifts', 'common']);
  const gifts = useGiftsToConfirm(registryId);
  if (!gifts.data?.length) return null;
  const freeAll = gifts.data.filter(({ status }) => status === 'promised').length > 1 && (
    <ConfirmedButton
      variant="quiet"
      question={{
        title: t('common:areYouSure'),
        message: t('direct.freeAllQuestion'),
        action: t('direct.freeAll'),
        destructive: true,
      }}
      onConfirmed={() => freePromises(registryId)}
    />
  );
  return (
    <Section title={t('direct.toConfirm')} note={t('direct.toConfirmNote')} aside={freeAll}>
      <RowList>
        {gifts.data.map((gift) => (
          <GiftRow key={gift.id} registryId={registryId} gift={gift} />
        ))}
      </RowList>
      <ShowMore of={gifts} label={t('showMore')} />
    </Section>
  );
}

/** Gifts that come without the shop: the way to record one, and those that guests have announced. */
export function DirectSection({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation('gifts');
  return (
    <>
      <Cluster>
        <DialogButton
          label={t('record.open')}
          dialog={(close) => <RecordDialog registryId={registryId} onClose={close} />}
        />
      </Cluster>
      <ToConfirm registryId={registryId} />
    </>
  );
}
