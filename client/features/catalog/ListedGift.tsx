import { Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { limits } from '#shared/limits';
import { changeItem, removeItem } from '../../lib/api/items';
import { useFormats } from '../../lib/i18n/format';
import { useAction } from '../../lib/use-action';
import { AmountDialog } from '../../ui/AmountDialog';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { confirm } from '../../ui/confirm';
import { KindBadge } from '../../ui/KindBadge';
import { Cluster, Muted } from '../../ui/Layout';
import { Money } from '../../ui/Money';
import { ErrorNotice } from '../../ui/Notice';
import { ProductRow } from '../../ui/ProductRow';
import { Stepper } from '../../ui/Stepper';
import { toast } from '../../ui/toast';

interface Props {
  registryId: string;
  item: Item;
}

/** Follows the taps at once and saves them in order, so that a slow line loses none. */
function useQuantity({ registryId, item }: Props): {
  quantity: number;
  error: unknown;
  change: (quantity: number) => void;
} {
  const { t } = useTranslation('catalog');
  const [wanted, setWanted] = useState<number | null>(null);
  const unsent = useRef<number[]>([]);
  const { run, error } = useAction();

  const save = async (): Promise<void> => {
    try {
      while (unsent.current.length > 0) {
        await changeItem(registryId, item.id, { quantity: unsent.current.splice(0).at(-1) });
      }
      toast(t('list.updated'));
    } finally {
      setWanted(null);
    }
  };

  return {
    quantity: wanted ?? item.quantity,
    error,
    change: (quantity) => {
      setWanted(quantity);
      unsent.current.push(quantity);
      run(save);
    },
  };
}

function Progress({ item }: { item: Item }): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const { money } = useFormats();
  const funded = money(item.fundedCents ?? 0);
  if (item.kind === 'product')
    return t('list.purchased', { purchased: item.purchased, quantity: item.quantity });
  if (item.targetCents) return t('common:gift.funded', { funded, target: money(item.targetCents) });
  return t('list.given', { funded });
}

export function ListedGift({ registryId, item }: Props): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const { quantity, change, error } = useQuantity({ registryId, item });
  const removal = useAction();
  const [isEditingAmount, setEditingAmount] = useState(false);

  const remove = async (): Promise<void> => {
    const hasReceived = item.purchased > 0 || Boolean(item.fundedCents);
    const agreed = await confirm({
      title: t('common:areYouSure'),
      message: t(hasReceived ? 'list.deleteKeepsGifts' : 'list.deleteQuestion', { name: item.name }),
      action: t('list.delete'),
      destructive: true,
    });
    if (!agreed) return;
    await removeItem(registryId, item.id);
    toast(t('list.deleted', { name: item.name }));
  };

  const controls = (
    <>
      {item.kind === 'giftCard' ? (
        <Button variant="secondary" onClick={() => setEditingAmount(true)}>
          {t('common:amount.change')}
        </Button>
      ) : (
        <Stepper label={item.name} value={quantity} min={Math.max(1, item.purchased)} onChange={change} />
      )}
      <Button
        variant="quiet"
        aria-label={`${t('list.delete')}: ${item.name}`}
        onClick={() => removal.run(remove)}
      >
        <Trash2 />
        {t('list.delete')}
      </Button>
    </>
  );

  return (
    <li>
      <ProductRow product={item} controls={controls}>
        <Cluster gap={2}>
          <Money cents={item.priceCents} />
          <KindBadge kind={item.kind} />
          {item.isDone && <Badge tone="success">{t('common:gift.done')}</Badge>}
          {item.hide && <Badge>{t('common:gift.gone')}</Badge>}
          {!item.hide && !item.inStock && <Badge>{t('common:gift.outOfStock')}</Badge>}
        </Cluster>
        <Muted>
          <Progress item={item} />
        </Muted>
      </ProductRow>
      <ErrorNotice error={error ?? removal.error} />
      {isEditingAmount && (
        <AmountDialog
          title={item.name}
          label={t('giftCard.suggested')}
          hint={t('giftCard.suggestedHint')}
          action={t('common:action.save')}
          range={limits.giftCardCents}
          initialCents={item.priceCents}
          onSubmit={(amountCents) => changeItem(registryId, item.id, { amountCents })}
          onClose={() => setEditingAmount(false)}
        />
      )}
    </li>
  );
}
