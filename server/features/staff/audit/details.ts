import type { StaffHistoryEntry } from '#shared/contracts/staff-access';
import type { RemedyRequest } from '#shared/contracts/staff-management';
import { centsToDecimal, decimalToCents } from '#shared/money';
import type { AlertKind, Remedy, StaffAction, StaffRole } from '#shared/vocabulary';

type Parts = StaffHistoryEntry['parts'];

export const roleDetail = (name: string, role: StaffRole): string => `${name}: ${role}`;

function roleParts(detail: string): Parts {
  const colon = detail.lastIndexOf(': ');
  return { text: detail.slice(0, colon), role: detail.slice(colon + 2) as StaffRole };
}

export const addedDetail = (itemId: string, sku: string): string => `${itemId} ${sku}`;

export function addedParts(detail: string): { itemId: string; sku: string } {
  const space = detail.indexOf(' ');
  return { itemId: detail.slice(0, space), sku: detail.slice(space + 1) };
}

/** The history outlasts an erasure, so it keeps no whole address. */
export const maskedEmail = (email: string): string => email.replace(/(?<=.).*@/, '…@');

export function remedyDetail(
  { kind, orderId }: { kind: AlertKind; orderId: number | null },
  { remedy, amountCents, reason, email }: RemedyRequest,
): string {
  return [
    kind,
    orderId,
    remedy,
    amountCents === undefined ? null : `€${centsToDecimal(amountCents)}`,
    reason,
    email && maskedEmail(email),
  ]
    .filter(Boolean)
    .join(' · ');
}

function remedyParts(detail: string): Parts {
  const [, kind, orderId, remedy, amount, text] =
    /^(\S+)(?: · (\d+))? · (\w+)(?: · €(\d+\.\d\d))?(?: · (.*))?$/s.exec(detail) ?? [];
  return {
    alertKind: kind as AlertKind,
    orderId: orderId ? Number(orderId) : undefined,
    remedy: remedy as Remedy,
    amountCents: decimalToCents(amount ?? '') ?? undefined,
    text,
  };
}

/** Takes the history's one line of text apart again. */
export function partsOf(action: StaffAction, detail: string | null): Parts {
  if (detail === null) return {};
  if (action.startsWith('delivery')) return { deliveryId: detail };
  switch (action) {
    case 'alertSettled':
    case 'remedyFailed':
      return remedyParts(detail);
    case 'roleGiven':
      return roleParts(detail);
    case 'orderPreviewed':
    case 'orderAttached':
      return { orderId: Number(detail) };
    case 'sold':
    case 'saleFailed':
    case 'saleCorrected':
    case 'saleUndone':
    case 'undoFailed':
    case 'salesChecked':
      return { receipt: detail };
    case 'productAdded':
      return { text: addedParts(detail).sku };
    case 'monthRead':
    case 'workbookMade':
    case 'monthClosed':
      return { month: detail };
    case 'listsExported':
    case 'addressesExported':
      return { rows: Number(detail) };
    default:
      return { text: detail };
  }
}
