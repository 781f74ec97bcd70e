import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { limits } from '#shared/limits';
import { useFormats } from '#client/lib/i18n/format';
import { AmountDialog } from '#client/ui/AmountDialog';
import { Button } from '#client/ui/Button';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { kindViews } from '#client/entities/gift/kind-views';
import { FundDialog } from '#client/entities/gift/listed/FundDialog';
import { addItem } from './api';
import styles from './Catalogue.module.css';
import { MoneySettingsDialog } from './MoneySettingsDialog';

const usualSuggestionCents = 5000;

/** The gifts that are not products: a named fund, and the gift card, of which a list has one. */
export function MoneyOffer({ registry, items }: { registry: Registry; items: Item[] }): ReactNode {
  const { t } = useTranslation(['catalog', 'list']);
  const [dialog, setDialog] = useState<'fund' | 'card' | 'settings' | null>(null);
  const { roundMoney } = useFormats();
  const { id: registryId, takesMoney, moneyAmountsCents } = registry;
  const close = (): void => setDialog(null);
  const hasCard = items.some(({ kind, isOpenEnded }) => isOpenEnded && kindViews[kind].editor !== 'fund');

  const add = async (amountCents: number): Promise<void> => {
    await addItem(registryId, { kind: 'giftCard', amountCents });
    toast(t('giftCard.added'));
  };

  return (
    <div className={styles.offer}>
      <Stack gap={1}>
        <h3>{t('money.title')}</h3>
        <Muted>
          {takesMoney || items.some(({ isOpenEnded }) => isOpenEnded)
            ? t('money.on', { amounts: moneyAmountsCents.map(roundMoney).join(' · ') })
            : t('money.off')}{' '}
          {t('money.fund')}
        </Muted>
      </Stack>
      <Cluster gap={2}>
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setDialog('settings')}>
          {t('money.change')}
        </Button>
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setDialog('fund')}>
          {t('list:fund.add')}
        </Button>
        {!hasCard && (
          <Button variant="secondary" aria-haspopup="dialog" onClick={() => setDialog('card')}>
            {t('giftCard.add')}
          </Button>
        )}
      </Cluster>
      {dialog === 'settings' && <MoneySettingsDialog registry={registry} onClose={close} />}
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
