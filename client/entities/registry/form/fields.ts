import { deliveryChoices, privacyLevels, registryTypes } from '#shared/vocabulary';
import type { Body } from '#client/lib/api/request';
import { oneOf } from '#client/lib/one-of';
import { addressesInUse, type AddressName, addressNames, addressOf, type RegistryValues } from './values';

type Fields = Body<'POST /registries'>;
type DeliveryFields = Pick<Fields, AddressName | 'delivery'>;
type PrivacyFields = Pick<Fields, 'privacy' | 'searchable'>;
type EventFields = Omit<Fields, keyof DeliveryFields | keyof PrivacyFields | 'termsAccepted'>;

export function eventFields(values: RegistryValues): EventFields {
  const { name, ownerName, ownerSurname, partnerName, partnerSurname, message, welcomeText, endDate } =
    values;
  return {
    type: oneOf(registryTypes, values.type) ?? 'other',
    name,
    ownerName,
    ownerSurname,
    partnerName,
    partnerSurname,
    message,
    welcomeText,
    eventDate: values.isUndecided ? null : values.eventDate,
    endDate,
    guestCount: Number(values.guestCount),
  };
}

export function deliveryFields(values: RegistryValues): DeliveryFields {
  const used = addressesInUse(values);
  return {
    delivery: used.length > 0 ? (oneOf(deliveryChoices, values.delivery) ?? null) : null,
    ...Object.fromEntries(
      addressNames.map((name) => [name, used.includes(name) ? addressOf(values, name) : null]),
    ),
  };
}

export function privacyFields({ privacy, searchable }: RegistryValues): PrivacyFields {
  return {
    privacy: oneOf(privacyLevels, privacy) ?? 'private',
    // It counts only while the list is public, and is kept for when it is public again.
    searchable,
  };
}
