import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';
import { size } from './options';

export const baby = [
  ...shelf(category.nursery, [
    product(1301, 'baby-bottle', 2790, brand.nanourio, 455, {
      en: ['Glass baby bottles', 'Three anti-colic bottles with soft silicone teats.'],
      el: ['Γυάλινα μπιμπερό', 'Τρία μπιμπερό κατά των κολικών, με μαλακή θηλή σιλικόνης.'],
      alsoIn: [category.newBaby],
    }),
    product(1302, 'bathtub', 5490, brand.nanourio, 167, {
      en: ['Baby bath', 'A non-slip tub that supports a newborn’s back.'],
      el: ['Βρεφική μπανιέρα', 'Αντιολισθητική, στηρίζει σωστά την πλάτη του νεογέννητου.'],
      alsoIn: [category.newBaby],
    }),
    product(1303, 'crescent-moon', 3490, brand.nanourio, 293, {
      en: ['Moon night light', 'A gentle glow that fades once the baby is asleep.'],
      el: ['Φωτάκι νυκτός φεγγαράκι', 'Απαλό φως που σβήνει σιγά σιγά μόλις το μωρό αποκοιμηθεί.'],
      featured: true,
      alsoIn: [category.newBaby],
    }),
    product(1304, 'carousel-horse', 6290, brand.nanourio, 108, {
      en: ['Carousel music box', 'A painted horse turns to the sound of a lullaby.'],
      el: ['Μουσικό κουτί καρουζέλ', 'Το ζωγραφιστό αλογάκι γυρίζει στον ρυθμό ενός νανουρίσματος.'],
      alsoIn: [category.newBaby],
    }),
    product(1305, 'duck', 990, brand.oikoria, 377, {
      en: ['Bath duck', 'Natural rubber, with no holes for water to get in.'],
      el: ['Παπάκι για το μπάνιο', 'Από φυσικό καουτσούκ, χωρίς τρύπες που κρατούν νερό.'],
    }),
    product(1306, 'footprints', 2150, brand.oikoria, 201, {
      en: ['Baby footprint kit', 'Soft clay and a frame to remember how small they were.'],
      el: ['Σετ για βρεφικό αποτύπωμα', 'Πηλός και κορνίζα, για να θυμάστε πόσο μικρά ήταν τα πατουσάκια.'],
      alsoIn: [category.newBaby],
    }),
  ]),
  ...shelf(category.softToys, [
    product(1307, 'teddy-bear', 3990, brand.nanourio, 571, {
      en: ['Classic teddy bear', 'Forty centimetres of best friend, safe from birth.'],
      el: ['Λούτρινο αρκουδάκι', 'Ο πρώτος του φίλος, 40 εκ., κατάλληλο από τη γέννηση.'],
      featured: true,
      alsoIn: [category.newBaby],
    }),
    product(1308, 'rabbit', 2490, brand.oikoria, 284, {
      en: ['Cuddly bunny', 'Organic cotton, with long ears made for holding.'],
      el: ['Λαγουδάκι αγκαλιάς', 'Από οργανικό βαμβάκι, με μακριά αυτιά για μικρά χεράκια.'],
    }),
    product(1309, 'giraffe', 10490, brand.nanourio, 49, {
      en: ['Giant plush giraffe', 'It stands 120 cm tall and watches over the nursery.'],
      el: ['Μεγάλη λούτρινη καμηλοπάρδαλη', 'Με ύψος 120 εκ., έχει τον νου της σε όλο το παιδικό δωμάτιο.'],
      saleCents: 8390,
    }),
    product(1310, 'turtle', 2650, brand.oikoria, 146, {
      en: ['Plush sea turtle', 'A loggerhead sewn from recycled fibres.'],
      el: ['Λούτρινη θαλάσσια χελώνα', 'Μια μικρή καρέτα καρέτα από ανακυκλωμένες ίνες.'],
    }),
    product(1311, 'unicorn', 3250, brand.oikoria, 232, {
      en: ['Unicorn cushion', 'A velvety cushion with a rainbow mane.'],
      el: ['Μαξιλάρι μονόκερος', 'Βελούδινο, με χαίτη στα χρώματα του ουράνιου τόξου.'],
    }),
  ]),
  ...shelf(category.kidsWear, [
    product(1312, 'socks', 1490, brand.oikoria, 339, {
      en: ['Baby socks, five pairs', 'Seamless cotton socks that actually stay on.'],
      el: ['Βρεφικά καλτσάκια, 5 ζευγάρια', 'Βαμβακερά, χωρίς ραφές, και δεν φεύγουν από το πόδι.'],
      alsoIn: [category.newBaby],
      options: [size(['0–6 months', '0–6 μηνών'], ['6–12 months', '6–12 μηνών'])],
    }),
    product(1313, 'backpack', 4490, brand.oikoria, 258, {
      en: ['School backpack', 'Padded straps and reflective trim for the first year.'],
      el: ['Σχολική τσάντα', 'Με ενισχυμένους ιμάντες και ανακλαστικά, έτοιμη για την πρώτη δημοτικού.'],
    }),
    product(1314, 'ballet-shoes', 2590, brand.linarelle, 87, {
      en: ['Children’s ballet shoes', 'Soft satin with ribbons, for the first lessons.'],
      el: ['Παιδικά παπούτσια μπαλέτου', 'Σατέν με κορδέλες, για τα πρώτα πλιέ.'],
      options: [size('28', '30', '32', '34')],
      soldOut: ['32'],
    }),
  ]),
];
