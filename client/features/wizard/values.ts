import type { Account } from '#shared/contracts/accounts';
import { deliveryChoices, privacyLevels, type RegistryType, registryTypes } from '#shared/vocabulary';
import type { Body } from '../../lib/api/request';

const addressNames = ['homeAddress', 'giftsAddress', 'equipmentAddress'] as const;
export type AddressName = (typeof addressNames)[number];

const blankAddress = { address: '', city: '', region: '', zip: '', country: 'GR', phone: '' };
export type TypedAddress = typeof blankAddress;

const blankFields = {
  type: '',
  ownerName: '',
  ownerSurname: '',
  partnerName: '',
  partnerSurname: '',
  name: '',
  message: '',
  eventDate: '',
  isUndecided: false,
  guestCount: '',
  termsAccepted: false,
  wantsDelivery: false,
  giftsGoHome: true,
  equipmentGoesHome: true,
  delivery: '',
  privacy: '',
  searchable: true,
};

export type WizardValues = typeof blankFields & Record<`${AddressName}.${keyof TypedAddress}`, string>;

const blankValues = {
  ...blankFields,
  ...Object.fromEntries(
    addressNames.flatMap((name) =>
      Object.entries(blankAddress).map(([part, value]) => [`${name}.${part}`, value]),
    ),
  ),
} as WizardValues;

/** Lists for children and private parties stay out of search unless the owner says otherwise. */
const discreetTypes: RegistryType[] = ['baptism', 'baby-shower', 'birthday'];

function oneOf<T extends string>(allowed: readonly T[], value: unknown): T | undefined {
  return allowed.find((candidate) => candidate === value);
}

export function asRegistryType(value: unknown): RegistryType | undefined {
  return oneOf(registryTypes, value);
}

/** What the owner entered, over suggestions that follow the account and the event type until then. */
export function valuesOf(entered: Record<string, unknown>, account: Account, canHold: boolean): WizardValues {
  const suggested: WizardValues = {
    ...blankValues,
    ownerName: account.firstName,
    ownerSurname: account.lastName,
    'homeAddress.phone': account.phone ?? '',
  };
  const sound = Object.entries(suggested).map(([name, suggestion]) => [
    name,
    typeof entered[name] === typeof suggestion ? entered[name] : suggestion,
  ]);
  const values = Object.fromEntries(sound) as WizardValues;
  return {
    ...values,
    type: asRegistryType(values.type) ?? '',
    privacy:
      oneOf(privacyLevels, values.privacy) ?? (oneOf(discreetTypes, values.type) ? 'shareable' : 'public'),
    delivery: canHold ? (oneOf(deliveryChoices, values.delivery) ?? 'hold') : 'address',
  };
}

export function addressOf(values: WizardValues, name: AddressName): TypedAddress {
  return {
    address: values[`${name}.address`],
    city: values[`${name}.city`],
    region: values[`${name}.region`],
    zip: values[`${name}.zip`],
    country: values[`${name}.country`],
    phone: values[`${name}.phone`],
  };
}

export function addressesInUse(values: WizardValues): AddressName[] {
  if (values.type === 'group-activity' && !values.wantsDelivery) return [];
  const isUsed = {
    homeAddress: true,
    giftsAddress: !values.giftsGoHome,
    equipmentAddress: !values.equipmentGoesHome,
  };
  return addressNames.filter((name) => isUsed[name]);
}

/** Expects values without faults. */
export function toNewRegistry(values: WizardValues): Body<'POST /registries'> {
  const addresses = addressesInUse(values);
  return {
    type: asRegistryType(values.type) ?? 'other',
    name: values.name,
    ownerName: values.ownerName,
    ownerSurname: values.ownerSurname,
    partnerName: values.partnerName || undefined,
    partnerSurname: values.partnerSurname || undefined,
    message: values.message || undefined,
    eventDate: values.isUndecided ? null : values.eventDate,
    guestCount: Number(values.guestCount),
    termsAccepted: values.termsAccepted,
    privacy: oneOf(privacyLevels, values.privacy) ?? 'private',
    searchable: values.privacy === 'public' && values.searchable,
    delivery: addresses.length > 0 ? oneOf(deliveryChoices, values.delivery) : undefined,
    ...Object.fromEntries(addresses.map((name) => [name, addressOf(values, name)])),
  };
}
