import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits';
import { AmountDialog } from '#client/ui/AmountDialog';
import { Button } from '#client/ui/Button';
import { Muted, Stack } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { addItem } from './api';
import styles from './Catalogue.module.css';

const usualSuggestionCents = 5000;

export function GiftCardOffer({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation(['catalog', 'list']);
  const [isOpen, setOpen] = useState(false);

  const add = async (amountCents: number): Promise<void> => {
    await addItem(registryId, { kind: 'giftCard', amountCents });
    toast(t('giftCard.added'));
  };

  return (
    <div className={styles.offer}>
      <Stack gap={1}>
        <h3>{t('giftCard.title')}</h3>
        <Muted>{t('giftCard.text')}</Muted>
      </Stack>
      <Button variant="secondary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('giftCard.add')}
      </Button>
      {isOpen && (
        <AmountDialog
          title={t('giftCard.add')}
          label={t('list:suggested')}
          hint={t('list:suggestedHint')}
          action={t('addToList')}
          range={limits.giftCardCents}
          initialCents={usualSuggestionCents}
          onSubmit={add}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
