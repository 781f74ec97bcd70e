import type { Registry } from '#shared/contracts/registries';
import { displayPostcode } from '#shared/rules/address';

export const addressNames = ['homeAddress', 'giftsAddress', 'equipmentAddress'] as const;
export type AddressName = (typeof addressNames)[number];

const blankAddress = { address: '', city: '', region: '', zip: '', country: 'GR', phone: '' };
export type TypedAddress = typeof blankAddress;
type AddressValues = Record<`${AddressName}.${keyof TypedAddress}`, string>;

const blankFields = {
  type: '',
  ownerName: '',
  ownerSurname: '',
  partnerName: '',
  partnerSurname: '',
  name: '',
  message: '',
  welcomeText: '',
  welcomeTranslation: '',
  slug: '',
  eventDate: '',
  isUndecided: false,
  endDate: '',
  guestCount: '',
  termsAccepted: false,
  wantsDelivery: false,
  giftsGoHome: true,
  equipmentGoesHome: true,
  delivery: '',
  privacy: '',
  searchable: true,
  takesMoney: true,
};

/** A registry as the wizard and the settings forms hold it. */
export type RegistryValues = typeof blankFields & AddressValues;

function addressValues(addressFor: (name: AddressName) => TypedAddress): AddressValues {
  const entries = addressNames.flatMap((name) =>
    Object.entries(addressFor(name)).map(([part, value]) => [`${name}.${part}`, value]),
  );
  return Object.fromEntries(entries) as AddressValues;
}

export const blankValues: RegistryValues = { ...blankFields, ...addressValues(() => blankAddress) };

export function valuesOfRegistry(registry: Registry): RegistryValues {
  return {
    type: registry.type,
    ownerName: registry.ownerName,
    ownerSurname: registry.ownerSurname,
    partnerName: registry.partnerName ?? '',
    partnerSurname: registry.partnerSurname ?? '',
    name: registry.name,
    message: registry.message ?? '',
    welcomeText: registry.welcomeText ?? '',
    welcomeTranslation: registry.welcomeTranslation ?? '',
    slug: registry.slug,
    eventDate: registry.eventDate ?? '',
    isUndecided: registry.eventDate === null,
    endDate: registry.endDate ?? '',
    guestCount: String(registry.guestCount),
    termsAccepted: true,
    wantsDelivery: Boolean(registry.homeAddress),
    giftsGoHome: !registry.giftsAddress,
    equipmentGoesHome: !registry.equipmentAddress,
    delivery: registry.delivery ?? '',
    privacy: registry.privacy,
    searchable: registry.searchable,
    takesMoney: registry.takesMoney,
    ...addressValues((name) => {
      const saved = registry[name];
      if (!saved) return blankAddress;
      return { ...saved, region: saved.region ?? '', zip: displayPostcode(saved.zip, saved.country) };
    }),
  };
}

export function addressOf(values: RegistryValues, name: AddressName): TypedAddress {
  return {
    address: values[`${name}.address`],
    city: values[`${name}.city`],
    region: values[`${name}.region`],
    zip: values[`${name}.zip`],
    country: values[`${name}.country`],
    phone: values[`${name}.phone`],
  };
}

export function addressesInUse(values: RegistryValues): AddressName[] {
  if (values.type === 'group-activity' && !values.wantsDelivery) return [];
  const isUsed = {
    homeAddress: true,
    giftsAddress: !values.giftsGoHome,
    equipmentAddress: !values.equipmentGoesHome,
  };
  return addressNames.filter((name) => isUsed[name]);
}
