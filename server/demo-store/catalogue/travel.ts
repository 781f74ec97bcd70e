import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';

export const travel = [
  ...shelf(
    category.islands,
    [
      product(1901, 'sailboat', 42000, brand.periplio, 117, {
        en: ['Small Cyclades sailing day', 'A skippered day for two from Naxos, with lunch on deck.'],
        el: [
          'Ιστιοπλοΐα στις Μικρές Κυκλάδες',
          'Ημερήσια απόδραση για δύο από τη Νάξο, με καπετάνιο και γεύμα εν πλω.',
        ],
        featured: true,
        alsoIn: [category.newlyweds],
      }),
      product(1902, 'sunrise', 89000, brand.periplio, 95, {
        en: ['Three nights in Santorini', 'A cave house for two above the caldera.'],
        el: ['Τρεις νύχτες στη Σαντορίνη', 'Υπόσκαφο για δύο, με πρωινό και θέα στην καλντέρα.'],
        alsoIn: [category.newlyweds],
      }),
      product(1903, 'dolphin', 13000, brand.periplio, 66, {
        en: ['Dolphin watching in Alonnisos', 'A day for two in the marine park with a biologist.'],
        el: ['Με τα δελφίνια της Αλοννήσου', 'Μια μέρα για δύο στο θαλάσσιο πάρκο, παρέα με βιολόγο.'],
      }),
      product(1904, 'volcano', 7000, brand.periplio, 43, {
        en: ['Nisyros volcano walk', 'A guided descent into the crater for two.'],
        el: ['Στο ηφαίστειο της Νισύρου', 'Κατάβαση στον κρατήρα Στέφανο με ξεναγό, για δύο άτομα.'],
      }),
    ],
    { type: 'Digital' },
  ),
  ...shelf(
    category.mountains,
    [
      product(1905, 'snow-capped-mountain', 31000, brand.orivane, 48, {
        en: ['Two days on Mount Olympus', 'A guided climb for two, with a night at the refuge.'],
        el: ['Διήμερη ανάβαση στον Όλυμπο', 'Για δύο, με οδηγό βουνού και διανυκτέρευση στο καταφύγιο.'],
      }),
      product(1906, 'horse-racing', 9500, brand.orivane, 62, {
        en: ['Horse riding in Pelion', 'Two hours for two along the old mule paths.'],
        el: ['Ιππασία στο Πήλιο', 'Δίωρη βόλτα για δύο, σε μονοπάτια κάτω από τις καστανιές.'],
      }),
      product(1907, 'parachute', 11000, brand.orivane, 51, {
        en: ['Paragliding over Lefkada', 'A tandem flight that lands on the beach.'],
        el: ['Αλεξίπτωτο πλαγιάς στη Λευκάδα', 'Πτήση με εκπαιδευτή και προσγείωση στην παραλία Κάθισμα.'],
      }),
    ],
    { type: 'Digital' },
  ),
  ...shelf(
    category.culture,
    [
      product(1908, 'classical-building', 16000, brand.periplio, 138, {
        en: ['Private Acropolis tour', 'An early visit for two with an archaeologist.'],
        el: ['Ιδιωτική ξενάγηση στην Ακρόπολη', 'Για δύο, με αρχαιολόγο, νωρίς το πρωί πριν από τον κόσμο.'],
      }),
      product(1909, 'grapes', 8500, brand.periplio, 104, {
        en: ['Wine tasting in Nemea', 'Two wineries, eight wines and meze for two.'],
        el: ['Οινογευσία στη Νεμέα', 'Δύο οινοποιεία, οκτώ ετικέτες και μεζέδες για δύο.'],
      }),
      product(1910, 'performing-arts', 24500, brand.periplio, 70, {
        en: ['An evening at Epidaurus', 'Two seats at the ancient theatre and a night in Nafplio.'],
        el: ['Μια βραδιά στην Επίδαυρο', 'Δύο θέσεις στο αρχαίο θέατρο και διανυκτέρευση στο Ναύπλιο.'],
      }),
    ],
    { type: 'Digital' },
  ),
];
