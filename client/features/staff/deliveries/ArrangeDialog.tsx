import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Gift } from '#shared/contracts/gifts';
import type { DeliveryView } from '#shared/contracts/receiving';
import type { ListRecord } from '#shared/contracts/staff-desk';
import { limits } from '#shared/limits';
import { usePages } from '#client/lib/api/use-pages';
import { useForm, useValues } from '#client/lib/form/use-form';
import { oneOf } from '#client/lib/one-of';
import { Checkbox, RadioGroup } from '#client/ui/Choices';
import { Dialog } from '#client/ui/Dialog';
import { TextField } from '#client/ui/Field';
import { Pending } from '#client/ui/Pending';
import { toast } from '#client/ui/toast';
import { useRecord, send } from '../api';
import { addressText } from '../parts/address-text';
import { distinctAddresses, storedAddresses } from '../parts/distinct-addresses';
import { FormDialog } from '#client/ui/FormDialog';
import { ProductName } from '../parts/ProductName';
import { Table } from '../parts/Table';
import { validateText, validateUnits } from '../parts/validation';
import { deskPaths } from '../paths';

interface ArrangeDialogProps {
  listId: string;
  /** The one to change. Without it, a new one is requested. */
  delivery?: DeliveryView;
  onClose: () => void;
}

interface Candidate extends Pick<Gift, 'name' | 'selectedOptions'> {
  giftId: string;
  /** Units that are in the delivery or held. */
  max: number;
  initial: number;
}

type Values = Record<'to' | 'notBefore' | 'note' | `units.${string}`, string> & { isChoosing: boolean };

function candidatesOf(held: Gift[], delivery?: DeliveryView): Candidate[] {
  const heldOf = (giftId: string): number => held.find(({ id }) => id === giftId)?.units?.held ?? 0;
  const inside = (delivery?.lines ?? []).map((line) => ({
    ...line,
    max: line.quantity + heldOf(line.giftId),
    initial: line.quantity,
  }));
  const outside = held
    .filter(({ id }) => !inside.some(({ giftId }) => giftId === id))
    .map((gift) => ({
      ...gift,
      giftId: gift.id,
      max: heldOf(gift.id),
      initial: delivery ? 0 : heldOf(gift.id),
    }));
  return [...inside, ...outside].filter(({ max }) => max > 0);
}

