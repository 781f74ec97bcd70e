import { addDays, dateInAthens } from '#shared/calendar';
import type { Account } from '#shared/contracts/accounts';
import { daysOpenAfterEvent } from '#shared/limits';
import { deliveryChoices, privacyLevels, type RegistryType, registryTypes } from '#shared/vocabulary';
import type { Body } from '#client/lib/api/request';
import type { FieldErrors } from '#client/lib/form/use-form';
import { oneOf } from '#client/lib/one-of';
import { deliveryFields, eventFields, privacyFields } from '#client/entities/registry/form/fields';
import { validateEvent } from '#client/entities/registry/form/validation';
import { blankValues, type RegistryValues } from '#client/entities/registry/form/values';

type NewRegistry = Body<'POST /registries'>;

/** Lists for children and private parties stay out of search unless the owner says otherwise. */
const discreetTypes: RegistryType[] = ['baptism', 'baby-shower', 'birthday'];

export function asRegistryType(value: unknown): RegistryType | undefined {
  return oneOf(registryTypes, value);
}

/** What the owner entered, over suggestions that follow the account and the event type until then. */
export function valuesOf(
  entered: Record<string, unknown>,
  account: Account,
  offered: readonly RegistryType[] = registryTypes,
): RegistryValues {
  const suggested: RegistryValues = {
    ...blankValues,
    ownerName: account.firstName,
    ownerSurname: account.lastName,
    'homeAddress.phone': account.phone ?? '',
  };
  const sound = Object.entries(suggested).map(([name, suggestion]) => [
    name,
    typeof entered[name] === typeof suggestion ? entered[name] : suggestion,
  ]);
  const values = Object.fromEntries(sound) as RegistryValues;
  return {
    ...values,
    type: oneOf(offered, values.type) ?? '',
    privacy:
      oneOf(privacyLevels, values.privacy) ?? (oneOf(discreetTypes, values.type) ? 'shareable' : 'public'),
    delivery: oneOf(deliveryChoices, values.delivery) ?? 'hold',
  };
}

/** A recent event can still have a list, but not one that would be closed from the start. */
export function validateFirstStep(values: RegistryValues): FieldErrors<RegistryValues> {
  const errors = validateEvent(values);
  if (values.isUndecided || errors.eventDate) return errors;
  const hasEnded = addDays(values.eventDate, daysOpenAfterEvent) < dateInAthens(new Date());
  return hasEnded ? { ...errors, eventDate: { code: 'in_the_past' } } : errors;
}

/** Expects values without errors. Empty fields are left out. */
export function toNewRegistry(values: RegistryValues): NewRegistry {
  const fields: NewRegistry = {
    ...eventFields(values),
    ...deliveryFields(values),
    ...privacyFields(values),
    takesMoney: values.takesMoney,
    termsAccepted: values.termsAccepted,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== '')) as NewRegistry;
}
