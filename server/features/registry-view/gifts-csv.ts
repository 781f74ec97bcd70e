import { dateInAthens } from '#shared/calendar';
import type { Gift } from '#shared/contracts/gifts';
import type { Language } from '#shared/languages';
import { type Cell, toCsv } from '#server/platform/spreadsheets/csv';

const words: Record<Language, Record<Gift['status'] | 'yes' | 'no', string> & { headings: string[] }> = {
  en: {
    headings: [
      'Date',
      'From',
      'E-mail',
      'Gift',
      'Options',
      'Quantity',
      'Amount (€)',
      'Refunded (€)',
      'Status',
      'Wishes',
      'Thanked',
      'Order',
    ],
    paid: 'Paid',
    awaitingPayment: 'Awaiting payment',
    refunded: 'Refunded',
    yes: 'Yes',
    no: 'No',
  },
  el: {
    headings: [
      'Ημερομηνία',
      'Από',
      'E-mail',
      'Δώρο',
      'Επιλογές',
      'Ποσότητα',
      'Ποσό (€)',
      'Επιστροφή (€)',
      'Κατάσταση',
      'Ευχές',
      'Ευχαριστήριο',
      'Παραγγελία',
    ],
    paid: 'Πληρώθηκε',
    awaitingPayment: 'Αναμένεται πληρωμή',
    refunded: 'Επιστράφηκε',
    yes: 'Ναι',
    no: 'Όχι',
  },
};

export function giftsCsv(gifts: Gift[], language: Language): string {
  const said = words[language];
  const rows = gifts.map((gift): Cell[] => [
    dateInAthens(new Date(gift.givenAt)),
    gift.giverName,
    gift.giverEmail,
    gift.name,
    gift.selectedOptions.map(({ name, label }) => `${name}: ${label}`).join(' / '),
    gift.quantity,
    { cents: gift.amountCents },
    { cents: gift.refundedCents },
    said[gift.status],
    gift.wishes,
    gift.thanked ? said.yes : said.no,
    gift.orderId,
  ]);
  return toCsv([said.headings, ...rows], language);
}
