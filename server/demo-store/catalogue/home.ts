import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';
import { colour, everyColour, modifier, size } from './options';

export const home = [
  ...shelf(category.bath, [
    product(1001, 'kimono', 6490, brand.linarelle, 412, {
      en: ['Kimono bathrobe', 'Soft waffle cotton that dries quickly, with two deep pockets.'],
      el: ['Μπουρνούζι κιμονό', 'Από απαλό βαμβακερό πικέ που στεγνώνει γρήγορα, με δύο βαθιές τσέπες.'],
      featured: true,
      alsoIn: [category.newlyweds],
      options: [colour('red', 'blue', 'white'), size('S', 'M', 'L')],
    }),
    product(1010, 'soap', 1690, brand.oikoria, 530, {
      en: ['Olive oil soap set', 'Six bars cut by hand and cured for two months.'],
      el: ['Σετ σαπούνια ελαιολάδου', 'Έξι πλάκες κομμένες στο χέρι, με ωρίμανση δύο μηνών.'],
    }),
    product(1011, 'shower', 11900, brand.oikoria, 64, {
      en: ['Rain shower head', 'A wide steel head that feels generous and uses less water.'],
      el: ['Κεφαλή ντους βροχής', 'Φαρδιά και ανοξείδωτη, για χορταστικό ντους με λιγότερο νερό.'],
    }),
    product(1012, 'lotion-bottle', 2450, brand.kerameli, 143, {
      en: ['Ceramic soap dispenser', 'Glazed stoneware with a pump that never drips.'],
      el: ['Κεραμική αντλία σαπουνιού', 'Με γυαλιστερό υάλωμα και μηχανισμό που δεν στάζει.'],
    }),
  ]),
  ...shelf(category.livingRoom, [
    product(1002, 'couch-and-lamp', 119000, brand.drysteno, 23, {
      en: ['Made-to-order sofa', 'A solid beech frame, finished just as you like it.'],
      el: ['Καναπές κατά παραγγελία', 'Σκελετός από μασίφ οξιά και κάθε λεπτομέρεια στα μέτρα σας.'],
      alsoIn: [category.newlyweds],
      options: [
        everyColour,
        size(['Two-seater', 'Διθέσιος'], ['Three-seater', 'Τριθέσιος']),
        modifier(['Fabric', 'Ύφασμα'], ['Linen', 'Λινό'], ['Velvet', 'Βελούδο'], ['Bouclé', 'Μπουκλέ']),
        modifier(['Legs', 'Πόδια'], ['Oak', 'Δρυς'], ['Walnut', 'Καρυδιά'], ['Steel', 'Μέταλλο']),
        modifier(['Cushions', 'Μαξιλάρια'], ['Soft', 'Μαλακά'], ['Firm', 'Σκληρά']),
        modifier(['Arms', 'Μπράτσα'], ['Slim', 'Λεπτά'], ['Wide', 'Φαρδιά']),
      ],
      variantCents: { 'Three-seater': 149000 },
      soldOut: ['Mustard/Three-seater'],
    }),
    product(1013, 'couch-and-lamp', 54900, brand.oikoria, 47, {
      en: ['Compact sofa with floor lamp', 'A reading corner that fits the smallest flat.'],
      el: ['Μικρός καναπές με φωτιστικό δαπέδου', 'Μια γωνιά για διάβασμα που χωράει και σε γκαρσονιέρα.'],
      alsoIn: [category.studentFlat],
    }),
  ]),
  ...shelf(category.bedroom, [
    product(1014, 'bed', 78900, brand.drysteno, 38, {
      en: ['Oak double bed', 'Solid oak with a slatted base, for a 160 × 200 cm mattress.'],
      el: ['Διπλό δρύινο κρεβάτι', 'Μασίφ δρυς με ανατομικές τάβλες, για στρώμα 160 × 200 εκ.'],
      featured: true,
      alsoIn: [category.newlyweds],
    }),
  ]),
  ...shelf(category.diningOffice, [
    product(1015, 'chair', 8990, brand.drysteno, 204, {
      en: ['Beech dining chair', 'The classic coffee-house chair, built for long lunches.'],
      el: ['Καρέκλα τραπεζαρίας από οξιά', 'Η κλασική του καφενείου, για τραπέζια που κρατούν ώρες.'],
    }),
    product(1016, 'file-cabinet', 15000, brand.oikoria, 31, {
      en: ['Steel filing cabinet', 'Lockable drawers on quiet runners, sized to go under a desk.'],
      el: ['Μεταλλική συρταριέρα γραφείου', 'Κλειδώνει, κλείνει αθόρυβα και χωράει κάτω από το γραφείο.'],
    }),
  ]),
  ...shelf(category.decor, [
    product(1017, 'amphora', 12800, brand.kerameli, 88, {
      en: ['Sifnos amphora vase', 'Thrown and painted by hand, so no two are alike.'],
      el: [
        'Βάζο αμφορέας Σίφνου',
        'Πλασμένο στον τροχό και ζωγραφισμένο στο χέρι. Κανένα δεν είναι ίδιο με άλλο.',
      ],
      featured: true,
      alsoIn: [category.newlyweds],
    }),
    product(1018, 'mirror', 13950, brand.oikoria, 72, {
      en: ['Oval wall mirror', 'A slim frame that brightens a hall or a bedroom.'],
      el: ['Οβάλ καθρέφτης τοίχου', 'Με λεπτή κορνίζα, δίνει φως στο χολ ή στο υπνοδωμάτιο.'],
      saleCents: 11150,
    }),
    product(1019, 'mantelpiece-clock', 9650, brand.drysteno, 41, {
      en: ['Walnut mantel clock', 'A silent movement in a hand-polished case.'],
      el: ['Επιτραπέζιο ρολόι από καρυδιά', 'Αθόρυβος μηχανισμός σε κάσα λουστραρισμένη στο χέρι.'],
    }),
    product(1020, 'candle', 1890, brand.oikoria, 688, {
      en: ['Beeswax pillar candle', 'Sixty hours of warm light and a faint scent of honey.'],
      el: ['Κερί από μελισσοκέρι', 'Εξήντα ώρες ζεστό φως με διακριτικό άρωμα μελιού.'],
    }),
    product(1021, 'framed-picture', 7400, brand.oikoria, 96, {
      en: ['Framed landscape print', 'The hills of Arcadia on cotton paper, 50 × 50 cm.'],
      el: ['Κάδρο με τοπίο', 'Οι πλαγιές της Αρκαδίας σε βαμβακερό χαρτί, 50 × 50 εκ.'],
    }),
    product(1022, 'light-bulb', 3990, brand.voltanis, 351, {
      en: ['Smart bulb trio', 'Dim them or warm their light from your phone.'],
      el: ['Σετ 3 έξυπνες λάμπες', 'Ρυθμίστε ένταση και απόχρωση από το κινητό σας.'],
      alsoIn: [category.studentFlat],
    }),
    product(1023, 'alarm-clock', 2290, brand.oikoria, 177, {
      en: ['Twin-bell alarm clock', 'Loud enough for a nine o’clock lecture.'],
      el: ['Ρετρό ξυπνητήρι', 'Για να μη χαθεί ξανά το πρωινό μάθημα.'],
      alsoIn: [category.studentFlat],
    }),
    product(1024, 'basket', 3450, brand.oikoria, 219, {
      en: ['Wicker basket', 'Woven willow for throws, toys or a Sunday picnic.'],
      el: ['Ψάθινο καλάθι', 'Πλεγμένο από λυγαριά, για ριχτάρια, παιχνίδια ή πικνίκ.'],
    }),
  ]),
  ...shelf(category.garden, [
    product(1025, 'potted-plant', 4200, brand.oikoria, 133, {
      en: ['Houseplant in a clay pot', 'Happy in half shade and forgiving of holidays.'],
      el: ['Φυτό σε πήλινη γλάστρα', 'Αγαπά την ημισκιά και σας συγχωρεί όταν λείπετε διακοπές.'],
    }),
    product(1026, 'wind-chime', 2750, brand.oikoria, 58, {
      en: ['Glass wind chime', 'A light, clear note whenever the breeze reaches the balcony.'],
      el: ['Γυάλινο μελωδικό βεράντας', 'Κουδουνίζει γλυκά με το πρώτο αεράκι.'],
    }),
    product(1027, 'toolbox', 10000, brand.oikoria, 162, {
      en: ['Home toolbox, 85 pieces', 'Everything a first home needs for shelves and small repairs.'],
      el: ['Εργαλειοθήκη 85 τεμαχίων', 'Ό,τι χρειάζεται το πρώτο σπίτι για ράφια και μερεμέτια.'],
      alsoIn: [category.studentFlat],
    }),
    product(1028, 'ladder', 6790, brand.oikoria, 54, {
      en: ['Wooden ladder', 'Light pine with wide rungs, tall enough for the loft.'],
      el: ['Ξύλινη σκάλα', 'Ελαφριά και σταθερή, φτάνει άνετα ως το πατάρι.'],
    }),
  ]),
];
