import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';
import { requiredText } from './options';

export const gifts = [
  ...shelf(category.keepsakes, [
    product(1951, 'wrapped-gift', 590, null, 820, {
      en: ['Gift box', 'A sturdy box with tissue paper, a ribbon and a card.'],
      el: ['Κουτί δώρου', 'Σκληρό κουτί με χαρτί αφής, κορδέλα και κάρτα για τις ευχές σας.'],
      sku: 'GIFTBOX-1',
    }),
    product(1952, 'four-leaf-clover', 2800, null, 222, {
      en: ['Lucky clover ornament', 'A brass charm for a new home or a new year.'],
      el: ['Γούρι τετράφυλλο τριφύλλι', 'Ορειχάλκινο, για το καλορίζικο ή για την καινούργια χρονιά.'],
    }),
    product(1953, 'bouquet', 4800, brand.oikoria, 157, {
      en: ['Everlasting bouquet', 'Preserved flowers that last for years without water.'],
      el: ['Ανθοδέσμη που δεν μαραίνεται', 'Αληθινά λουλούδια που κρατούν χρόνια χωρίς νερό.'],
      saleCents: 3840,
    }),
    product(1954, 'old-key', 3900, brand.oikoria, 69, {
      en: ['Housewarming key', 'A bronze key to hang beside a new front door.'],
      el: ['Κλειδί για το νέο σπίτι', 'Μπρούντζινο διακοσμητικό, για να μπείτε με το δεξί.'],
    }),
    product(1955, 'dove', 5700, brand.kerameli, 98, {
      en: ['Ceramic dove', 'Shaped by hand and glazed in white.'],
      el: ['Κεραμικό περιστέρι', 'Πλασμένο στο χέρι, με λευκό υάλωμα, σαν εκείνα της Τήνου.'],
      alsoIn: [category.newlyweds],
    }),
    product(1956, 'spiral-shell', 3300, null, 45, {
      en: ['Seashell paperweight', 'A piece of summer for the desk, cast in plaster.'],
      el: ['Πρες παπιέ κοχύλι', 'Χυτό σε γύψο, για να έχετε λίγο καλοκαίρι στο γραφείο.'],
    }),
  ]),
  ...shelf(category.giftCards, [
    {
      ...product(273816, 'credit-card', 5000, null, 505, {
        en: ['Gift card', 'Sent by email, to spend in any department.'],
        el: ['Δωροκάρτα', 'Φτάνει με email και εξαργυρώνεται σε όλα τα τμήματα.'],
        sku: 'GIFT-CARD',
        type: 'Digital',
        taxClass: 'none',
      }),
      maxQuantity: 1,
    },
  ]),
  // In no category, because it is only ever bought through a registry.
  product(273815, 'money-bag', 0, null, 0, {
    en: ['Group gift contribution', 'Your share of a gift that several guests buy together.'],
    el: ['Συμμετοχή σε ομαδικό δώρο', 'Το δικό σας μερίδιο σε ένα δώρο που κάνετε όλοι μαζί.'],
    sku: 'GROUP-GIFT',
    type: 'Digital',
    taxClass: 'none',
    options: [
      { ...requiredText(['Product', 'Προϊόν'], 40), id: 22072 },
      { ...requiredText(['Variant', 'Παραλλαγή'], 40), id: 22073 },
    ],
  }),
];