function ArrangeForm({
  record,
  held,
  delivery,
  onClose,
}: Omit<ArrangeDialogProps, 'listId'> & { record: ListRecord; held: Gift[] }): ReactNode {
  const { t } = useTranslation('staff');
  const navigate = useNavigate();
  const candidates = candidatesOf(held, delivery);
  const stored = distinctAddresses(record).map(({ name, address }) => ({
    value: name,
    label: t(`address.${name}`),
    hint: addressText(address),
  }));
  const unchanged = delivery?.address && {
    value: 'usual',
    label: t('arrange.keep'),
    hint: addressText(delivery.address),
  };
  const usual = !delivery &&
    stored.some(({ value }) => value === 'equipment') && {
      value: 'usual',
      label: t('arrange.usual'),
      hint: t('arrange.usualHint'),
    };
  const { branches } = record.receiving;
  const pickups = branches.map(({ id, name, address }) => ({
    value: id,
    label: t('branches.pickup', { name }),
    hint: address,
  }));
  const atShop = (branches.length === 0 || (delivery?.method === 'pickup' && !delivery.branch)) && {
    value: 'pickup',
    label: t('delivery.pickup'),
  };
  const choices = [unchanged, usual, ...stored, ...pickups, atShop].filter((choice) => !!choice);

  const [typed, onChange] = useValues<Values>({
    to: delivery?.method === 'pickup' ? (delivery.branch?.id ?? 'pickup') : (choices[0]?.value ?? 'pickup'),
    notBefore: delivery?.notBefore ?? '',
    note: delivery?.note ?? '',
    isChoosing: false,
  });
  const values: Values = {
    ...Object.fromEntries(candidates.map(({ giftId, initial }) => [`units.${giftId}`, String(initial)])),
    ...typed,
  };
  const unitsOf = (giftId: string): string => values[`units.${giftId}`] ?? '';
  const chosen = values.isChoosing ? candidates : [];
  const lines = chosen
    .map(({ giftId }) => ({ giftId, quantity: Number(unitsOf(giftId)) }))
    .filter(({ quantity }) => quantity > 0);

  const form = useForm<Values>({
    values,
    onChange,
    errorContexts: { isChoosing: 'choice' },
    errors: {
      ...Object.fromEntries(
        chosen.map(({ giftId, max }) => [`units.${giftId}`, validateUnits(unitsOf(giftId), max)]),
      ),
      isChoosing: values.isChoosing && lines.length === 0 ? { code: 'required' } : null,
      note: validateText(values.note, limits.deliveryNote),
    },
    onSubmit: async (attempt) => {
      const branchId = branches.find(({ id }) => id === values.to)?.id;
      const body = {
        branchId,
        method: branchId || values.to === 'pickup' ? ('pickup' as const) : ('address' as const),
        to: oneOf(storedAddresses, values.to),
        lines: values.isChoosing ? lines : undefined,
        notBefore: values.notBefore || null,
        note: values.note,
      };
      if (delivery) {
        await send('PUT /staff/deliveries/{deliveryId}', { params: { deliveryId: delivery.id }, body });
        toast(t('arrange.changed'));
        return onClose();
      }
      const { id, otherDeliveryIds } = await send(
        'POST /staff/registries/{id}/deliveries',
        {
          params: { id: record.id },
          body,
        },
        attempt,
      );
      toast(t(otherDeliveryIds.length > 0 ? 'arrange.requestedSeveral' : 'arrange.requested'));
      void navigate(deskPaths.delivery(id));
    },
  });

  const action = t(delivery ? 'arrange.change' : 'arrange.request');
  return (
    <FormDialog focusesField title={action} action={action} form={form} onClose={onClose}>
      <p>{t('arrange.text')}</p>
      <RadioGroup {...form.bind('to')} legend={t('delivery.to')} choices={choices} />
      <Checkbox
        {...form.bind('isChoosing')}
        label={t('arrange.choose')}
        hint={t(delivery ? 'arrange.otherwiseSame' : 'arrange.otherwiseAll')}
      />
      {values.isChoosing && (
        <Table
          label={t('delivery.lines')}
          rows={candidates}
          keyOf={({ giftId }) => giftId}
          columns={[
            { title: t('field.product'), cell: (gift) => <ProductName of={gift} /> },
            {
              title: t('field.units'),
              isNumeric: true,
              cell: ({ giftId, name, max }) => (
                <div className="desk-amount">
                  <TextField
                    {...form.bind(`units.${giftId}`)}
                    label={t('field.unitsOf', { name })}
                    adornment={`/ ${max}`}
                    inputMode="numeric"
                    autoComplete="off"
                  />
                </div>
              ),
            },
          ]}
        />
      )}
      <TextField {...form.bind('notBefore')} type="date" label={t('delivery.dueOn')} optional />
      <TextField {...form.bind('note')} label={t('delivery.note')} optional autoComplete="off" />
    </FormDialog>
  );
}

/** Staff can choose only among the list's stored addresses and pickup. */
export function ArrangeDialog({ listId: id, ...rest }: ArrangeDialogProps): ReactNode {
  const { t } = useTranslation('staff');
  const record = useRecord(id);
  const held = usePages(
    'GET /staff/registries/{id}/gifts',
    {
      params: { id },
      query: { place: 'held', limit: limits.pageSize.max },
    },
    { revalidateAll: true },
  );
  const { hasMore, isLoadingMore, error, loadMore } = held;
  useEffect(() => {
    if (hasMore && !isLoadingMore && !error) loadMore();
  }, [hasMore, isLoadingMore, error, loadMore]);
  if (record.data && held.data && !hasMore)
    return <ArrangeForm record={record.data} held={held.data} {...rest} />;
  return (
    <Dialog title={t(rest.delivery ? 'arrange.change' : 'arrange.request')} onClose={rest.onClose}>
      <Pending read={record.data ? { ...held, data: undefined } : record} height="18rem" />
    </Dialog>
  );
}
