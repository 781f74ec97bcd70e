import { isCalendarDate } from '#shared/calendar';
import { countryCodes } from '#shared/countries';
import type { FieldIssue } from '#shared/error-codes';
import { limits, type Range } from '#shared/limits';
import { normalisePostcode, regionIsRequired } from '#shared/rules/address';
import { checkLength, checkPersonName, tidyLine } from '#shared/rules/text';
import type { FieldErrors } from '#client/lib/form/use-form';
import { addressesInUse, addressOf, type RegistryValues, type TypedAddress } from './values';

export const errorContexts = {
  type: 'eventType',
  ownerName: 'name',
  ownerSurname: 'name',
  partnerName: 'name',
  partnerSurname: 'name',
  delivery: 'choice',
  guestCount: 'guestCount',
  'homeAddress.country': 'country',
  'giftsAddress.country': 'country',
  'equipmentAddress.country': 'country',
} as const;

export function checkLine(typed: string, range: Range): FieldIssue | null {
  return checkLength(tidyLine(typed), range);
}

function checkOptionalName(typed: string): FieldIssue | null {
  const name = tidyLine(typed);
  return name ? checkPersonName(name) : null;
}

export function checkDate(date: string): FieldIssue | null {
  if (date === '') return { code: 'required' };
  const year = Number(date.slice(0, 4));
  const isSound = isCalendarDate(date) && year >= limits.eventYear.min && year <= limits.eventYear.max;
  return isSound ? null : { code: 'invalid_date' };
}

function checkGuestCount(typed: string): FieldIssue | null {
  const { min, max } = limits.guestCount;
  if (typed.trim() === '') return { code: 'required' };
  if (!/^-?\d+$/.test(typed.trim())) return { code: 'invalid' };
  if (Number(typed) < min) return { code: 'too_small', limit: min };
  return Number(typed) > max ? { code: 'too_big', limit: max } : null;
}

export function validateEvent(values: RegistryValues): FieldErrors<RegistryValues> {
  return {
    type: values.type ? null : { code: 'required' },
    ownerName: checkPersonName(tidyLine(values.ownerName)),
    ownerSurname: checkPersonName(tidyLine(values.ownerSurname)),
    partnerName: checkOptionalName(values.partnerName),
    partnerSurname: checkOptionalName(values.partnerSurname),
    name: checkLine(values.name, limits.registryName),
    message: checkLine(values.message, limits.message),
    eventDate: values.isUndecided ? null : checkDate(values.eventDate),
    guestCount: checkGuestCount(values.guestCount),
    termsAccepted: values.termsAccepted ? null : { code: 'terms_required' },
  };
}

/** Whether a phone number exists is the server's to say: the numbering plans are too heavy to ship. */
export function validateAddress({
  address,
  city,
  region,
  zip,
  country,
  phone,
}: TypedAddress): FieldErrors<TypedAddress> {
  return {
    country: countryCodes.includes(country) ? null : { code: 'required' },
    address: checkLine(address, limits.address),
    city: checkLine(city, limits.city),
    region: checkLine(region, { ...limits.region, min: regionIsRequired(country) ? 1 : 0 }),
    zip:
      checkLine(zip, limits.zip) ?? (normalisePostcode(zip, country) ? null : { code: 'invalid_postcode' }),
    phone: checkLine(phone, limits.phone),
  };
}

function validateAddresses(values: RegistryValues): FieldErrors<RegistryValues> {
  return Object.fromEntries(
    addressesInUse(values).flatMap((name) =>
      Object.entries(validateAddress(addressOf(values, name))).map(([part, fieldError]) => [
        `${name}.${part}`,
        fieldError,
      ]),
    ),
  );
}

export function validateDelivery(values: RegistryValues): FieldErrors<RegistryValues> {
  const isUnanswered = values.delivery === '' && addressesInUse(values).length > 0;
  return { ...validateAddresses(values), delivery: isUnanswered ? { code: 'required' } : null };
}
