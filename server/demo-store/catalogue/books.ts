import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';

export const books = [
  ...shelf(
    category.books,
    [
      product(1701, 'open-book', 2990, brand.melanofi, 433, {
        en: ['Recipes from the Islands', 'Two hundred dishes gathered from home kitchens.'],
        el: ['Συνταγές από τα νησιά', 'Διακόσια πιάτα, όπως τα μαγειρεύουν στα σπίτια του Αιγαίου.'],
        alsoIn: [category.newlyweds],
      }),
      product(1702, 'blue-book', 2450, brand.melanofi, 197, {
        en: ['The Illustrated Odyssey', 'The long way home, retold for ages eight and up.'],
        el: ['Εικονογραφημένη Οδύσσεια', 'Το ταξίδι για την Ιθάκη, για αναγνώστες από οκτώ ετών.'],
      }),
      product(1703, 'green-book', 1980, brand.melanofi, 78, {
        en: ['Herbs of the Greek Mountains', 'How to recognise, gather and brew them.'],
        el: ['Βότανα των ελληνικών βουνών', 'Πώς να τα αναγνωρίζετε, πότε να τα μαζεύετε, πώς να τα πίνετε.'],
      }),
      product(1704, 'orange-book', 1590, brand.melanofi, 269, {
        en: ['Aesop at Bedtime', 'Forty fables, each five minutes long.'],
        el: ['Ο Αίσωπος για καληνύχτα', 'Σαράντα μύθοι των πέντε λεπτών, λίγο πριν σβήσει το φως.'],
        alsoIn: [category.newBaby],
      }),
      product(1705, 'books', 11200, brand.melanofi, 46, {
        en: ['Modern Greek Poets boxed set', 'Six clothbound volumes, from Solomos to Karyotakis.'],
        el: ['Κασετίνα Νεοέλληνες ποιητές', 'Έξι πανόδετοι τόμοι, από τον Σολωμό ως τον Καρυωτάκη.'],
        saleCents: 8960,
      }),
      product(1706, 'world-map', 5200, brand.melanofi, 65, {
        en: ['Great World Atlas', 'Large-format maps for planning the next journey.'],
        el: ['Μεγάλος παγκόσμιος άτλας', 'Χάρτες μεγάλου σχήματος, για να σχεδιάσετε το επόμενο ταξίδι.'],
      }),
    ],
    { taxClass: 'books' },
  ),
  ...shelf(category.stationery, [
    product(1707, 'fountain-pen', 7800, brand.melanofi, 102, {
      en: ['Fountain pen', 'A smooth steel nib, boxed with a bottle of ink.'],
      el: ['Πένα γραφής', 'Γλιστρά στο χαρτί και έρχεται σε κασετίνα με το μελάνι της.'],
    }),
    product(1708, 'notebook-with-decorative-cover', 3600, brand.oikoria, 183, {
      en: ['Hand-bound guest book', 'A hundred blank pages for everyone’s wishes.'],
      el: ['Χειροποίητο βιβλίο ευχών', 'Εκατό λευκές σελίδες για τις ευχές των καλεσμένων σας.'],
      alsoIn: [category.newlyweds],
    }),
    product(1709, 'notebook', 1250, brand.oikoria, 316, {
      en: ['Hardback notebook', 'Ruled A5 pages that lie flat when open.'],
      el: ['Σημειωματάριο με σκληρό εξώφυλλο', 'Ριγέ, σε μέγεθος Α5, μένει ανοιχτό χωρίς να το κρατάτε.'],
    }),
    product(1710, 'artist-palette', 5850, brand.oikoria, 89, {
      en: ['Oil painting set', 'Eighteen colours, five brushes and a wooden palette.'],
      el: ['Σετ ελαιογραφίας', 'Δεκαοκτώ χρώματα, πέντε πινέλα και ξύλινη παλέτα.'],
    }),
    product(1711, 'crayon', 890, brand.oikoria, 352, {
      en: ['Beeswax crayons', 'Twelve chunky colours that wash off little hands.'],
      el: ['Κηρομπογιές από μελισσοκέρι', 'Δώδεκα χοντρές μπογιές που φεύγουν με λίγο νερό.'],
    }),
    product(1712, 'globe-showing-europe-africa', 6150, brand.oikoria, 77, {
      en: ['Illuminated globe', 'Countries by day, mountains and oceans by night.'],
      el: ['Φωτιζόμενη υδρόγειος', 'Σβηστή δείχνει τα κράτη, αναμμένη τα βουνά και τους ωκεανούς.'],
    }),
  ]),
];
