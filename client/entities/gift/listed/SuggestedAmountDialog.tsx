import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item, ItemChanges } from '#shared/contracts/items';
import { limits } from '#shared/limits';
import { saveChanges } from '#client/lib/api/revisions';
import { useFormats } from '#client/lib/i18n/format';
import { AmountDialog } from '#client/ui/AmountDialog';
import { showAlert } from '#client/ui/confirm';
import { toast } from '#client/ui/toast';
import { editableItem } from './api';

interface Props {
  registryId: string;
  item: Item;
  onClose: () => void;
}

const amountOf = ({ priceCents }: Item): ItemChanges => ({ amountCents: priceCents });

export function SuggestedAmountDialog({ registryId, item, onClose }: Props): ReactNode {
  const { t } = useTranslation(['list', 'common']);
  const { money } = useFormats();
  // As it was when the dialog opened, whatever later reads bring.
  const [seen] = useState(item);

  const save = async (amountCents: number): Promise<void> => {
    const { latest, conflicts } = await saveChanges(editableItem(registryId, seen), amountOf, seen, {
      amountCents,
    });
    if (conflicts.length === 0) toast(t('updated'));
    else showAlert({ title: seen.name, message: t('amountClash', { amount: money(latest.priceCents) }) });
  };

  return (
    <AmountDialog
      title={seen.name}
      label={t('suggested')}
      hint={t('suggestedHint')}
      action={t('common:action.save')}
      range={limits.giftCardCents}
      initialCents={seen.priceCents}
      onSubmit={save}
      onClose={onClose}
    />
  );
}
