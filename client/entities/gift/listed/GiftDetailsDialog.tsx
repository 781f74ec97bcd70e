import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item, ItemChanges } from '#shared/contracts/items';
import { limits } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';
import { useEdit } from '#client/lib/form/use-edit';
import type { Binding } from '#client/lib/form/use-form';
import { Checkbox } from '#client/ui/Choices';
import { ConflictNotice, type FieldSummary } from '#client/ui/ConflictNotice';
import { FormDialog } from '#client/ui/FormDialog';
import { FieldErrorMessage, TextArea } from '#client/ui/Field';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { Stepper } from '#client/ui/Stepper';
import { toast } from '#client/ui/toast';
import { editableItem } from './api';

interface Props {
  registryId: string;
  item: Item;
  onClose: () => void;
}

type Details = { mostWanted: boolean; note: string; receivedUnits: string; isGroup: boolean };

function valuesOf({ mostWanted, note, receivedElsewhere, isGroupGifting }: Item): Details {
  return { isGroup: isGroupGifting, mostWanted, note: note ?? '', receivedUnits: String(receivedElsewhere) };
}

function fieldsOf({ isGroup, ...details }: Details): ItemChanges {
  return { ...details, kind: isGroup ? 'group' : 'product', receivedUnits: Number(details.receivedUnits) };
}

function ReceivedElsewhere({ item, field }: { item: Item; field: Binding<string> }): ReactNode {
  const { t } = useTranslation('list');
  const units = Number(field.value);
  const most = item.quantity - item.purchased + item.receivedElsewhere;
  if (item.isOpenEnded || most <= 0) return null;
  if (most === 1) {
    return (
      <Checkbox
        {...field}
        value={units > 0}
        onChange={(isReceived) => field.onChange(isReceived ? '1' : '0')}
        label={t('elsewhere.label')}
        hint={t('elsewhere.hint')}
      />
    );
  }
  return (
    <Stack gap={2}>
      <Cluster gap={4}>
        <Stepper
          label={t('elsewhere.label')}
          value={units}
          min={0}
          max={most}
          onChange={(next) => field.onChange(String(next))}
        />
        <span aria-hidden>{t('elsewhere.label')}</span>
      </Cluster>
      <Muted>{t('elsewhere.unitsHint')}</Muted>
      <FieldErrorMessage id="received-elsewhere-error" error={field.error} />
    </Stack>
  );
}

export function GiftDetailsDialog({ registryId, item, onClose }: Props): ReactNode {
  const { t } = useTranslation(['list', 'common', 'owner']);
  const edit = useEdit({
    ...editableItem(registryId, item),
    current: item,
    valuesOf,
    fieldsOf,
    validate: ({ note }) => ({ note: checkLength(tidyLine(note), limits.itemNote) }),
    onSaved: () => {
      onClose();
      toast(t('updated'));
    },
  });

  const read = (theirs: Item, field: keyof ItemChanges): FieldSummary => {
    if (field === 'kind') return { label: t('group.label'), value: theirs.isGroupGifting };
    if (field === 'note') return { label: t('note'), value: theirs.note };
    if (field === 'mostWanted') return { label: t('common:gift.mostWanted'), value: theirs.mostWanted };
    return { label: t('elsewhere.label'), value: theirs.receivedElsewhere };
  };

  return (
    <FormDialog
      title={item.name}
      onClose={onClose}
      form={edit}
      action={t(edit.conflict ? 'owner:conflict.saveMine' : 'common:action.save')}
    >
      <Checkbox {...edit.bind('mostWanted')} label={t('common:gift.mostWanted')} hint={t('mostWantedHint')} />
      {(item.canBecome ?? edit.values.isGroup !== item.isGroupGifting) && (
        <Checkbox {...edit.bind('isGroup')} label={t('group.label')} hint={t('group.hint')} />
      )}
      <TextArea {...edit.bind('note')} label={t('note')} optional counterMax={limits.itemNote.max} />
      <ReceivedElsewhere item={item} field={edit.bind('receivedUnits')} />
      <ConflictNotice conflict={edit.conflict} read={read} />
    </FormDialog>
  );
}
