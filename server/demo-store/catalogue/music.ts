import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';

export const music = [
  ...shelf(category.strings, [
    product(1851, 'guitar', 32900, brand.ichorda, 82, {
      en: ['Electric guitar', 'Comes with a practice amp, a strap and a bag.'],
      el: ['Ηλεκτρική κιθάρα', 'Με ενισχυτή μελέτης, ζώνη και θήκη, έτοιμη για την πρώτη πρόβα.'],
      saleCents: 27900,
    }),
    product(1852, 'violin', 27500, brand.ichorda, 35, {
      en: ['Student violin', 'Full size, in spruce and maple, with a bow and case.'],
      el: ['Μαθητικό βιολί', 'Μέγεθος 4/4, από έλατο και σφενδάμι, με δοξάρι και θήκη.'],
    }),
    product(1853, 'musical-keyboard', 59900, brand.ichorda, 58, {
      en: ['Digital piano', '88 weighted keys, and headphones for the quiet hours.'],
      el: ['Ψηφιακό πιάνο', 'Με 88 βαρυκεντρισμένα πλήκτρα και ακουστικά για τις ώρες κοινής ησυχίας.'],
    }),
    product(1854, 'accordion', 148000, brand.ichorda, 6, {
      en: ['Piano accordion', '72 basses and a voice that fills a village square.'],
      el: ['Ακορντεόν', 'Με 72 μπάσα και φωνή που ξεσηκώνει ολόκληρη πλατεία.'],
    }),
  ]),
  ...shelf(category.windPercussion, [
    product(1855, 'saxophone', 68500, brand.ichorda, 12, {
      en: ['Alto saxophone', 'Lacquered brass with a warm, easy tone.'],
      el: ['Άλτο σαξόφωνο', 'Λακαριστός ορείχαλκος με ζεστό ήχο και εύκολο φύσημα.'],
    }),
    product(1856, 'trumpet', 23900, brand.ichorda, 21, {
      en: ['B-flat trumpet', 'A dependable first instrument for the town band.'],
      el: ['Τρομπέτα σε σι ύφεση', 'Το ιδανικό πρώτο όργανο για τη φιλαρμονική.'],
    }),
    product(1857, 'flute', 2200, null, 93, {
      en: ['Shepherd’s flute', 'Cut from cane and tuned by ear in Epirus.'],
      el: ['Ποιμενική φλογέρα', 'Από καλάμι, φτιαγμένη και κουρδισμένη με το αυτί στην Ήπειρο.'],
    }),
    product(1858, 'drum', 12200, brand.ichorda, 39, {
      en: ['Snare drum', 'A 14-inch shell, with sticks and a stand.'],
      el: ['Ταμπούρο', 'Στις 14 ίντσες, με μπαγκέτες και βάση.'],
    }),
    product(1859, 'maracas', 1390, brand.oikoria, 114, {
      en: ['Wooden maracas', 'A painted pair for the youngest member of the band.'],
      el: ['Ξύλινες μαράκες', 'Ένα πολύχρωμο ζευγάρι για το μικρότερο μέλος της ορχήστρας.'],
    }),
  ]),
];
