import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateInAthens } from '#shared/calendar';
import type { Address } from '#shared/contracts/address';
import type { Branch } from '#shared/contracts/branches';
import { limits } from '#shared/limits';
import type { Form } from '#client/lib/form/use-form';
import { RadioGroup } from '#client/ui/Choices';
import { TextArea, TextField } from '#client/ui/Field';
import { Columns, Muted } from '#client/ui/Layout';
import { useAddressLine } from '#client/entities/receiving/use-address-line';
import { AddressInputs } from '#client/entities/registry/form/AddressFields';
import type { DeliveryValues } from './values';

interface Props {
  form: Form<DeliveryValues>;
  known?: Address | null;
  /** Where bulky goods go when the known address is chosen. */
  bulky?: Address | null;
  pickup: Address | null;
  branches: Branch[];
}

export function DestinationFields({
  form: { bind, values },
  known,
  bulky,
  pickup,
  branches,
}: Props): ReactNode {
  const { t } = useTranslation(['receiving', 'wizard']);
  const addressLine = useAddressLine();
  const choices = [
    ...(known ? [{ value: 'known', label: t('form.known'), hint: addressLine(known) }] : []),
    { value: 'other', label: t(known ? 'form.other' : 'form.anAddress') },
    {
      value: 'pickup',
      label: t('form.pickup'),
      hint: pickup && branches.length === 0 ? addressLine(pickup) : undefined,
    },
  ];
  const isSplit =
    values.destination === 'known' && known && bulky && addressLine(bulky) !== addressLine(known);
  return (
    <>
      <RadioGroup {...bind('destination')} legend={t('form.where')} choices={choices} />
      {isSplit && <Muted>{t('form.bulky', { address: addressLine(bulky) })}</Muted>}
      {values.destination === 'pickup' && branches.length > 0 && (
        <RadioGroup
          {...bind('branchId')}
          legend={t('form.branch')}
          choices={branches.map(({ id, name, address, hours }) => ({
            value: id,
            label: name,
            hint: [address, ...hours.split('\n')].filter(Boolean).join(' · '),
          }))}
        />
      )}
      {values.destination === 'other' && (
        <AddressInputs name="delivery" bind={(part) => bind(`address.${part}`)} />
      )}
      <Columns>
        <TextField {...bind('recipient')} label={t('form.recipient')} optional autoComplete="name" />
        {values.destination !== 'other' && (
          <TextField
            {...bind('phone')}
            label={t('wizard:address.phone')}
            optional
            type="tel"
            autoComplete="tel"
          />
        )}
      </Columns>
      <TextField
        {...bind('notBefore')}
        label={t('form.notBefore')}
        hint={t('form.notBeforeHint')}
        optional
        type="date"
        min={dateInAthens(new Date())}
      />
      <TextArea {...bind('note')} label={t('form.note')} optional counterMax={limits.deliveryNote.max} />
    </>
  );
}
