import { centsToDecimal, formatCents } from '#shared/money';
import type { OrderRow } from '../features/checkout/orders/queries';
import type { CardRow, Entry } from '../features/gift-money/queries';
import { balanceOf } from '../features/ledger/entry-types';
import type { RegistryRow } from '../features/registries/queries';
import { ownerNames, readAddress } from '../features/registries/rules';
import type { MoneyHistory, RegistrySummary } from '../features/staff/history';

const minuteOf = (instant: string): string => `${instant.slice(0, 16).replace('T', ' ')}Z`;

export function headingText({ registry, owners }: RegistrySummary): string {
  const emails = owners.map(({ email }) => email);
  const marks = [
    registry.closed_at && 'closed',
    registry.deleted_at && 'deleted',
    registry.suspended_at && `suspended: ${registry.suspension_reason}`,
  ];
  return [registry.id, registry.name, ownerNames(registry), ...emails, ...marks].filter(Boolean).join(' · ');
}

function addressLines(registry: RegistryRow): string[] {
  const addresses = {
    Home: registry.home_address,
    Gifts: registry.gifts_address,
    Equipment: registry.equipment_address,
  };
  return Object.entries(addresses).flatMap(([name, json]) => {
    const place = readAddress(json);
    if (!place) return [];
    const { address, zip, city, region, country, phone } = place;
    return `  ${name}: ${[address, zip, city, region, country, phone].filter(Boolean).join(', ')}`;
  });
}

const orderLine = (order: OrderRow): string =>
  [`  ${minuteOf(order.placed_at)}`, order.id, order.payment_status, order.giver_name, order.giver_email]
    .filter(Boolean)
    .join('  ');

/** The end of a code is enough to find it at the store, and too little to spend. */
const cardLine = (card: CardRow): string =>
  `  ${minuteOf(card.created_at)}  …${card.code.slice(-4)}  ${formatCents(card.amount_cents, 'en')}  ${
    card.redeemed_at ? 'redeemed' : card.issued_at ? 'issued' : 'not yet issued'
  }`;

function entryLine(entry: Entry, itemName: string): string {
  const figure =
    entry.amount_cents === 0
      ? `${entry.units} for ${centsToDecimal(entry.units_value_cents)}`
      : centsToDecimal(entry.amount_cents);
  const order = entry.order_id === null ? '' : `order ${entry.order_id}`;
  return [
    `  ${minuteOf(entry.created_at)}`,
    entry.type.padEnd(17),
    figure.padStart(14),
    order.padEnd(12),
    itemName,
    entry.note ?? '',
  ]
    .join('  ')
    .trimEnd();
}

export function historyText(history: MoneyHistory): string {
  const { registry, orders, entries, cards, nameOf } = history;
  const section = (title: string, lines: string[]): string[] => [
    title,
    ...(lines.length > 0 ? lines : ['  None.']),
  ];
  return [
    headingText(history),
    ...section('Addresses', addressLines(registry)),
    ...section('Orders', orders.map(orderLine)),
    ...section(
      'Ledger',
      entries.map((entry) => entryLine(entry, nameOf(entry.item_id, 'en'))),
    ),
    ...section('Gift cards', cards.map(cardLine)),
    `Balance  ${formatCents(balanceOf(entries), 'en')}`,
  ].join('\n');
}
