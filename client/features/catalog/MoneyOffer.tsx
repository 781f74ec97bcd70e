import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { limits } from '#shared/limits';
import { AmountDialog } from '#client/ui/AmountDialog';
import { Button } from '#client/ui/Button';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { kindViews } from '#client/entities/gift/kind-views';
import { FundDialog } from '#client/entities/gift/listed/FundDialog';
import { addItem } from './api';
import styles from './Catalogue.module.css';

const usualSuggestionCents = 5000;

/** The gifts that are not products: a named fund, and the gift card, of which a list has one. */
export function MoneyOffer({ registryId, items }: { registryId: string; items: Item[] }): ReactNode {
  const { t } = useTranslation(['catalog', 'list']);
  const [dialog, setDialog] = useState<'fund' | 'card' | null>(null);
  const close = (): void => setDialog(null);
  const hasCard = items.some(({ kind, isOpenEnded }) => isOpenEnded && kindViews[kind].editor !== 'fund');

  const add = async (amountCents: number): Promise<void> => {
    await addItem(registryId, { kind: 'giftCard', amountCents });
    toast(t('giftCard.added'));
  };

  return (
    <div className={styles.offer}>
      <Stack gap={1}>
        <h3>{t('giftCard.title')}</h3>
        <Muted>{t(hasCard ? 'giftCard.listed' : 'giftCard.text')}</Muted>
      </Stack>
      <Cluster gap={2}>
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setDialog('fund')}>
          {t('list:fund.add')}
        </Button>
        {!hasCard && (
          <Button variant="secondary" aria-haspopup="dialog" onClick={() => setDialog('card')}>
            {t('giftCard.add')}
          </Button>
        )}
      </Cluster>
      {dialog === 'fund' && <FundDialog registryId={registryId} onClose={close} />}
      {dialog === 'card' && (
        <AmountDialog
          title={t('giftCard.add')}
          label={t('list:suggested')}
          hint={t('list:suggestedHint')}
          action={t('addToList')}
          range={limits.giftCardCents}
          initialCents={usualSuggestionCents}
          onSubmit={add}
          onClose={close}
        />
      )}
    </div>
  );
}
