import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { useFormats } from '#client/lib/i18n/format';
import { useAction } from '#client/lib/use-action';
import { Button, IconButton } from '#client/ui/Button';
import { confirm } from '#client/ui/confirm';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { Stepper } from '#client/ui/Stepper';
import { passFocusOn } from '#client/ui/pass-focus-on';
import { toast } from '#client/ui/toast';
import { ProductRow } from '#client/entities/product/ProductRow';
import { kindViews } from '../kind-views';
import { changeItem, removeItem } from './api';
import { FundDialog } from './FundDialog';
import { GiftDetailsDialog } from './GiftDetailsDialog';
import styles from './ListedGift.module.css';
import { ListedGiftFacts } from './ListedGiftFacts';
import { OutsideGiftDialog } from './OutsideGiftDialog';
import { hasReceived, needsReplacing } from './replacing';
import { SuggestedAmountDialog } from './SuggestedAmountDialog';
import { ReplaceLink } from './UnavailableGifts';
import { useQuantity } from './use-quantity';

interface Props {
  registryId: string;
  item: Item;
}

function PriceChange({ registryId, item }: Props): ReactNode {
  const { t } = useTranslation('list');
  const { money } = useFormats();
  const { run, busy, error } = useAction();
  const { liveTargetCents, targetCents } = item;
  if (liveTargetCents === undefined || !targetCents || item.collected || item.receivedElsewhere > 0)
    return null;

  const adopt = async (): Promise<void> => {
    await changeItem(registryId, item.id, { adoptPrice: true });
    toast(t('updated'));
  };
  const action = (
    <Button variant="secondary" busy={busy} onClick={() => run(adopt)}>
      {t('price.adopt')}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" action={action}>
        {t('price.changed', { live: money(liveTargetCents), target: money(targetCents) })}
      </Notice>
      <ErrorNotice error={error} />
    </>
  );
}

/** One row of the owner's list, with everything that can be done to it. */
export function ListedGift({ registryId, item }: Props): ReactNode {
  const { t } = useTranslation(['list', 'common']);
  const { quantity, change, error } = useQuantity(registryId, item);
  const removal = useAction();
  const [dialog, setDialog] = useState<'amount' | 'details' | null>(null);
  const close = (): void => setDialog(null);

  const remove = async (): Promise<void> => {
    const agreed = await confirm({
      title: t('common:areYouSure'),
      message: t(hasReceived(item) ? 'deleteKeepsGifts' : 'deleteQuestion', { name: item.name }),
      action: t('delete'),
      destructive: true,
    });
    if (!agreed) return;
    await removeItem(registryId, item.id);
    toast(t('deleted', { name: item.name }));
  };

  const { editor } = kindViews[item.kind];
  const DetailsDialog = { details: GiftDetailsDialog, fund: FundDialog, outside: OutsideGiftDialog }[editor];
  const controls = (
    <>
      {item.isOpenEnded ? (
        <Button variant="secondary" onClick={() => setDialog('amount')}>
          {t(editor === 'fund' ? 'suggested' : 'common:amount.change')}
        </Button>
      ) : (
        <Stepper label={item.name} value={quantity} min={Math.max(1, item.purchased)} onChange={change} />
      )}
      <div className={styles.tools}>
        <Button
          variant="quiet"
          aria-label={`${t('edit')}: ${item.name}`}
          onClick={() => setDialog('details')}
        >
          <Pencil />
          <span>{t('edit')}</span>
        </Button>
        <IconButton
          icon={Trash2}
          label={`${t('delete')}: ${item.name}`}
          onClick={() => removal.run(remove)}
        />
      </div>
    </>
  );

  return (
    <li ref={passFocusOn}>
      <ProductRow product={item} controls={controls}>
        <ListedGiftFacts item={item} />
        {needsReplacing(item) && (
          <div>
            <ReplaceLink registryId={registryId} item={item} />
          </div>
        )}
      </ProductRow>
      <PriceChange registryId={registryId} item={item} />
      <ErrorNotice error={error ?? removal.error} />
      {dialog === 'details' && <DetailsDialog registryId={registryId} item={item} onClose={close} />}
      {dialog === 'amount' && <SuggestedAmountDialog registryId={registryId} item={item} onClose={close} />}
    </li>
  );
}
