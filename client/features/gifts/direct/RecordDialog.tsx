import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import type { Item } from '#shared/contracts/items';
import { limits } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import { recordedForms } from '#shared/vocabulary';
import { validateAmount } from '#client/lib/form/use-amount';
import { useForm } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { oneOf } from '#client/lib/one-of';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { RadioGroup } from '#client/ui/Choices';
import { SelectField, TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { Muted, Spread } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { useItems } from '#client/entities/registry/api';
import { recordGift, removeGift } from './api';
import { GuestSuggestions } from './GuestSuggestions';

const blank = { giverName: '', guestId: '', amountCents: '', description: '', itemId: '', quantity: '1' };

type Entry = typeof blank & { kind: string };

const isBegun = ({ giverName, amountCents, description, itemId }: Entry): boolean =>
  (giverName + amountCents + description + itemId).trim() !== '';

/** A promised unit is received by confirming its promise. */
const unitsLeftOf = ({ takes, quantity, purchased, available = 0 }: Item): number =>
  takes === 'promise' ? available : quantity - purchased;

/** It stays open, with the keyboard up, since envelopes come by the dozen. */
export function RecordDialog({
  registryId,
  onClose,
}: {
  registryId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['gifts', 'common']);
  const { money } = useFormats();
  // The first is on the screen. Another waits behind it if it was begun while the first was sent in vain.
  const [[values = { ...blank, kind: 'envelope' }, ...waiting], setEntries] = useState<Entry[]>([]);
  const change = (changes: Partial<Entry>): void =>
    setEntries(([first = values, ...rest]) => [{ ...first, ...changes }, ...rest]);
  const isFinishing = useRef(false);
  const [recorded, setRecorded] = useState<Gift[]>([]);
  const fields = useRef<Partial<Record<'giver' | 'next', HTMLInputElement | null>>>({});
  const undoing = useAction();
  const kind = oneOf(recordedForms, values.kind);
  const isPresent = kind === 'present';
  const fillable =
    useItems(registryId).data?.items.filter((item) => !item.isOpenEnded && unitsLeftOf(item) > 0) ?? [];
  const filled = isPresent ? fillable.find(({ id }) => id === values.itemId) : undefined;
  const unitsLeft = filled ? unitsLeftOf(filled) : 1;

  const form = useForm({
    values,
    onChange: (changes) => change('giverName' in changes ? { ...changes, guestId: '' } : changes),
    errors: {
      giverName: checkLength(tidyLine(values.giverName), { ...limits.giverName, min: 1 }),
      amountCents: isPresent ? null : validateAmount(values.amountCents, limits.directCents),
      description: isPresent ? checkLength(tidyLine(values.description), limits.giftDescription) : null,
    },
    errorContexts: { amountCents: 'amount' },
    onSubmit: async (attempt) => {
      const what = isPresent
        ? {
            description: filled ? null : values.description,
            itemId: filled?.id,
            quantity: Math.min(Number(values.quantity), unitsLeft),
          }
        : { amountCents: parseTypedAmount(values.amountCents).cents ?? undefined };
      const giver = { giverName: values.giverName, guestId: values.guestId || undefined };
      const isLast = isFinishing.current && waiting.length === 0;
      // The next one is typed while this one is on its way.
      setEntries(waiting.length > 0 ? waiting : [{ ...blank, kind: values.kind }]);
      form.untouch();
      if (!isLast) fields.current.giver?.focus();
      try {
        const gift = await recordGift(registryId, { kind, ...giver, ...what }, attempt);
        setRecorded((earlier) => [gift, ...earlier]);
        if (isLast) onClose();
      } catch (error) {
        setEntries((later) => [values, ...later.filter(isBegun)]);
        throw error;
      }
    },
  });
  const [last] = recorded;
  const undo = async ({ id }: Gift): Promise<void> => {
    await removeGift(registryId, id);
    setRecorded((earlier) => earlier.filter((gift) => gift.id !== id));
  };
  const finish = (): void => {
    if (!isBegun(values)) return onClose();
    isFinishing.current = true;
    fields.current.giver?.form?.querySelector<HTMLElement>('[type=submit]')?.click();
    isFinishing.current = false;
  };
  const next = (field: HTMLInputElement | null): void => void (fields.current.next = field);

  return (
    <FormDialog
      title={t('record.title')}
      form={form}
      action={t('record.save')}
      other={{ label: t('record.done'), onClick: finish }}
      onClose={onClose}
    >
      <div role="status">
        {last ? (
          <Spread gap={[1, 2]}>
            <span>
              {t('record.saved', {
                count: recorded.length,
                name: last.giverName,
                gift: last.takes === 'amount' ? money(last.amountCents) : last.name,
              })}
            </span>
            <Button variant="quiet" busy={undoing.busy} onClick={() => undoing.run(() => undo(last))}>
              {t('record.undo')}
            </Button>
          </Spread>
        ) : (
          <Muted>{t('record.lead')}</Muted>
        )}
      </div>
      <ErrorNotice error={undoing.error} />
      <RadioGroup<string>
        {...form.bind('kind')}
        look="chips"
        legend={t('record.kind')}
        choices={recordedForms.map((value) => ({ value, label: t(`direct.kind.${value}`) }))}
      />
      <TextField
        {...form.bind('giverName')}
        onBlur={undefined}
        ref={(field) => void (fields.current.giver = field)}
        label={t('record.giver')}
        hint={values.guestId ? t('record.isGuest') : undefined}
        autoComplete="off"
        enterKeyHint="next"
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !fields.current.next) return;
          event.preventDefault();
          fields.current.next.focus();
        }}
      />
      <GuestSuggestions
        registryId={registryId}
        typed={values.guestId ? '' : values.giverName}
        onChoose={({ id, name }) => {
          change({ guestId: id, giverName: name });
          fields.current.next?.focus();
        }}
      />
      {!isPresent && (
        <TextField
          {...form.bind('amountCents')}
          onBlur={undefined}
          ref={next}
          label={t('record.amount')}
          inputMode="decimal"
          autoComplete="off"
          adornment="€"
        />
      )}
      {isPresent && fillable.length > 0 && (
        <SelectField {...form.bind('itemId')} label={t('record.listed')}>
          <option value="">{t('record.unlisted')}</option>
          {fillable.map(({ id, name, selectedOptions }) => (
            <option key={id} value={id}>
              {[name, ...selectedOptions.map(({ label }) => label)].join(' · ')}
            </option>
          ))}
        </SelectField>
      )}
      {isPresent && !filled && (
        <TextField
          {...form.bind('description')}
          ref={next}
          optional
          autoComplete="off"
          label={t('record.description')}
        />
      )}
      {unitsLeft > 1 && (
        <SelectField {...form.bind('quantity')} label={t('common:quantity.label')}>
          {Array.from({ length: unitsLeft }, (_, index) => (
            <option key={index}>{index + 1}</option>
          ))}
        </SelectField>
      )}
    </FormDialog>
  );
}
