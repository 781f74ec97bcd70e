import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits, maxParcels } from '#shared/limits';
import type { FieldErrors, Form } from '#client/lib/form/use-form';
import { TextField } from '#client/ui/Field';
import { validateText } from '../parts/validation';

type NumberField = `parcel.${number}`;
export type TrackingValues = Record<'carrier' | NumberField, string>;

const numberFields = Array.from({ length: maxParcels }, (_, index): NumberField => `parcel.${index}`);

export function trackingValues(carrier: string, numbers: string[] = []): TrackingValues {
  return { ...Object.fromEntries(numberFields.map((name, index) => [name, numbers[index] ?? ''])), carrier };
}

export function trackingErrors(values: TrackingValues): FieldErrors<TrackingValues> {
  return {
    ...Object.fromEntries(
      numberFields.map((name) => [name, validateText(values[name] ?? '', limits.trackingNumber)]),
    ),
    carrier: validateText(values.carrier, limits.carrier),
  };
}

export function trackingOf(values: TrackingValues): { carrier: string; trackingNumbers: string[] } {
  return {
    carrier: values.carrier,
    trackingNumbers: numberFields.map((name) => values[name]?.trim() ?? '').filter(Boolean),
  };
}

/** A scanner ends each label with Enter, which must not send the form while parcels remain. */
function goOnAfterNumber(event: KeyboardEvent<HTMLInputElement>): void {
  const field = event.currentTarget;
  if (event.key !== 'Enter' || !field.value) return;
  event.preventDefault();
  const fields = [...(field.form?.querySelectorAll('input') ?? [])];
  fields[fields.indexOf(field) + 1]?.focus();
}

/** There is always one empty field after the last number. */
export function TrackingFields({ form: { bind, values } }: { form: Form<TrackingValues> }): ReactNode {
  const { t } = useTranslation('staff');
  const count = numberFields.map((name) => Boolean(values[name])).lastIndexOf(true) + 2;
  return (
    <>
      {numberFields.slice(0, count).map((name, index) => (
        <TextField
          key={name}
          {...bind(name)}
          label={index === 0 ? t('delivery.trackingNumber') : t('tracking.parcel', { number: index + 1 })}
          optional
          autoComplete="off"
          onKeyDown={goOnAfterNumber}
        />
      ))}
      <TextField {...bind('carrier')} label={t('delivery.carrier')} optional />
    </>
  );
}
