import { dateInAthens } from '#shared/calendar';
import type { Gift } from '#shared/contracts/gifts';
import type { Language } from '#shared/languages';
import { type Cell, toCsv } from '#server/platform/spreadsheets/csv';

type Way = 'shop' | 'outside' | 'envelope' | 'transfer' | 'present';

const words: Record<Language, Record<Gift['status'] | Way | 'yes' | 'no', string> & { headings: string[] }> =
  {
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
        'Through',
      ],
      paid: 'Paid',
      awaitingPayment: 'Awaiting payment',
      refunded: 'Refunded',
      promised: 'Promised',
      declared: 'Not confirmed',
      received: 'Received',
      shop: 'The shop',
      outside: 'A promise',
      envelope: 'An envelope',
      transfer: 'A bank transfer',
      present: 'In person',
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
        'Μέσω',
      ],
      paid: 'Πληρώθηκε',
      awaitingPayment: 'Αναμένεται πληρωμή',
      refunded: 'Επιστράφηκε',
      promised: 'Το ανέλαβε',
      declared: 'Χωρίς επιβεβαίωση',
      received: 'Παραλήφθηκε',
      shop: 'Κατάστημα',
      outside: 'Δώρο από αλλού',
      envelope: 'Φάκελος',
      transfer: 'Κατάθεση',
      present: 'Από κοντά',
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
    said[gift.orderId === null ? (gift.kind as Way) : 'shop'],
  ]);
  return toCsv([said.headings, ...rows], language);
}
