import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { limits } from '#shared/limits';
import { parseLink } from '#shared/rules/link';
import { checkLength, tidyLine } from '#shared/rules/text';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import { type Attempt, request } from '#client/lib/api/request';
import { changedFields } from '#client/lib/api/revisions';
import { validateAmount } from '#client/lib/form/use-amount';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { Checkbox } from '#client/ui/Choices';
import { TextArea, TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { Muted } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { revalidateItems } from '#client/entities/registry/api';
import { changeItem, setFundPicture } from './api';
import { FundPictureField } from './FundPictureField';
import { useLinkPreview } from './use-link-preview';

interface Props {
  registryId: string;
  /** The gift to change. Without one, the dialog adds a gift. */
  item?: Item;
  /** What the owner searched for in vain: a name or a link. */
  searched?: string;
  onClose: () => void;
}

export function OutsideGiftDialog({ registryId: id, item, searched = '', onClose }: Props): ReactNode {
  const { t } = useTranslation(['list', 'common']);
  const { typedMoney } = useFormats();
  const [saved, setSaved] = useState(item);
  const [initial] = useState({
    url: item?.url ?? parseLink(searched) ?? '',
    name: item?.name ?? (parseLink(searched) ? '' : searched),
    priceCents: item?.priceCents ? typedMoney(item.priceCents) : '',
    note: item?.note ?? '',
    mostWanted: item?.mostWanted ?? false,
  });
  const [typed, change] = useValues<Partial<typeof initial>>({});
  const link = parseLink(typed.url ?? initial.url);
  const { preview, state } = useLinkPreview(id, link === item?.url ? null : link);
  // A suggestion fills only what is empty and untouched, however late it comes.
  const values = {
    ...initial,
    name: initial.name || (preview?.name ?? ''),
    priceCents: initial.priceCents || (preview?.priceCents ? typedMoney(preview.priceCents) : ''),
    ...typed,
  };
  const [chosenPicture, choosePicture] = useState<Blob | null>();
  const suggestedPicture = chosenPicture === undefined && !item?.primaryImage ? preview?.picture : null;

  const fieldsOf = ({
    priceCents,
    ...rest
  }: typeof initial): Omit<typeof initial, 'priceCents'> & { priceCents: number | null } => ({
    ...rest,
    priceCents: parseTypedAmount(priceCents).cents,
  });
  const save = async (attempt: Attempt): Promise<void> => {
    const fields = fieldsOf(values);
    const body = { ...fields, kind: 'outside' } as const;
    // It is remembered, so that saving again after a refused picture makes no second gift.
    const gift = saved
      ? await changeItem(id, saved.id, item ? changedFields(fieldsOf(initial), fields) : fields)
      : await request('POST /registries/{id}/items', { params: { id }, body }, attempt).finally(
          revalidateItems,
        );
    setSaved(gift);
    const picture = suggestedPicture ? blobOf(suggestedPicture) : chosenPicture;
    if (picture !== undefined) await setFundPicture(id, gift.id, picture);
    onClose();
    toast(item ? t('updated') : t('outside.added', { name: gift.name }));
  };
  const form = useForm({
    values,
    onChange: change,
    errors: {
      url: values.url.trim() && !link ? { code: 'invalid_link' } : null,
      name: checkLength(tidyLine(values.name), limits.itemName),
      priceCents: values.priceCents.trim()
        ? validateAmount(values.priceCents, limits.outsidePriceCents)
        : null,
      note: checkLength(tidyLine(values.note), limits.itemNote),
    },
    errorContexts: { priceCents: 'amount' },
    onSubmit: save,
  });

  return (
    <FormDialog
      title={item?.name ?? t('outside.add')}
      onClose={onClose}
      form={form}
      action={t(saved ? 'common:action.save' : 'outside.create')}
      failure={saved && !item ? { title: t('outside.withoutPicture') } : undefined}
    >
      {!item && <Muted>{t('outside.lead')}</Muted>}
      <div>
        <TextField
          {...form.bind('url')}
          optional
          inputMode="url"
          autoCapitalize="none"
          label={t('outside.link')}
        />
        <Muted role="status">{state && t(`outside.preview.${state}`)}</Muted>
      </div>
      <TextField {...form.bind('name')} label={t('outside.name')} />
      <TextField
        {...form.bind('priceCents')}
        optional
        inputMode="decimal"
        adornment="€"
        label={t('outside.price')}
      />
      <FundPictureField savedSrc={suggestedPicture ?? item?.primaryImage ?? null} onChange={choosePicture} />
      {item && (
        <TextArea {...form.bind('note')} label={t('note')} optional counterMax={limits.itemNote.max} />
      )}
      {item && (
        <Checkbox
          {...form.bind('mostWanted')}
          label={t('common:gift.mostWanted')}
          hint={t('mostWantedHint')}
        />
      )}
    </FormDialog>
  );
}

function blobOf(dataUrl: string): Blob {
  return new Blob([Uint8Array.from(atob(dataUrl.replace(/^.*,/, '')), (char) => char.charCodeAt(0))]);
}
