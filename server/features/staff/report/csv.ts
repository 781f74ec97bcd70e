import type { MonthReport } from '#shared/contracts/staff-management';
import type { Language } from '#shared/languages';
import { type Cell, toCsv } from '#server/platform/spreadsheets/csv';
import { eventTypeNames } from '../../registries/type-names';
import { channelNames, momentText } from './words';

const english = {
  months: [
    'Month',
    'Lists opened',
    'Lists closed',
    'Sales after refunds (€)',
    'Refunds (€)',
    'Exchanged (€)',
    'Collected (€)',
    'Written off (€)',
    'Balance at the end (€)',
    'Paid with gift cards (€)',
    'To take off the store’s reports (€)',
  ],
  sales: 'Sales (€)',
  eventType: 'Event type',
  channel: 'Channel',
  branch: 'Till of the branch',
  noBranch: 'No branch',
  partner: 'Partner site',
  mostListed: ['Most listed', 'SKU', 'Times'],
  mostBought: ['Most bought', 'SKU', 'Units'],
  owedToday: 'Owed today',
  owedAtEnd: 'Owed at the month’s end',
  owed: ['Amount (€)', 'Read from the store at'],
  uncollectedCents: 'Uncollected money',
  overdrawnCents: 'Owed to the shop by lists',
  unspentCardsCents: 'Unspent gift cards',
  heldGoodsCents: 'Held goods',
};

const greek: typeof english = {
  months: [
    'Μήνας',
    'Νέες λίστες',
    'Λίστες που έκλεισαν',
    'Πωλήσεις μετά τις επιστροφές (€)',
    'Επιστροφές (€)',
    'Αλλαγές (€)',
    'Εισπράξεις (€)',
    'Διαγραφές (€)',
    'Υπόλοιπο στο τέλος (€)',
    'Πληρωμές με δωροκάρτες (€)',
    'Αφαιρείται από τις αναφορές του καταστήματος (€)',
  ],
  sales: 'Πωλήσεις (€)',
  eventType: 'Είδος εκδήλωσης',
  channel: 'Κανάλι',
  branch: 'Ταμείο υποκαταστήματος',
  noBranch: 'Χωρίς υποκατάστημα',
  partner: 'Συνεργαζόμενη ιστοσελίδα',
  mostListed: ['Συχνότερα στις λίστες', 'Κωδικός', 'Φορές'],
  mostBought: ['Περισσότερες αγορές', 'Κωδικός', 'Τεμάχια'],
  owedToday: 'Οφειλές σήμερα',
  owedAtEnd: 'Οφειλές στο τέλος του μήνα',
  owed: ['Ποσό (€)', 'Τελευταία ανάγνωση'],
  uncollectedCents: 'Ανείσπρακτα ποσά',
  overdrawnCents: 'Οφειλές λιστών προς το κατάστημα',
  unspentCardsCents: 'Υπόλοιπα δωροκαρτών',
  heldGoodsCents: 'Δώρα σε φύλαξη',
};

const owedFigures = ['uncollectedCents', 'overdrawnCents', 'unspentCardsCents', 'heldGoodsCents'] as const;

export function reportCsv(report: MonthReport, language: Language): string {
  const said = { en: english, el: greek }[language];
  const { cardsCheckedAt } = report.owed;
  const ranked = (products: MonthReport['mostListed']): Cell[][] =>
    products.map(({ name, sku, count }) => [name, sku, count]);
  const branches = report.byBranch.map(({ name, salesCents }) => [
    name ?? said.noBranch,
    { cents: salesCents },
  ]);
  const partners = report.byPartner.map(({ name, salesCents }) => [name, { cents: salesCents }]);
  const tables: Cell[][][] = [
    [
      said.months,
      ...report.months.map((each) => [
        each.month,
        each.listsOpened,
        each.listsClosed,
        ...[
          each.salesCents,
          each.refundedCents,
          each.exchangedCents,
          each.collectedCents,
          each.writtenOffCents,
          each.balanceCents,
          each.paidByCardCents,
          each.countedTwiceCents,
        ].map((cents) => ({ cents })),
      ]),
    ],
    [
      [said.eventType, said.sales],
      ...report.byEventType.map(({ type, salesCents }) => [
        eventTypeNames[type][language],
        { cents: salesCents },
      ]),
    ],
    [
      [said.channel, said.sales],
      ...report.byChannel.map(({ channel, salesCents }) => [
        channelNames[language][channel],
        { cents: salesCents },
      ]),
    ],
    ...(branches.length > 0 ? [[[said.branch, said.sales], ...branches]] : []),
    ...(partners.length > 0 ? [[[said.partner, said.sales], ...partners]] : []),
    [said.mostListed, ...ranked(report.mostListed)],
    [said.mostBought, ...ranked(report.mostBought)],
    [
      [report.isOver ? said.owedAtEnd : said.owedToday, ...said.owed],
      ...owedFigures.map((figure) => [
        said[figure],
        { cents: report.owed[figure] },
        ...(figure === 'unspentCardsCents' && cardsCheckedAt ? [momentText(cardsCheckedAt)] : []),
      ]),
    ],
  ];
  return toCsv(tables.flatMap((table) => [[], ...table]).slice(1), language);
}
