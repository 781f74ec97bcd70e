import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item, ItemChanges } from '#shared/contracts/items';
import { facadeBase } from '#shared/facade';
import { limits } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';
import { useAmount } from '#client/lib/form/use-amount';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { AmountField } from '#client/ui/AmountField';
import { Checkbox } from '#client/ui/Choices';
import { ConflictNotice, type FieldSummary } from '#client/ui/ConflictNotice';
import { FormDialog } from '#client/ui/FormDialog';
import { TextArea, TextField } from '#client/ui/Field';
import { Notice } from '#client/ui/Notice';
import { toast } from '#client/ui/toast';
import { useTranslationLabel } from '#client/entities/registry/use-translation-label';
import { FundPictureField } from './FundPictureField';
import { useFundSaving } from './use-fund-saving';

interface Props {
  registryId: string;
  /** The fund to change. Without one, the dialog makes a new fund. */
  item?: Item;
  onClose: () => void;
}

/** A fund without a picture of its own shows the store's picture of a gift card. */
function ownPictureOf(item: Item | undefined): string | null {
  return item?.primaryImage?.startsWith(facadeBase) ? item.primaryImage : null;
}

export function FundDialog({ registryId, item, onClose }: Props): ReactNode {
  const { t } = useTranslation(['list', 'common', 'owner']);
  const { money } = useFormats();
  const { saved, conflicts, save } = useFundSaving(registryId, item);
  const [values, setValues] = useValues({
    name: item?.typedName?.name ?? '',
    nameTranslation: item?.typedName?.translation ?? '',
    note: item?.note ?? '',
    mostWanted: item?.mostWanted ?? false,
  });
  const translation = useTranslationLabel(values.name);
  const target = useAmount(limits.fundTargetCents, item?.targetCents ?? undefined);
  const [picture, setPicture] = useState<Blob | null>();

  const form = useForm({
    values,
    onChange: setValues,
    errors: {
      name: checkLength(tidyLine(values.name), limits.fundName),
      nameTranslation: checkLength(tidyLine(values.nameTranslation), { ...limits.fundName, min: 0 }),
      note: checkLength(tidyLine(values.note), limits.itemNote),
    },
    onSubmit: async (attempt) => {
      const hasTarget = target.field.value.trim() !== '';
      const targetCents = hasTarget ? target.check() : null;
      if (hasTarget && targetCents === null) return;
      if (!(await save({ ...values, targetCents }, picture, attempt))) return;
      onClose();
      toast(item ? t('updated') : t('fund.added', { name: values.name }));
    },
  });

  const read = (theirs: Item, field: keyof ItemChanges): FieldSummary => {
    if (field === 'name') return { label: t('fund.name'), value: theirs.typedName?.name };
    if (field === 'nameTranslation')
      return { label: translation.label, value: theirs.typedName?.translation };
    if (field === 'note') return { label: t('note'), value: theirs.note };
    if (field === 'mostWanted') return { label: t('common:gift.mostWanted'), value: theirs.mostWanted };
    return { label: t('fund.target'), value: theirs.targetCents ? money(theirs.targetCents) : null };
  };
  const conflict =
    saved && conflicts.length > 0 ? { theirs: saved, fields: conflicts, keepTheirs: onClose } : undefined;

  return (
    <FormDialog
      title={item?.name ?? t('fund.add')}
      onClose={onClose}
      form={form}
      action={t(conflict ? 'owner:conflict.saveMine' : saved ? 'common:action.save' : 'fund.create')}
      failure={saved && !item ? { title: t('fund.withoutPicture') } : undefined}
    >
      <Notice>{t('fund.credit')}</Notice>
      <TextField {...form.bind('name')} label={t('fund.name')} placeholder={t('fund.example')} />
      <TextField {...form.bind('nameTranslation')} {...translation} optional />
      <TextArea {...form.bind('note')} label={t('note')} optional counterMax={limits.itemNote.max} />
      <AmountField amount={target} label={t('fund.target')} hint={t('fund.targetHint')} />
      <FundPictureField savedSrc={ownPictureOf(item)} onChange={setPicture} />
      {item && (
        <Checkbox
          {...form.bind('mostWanted')}
          label={t('common:gift.mostWanted')}
          hint={t('mostWantedHint')}
        />
      )}
      <ConflictNotice conflict={conflict} read={read} />
    </FormDialog>
  );
}
