import { dateInAthens } from '#shared/calendar';
import type { Branch } from '#shared/contracts/branches';
import type { DeliveryView } from '#shared/contracts/receiving';
import { limits } from '#shared/limits';
import type { FieldErrors } from '#client/lib/form/use-form';
import { checkDate, checkLine, validateAddress } from '#client/entities/registry/form/validation';
import type { TypedAddress } from '#client/entities/registry/form/values';
import type { DeliveryBody } from './api';

const blankValues = {
  /** `all` keeps a changed delivery's gifts as they are. */
  scope: 'all',
  /** `known`, `other` or `pickup`. */
  destination: 'known',
  branchId: '',
  'address.address': '',
  'address.city': '',
  'address.region': '',
  'address.zip': '',
  'address.country': 'GR',
  'address.phone': '',
  recipient: '',
  phone: '',
  notBefore: '',
  note: '',
};
export type DeliveryValues = typeof blankValues;

/** Units by gift id. */
export type Quantities = Record<string, number>;

export function firstValues(
  hasAddress: boolean,
  branches: Branch[],
  delivery?: DeliveryView,
): DeliveryValues {
  const notBefore = delivery?.notBefore ?? '';
  return {
    ...blankValues,
    destination: hasAddress && delivery?.method !== 'pickup' ? 'known' : 'pickup',
    branchId: delivery?.branch?.id ?? (branches.length === 1 ? (branches[0]?.id ?? '') : ''),
    recipient: delivery?.recipient ?? '',
    phone: delivery?.phone ?? '',
    notBefore: notBefore < dateInAthens(new Date()) ? '' : notBefore,
    note: delivery?.note ?? '',
  };
}

function addressIn(values: DeliveryValues): TypedAddress {
  return {
    address: values['address.address'],
    city: values['address.city'],
    region: values['address.region'],
    zip: values['address.zip'],
    country: values['address.country'],
    phone: values['address.phone'],
  };
}

export function validateDelivery(values: DeliveryValues, branches: Branch[]): FieldErrors<DeliveryValues> {
  const lacksBranch = values.destination === 'pickup' && branches.length > 0 && !values.branchId;
  const addressErrors = values.destination === 'other' ? validateAddress(addressIn(values)) : {};
  return {
    ...Object.fromEntries(Object.entries(addressErrors).map(([part, issue]) => [`address.${part}`, issue])),
    branchId: lacksBranch ? { code: 'required' } : null,
    recipient: checkLine(values.recipient, { ...limits.giverName, min: 0 }),
    notBefore: values.notBefore ? checkDate(values.notBefore) : null,
    note: checkLine(values.note, limits.deliveryNote),
  };
}

export function linesOf(quantities: Quantities): { giftId: string; quantity: number }[] {
  return Object.entries(quantities).flatMap(([giftId, quantity]) =>
    quantity > 0 ? [{ giftId, quantity }] : [],
  );
}

export function bodyOf(values: DeliveryValues, quantities: Quantities): DeliveryBody {
  const { destination, recipient, phone, notBefore, note } = values;
  return {
    method: destination === 'pickup' ? 'pickup' : 'address',
    branchId: values.branchId || undefined,
    lines: values.scope === 'some' ? linesOf(quantities) : undefined,
    ...(destination === 'other' ? { address: addressIn(values) } : { phone }),
    recipient,
    notBefore: notBefore || null,
    note,
  };
}
