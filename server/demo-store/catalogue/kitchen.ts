import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';
import { colour } from './options';

export const kitchen = [
  ...shelf(category.cookware, [
    product(1101, 'cooking', 5000, brand.oikoria, 486, {
      en: ['Cast-iron frying pan', 'Ready seasoned, 28 cm, and at home on any hob.'],
      el: ['Μαντεμένιο τηγάνι', 'Στα 28 εκ., έτοιμο για χρήση σε κάθε τύπο εστίας.'],
      featured: true,
      alsoIn: [category.studentFlat],
    }),
    product(1102, 'pot-of-food', 14900, brand.thalvero, 274, {
      en: ['Enamelled casserole', 'Five litres for slow stews and Sunday roasts.'],
      el: ['Εμαγιέ γάστρα', 'Πέντε λίτρα για σιγομαγειρεμένο στιφάδο και κυριακάτικο ψητό.'],
      featured: true,
      saleCents: 11900,
      alsoIn: [category.newlyweds],
    }),
    product(1103, 'shallow-pan-of-food', 6850, brand.thalvero, 139, {
      en: ['Two-handled sauté pan', 'Wide enough for prawn saganaki for six.'],
      el: ['Σοτέζα με δύο λαβές', 'Χωράει γαρίδες σαγανάκι για έξι και βγαίνει ίσια στο τραπέζι.'],
    }),
    product(1104, 'kitchen-knife', 8490, brand.thalvero, 231, {
      en: ['Chef’s knife', 'A forged 20 cm blade with an olive-wood handle.'],
      el: ['Μαχαίρι του σεφ', 'Σφυρήλατη λάμα 20 εκ. και λαβή από ξύλο ελιάς.'],
    }),
    product(1105, 'fondue', 7290, brand.oikoria, 67, {
      en: ['Fondue set', 'A pot, a burner and six forks for cheese or chocolate.'],
      el: ['Σετ φοντί', 'Σκεύος, καμινέτο και έξι πιρούνια, για τυρί ή σοκολάτα.'],
      saleCents: 5790,
    }),
    product(1106, 'timer-clock', 1190, brand.oikoria, 308, {
      en: ['Kitchen timer', 'Wind it up for as much as an hour. No batteries needed.'],
      el: ['Χρονόμετρο κουζίνας', 'Κουρδιστό, μετρά ως μία ώρα χωρίς μπαταρίες.'],
    }),
    product(1107, 'pie', 2890, brand.kerameli, 156, {
      en: ['Stoneware pie dish', 'Even heat for a crisp base every time.'],
      el: ['Πυρίμαχη ταρτιέρα', 'Ψήνει ομοιόμορφα, για φύλλο τραγανό και από κάτω.'],
    }),
    product(1108, 'jar', 2390, brand.oikoria, 245, {
      en: ['Glass storage jars', 'Four airtight jars for pulses, coffee and spoon sweets.'],
      el: ['Γυάλινα βάζα αποθήκευσης', 'Τέσσερα αεροστεγή βάζα για όσπρια, καφέ και γλυκό του κουταλιού.'],
    }),
  ]),
  ...shelf(category.tableware, [
    product(1109, 'fork-and-knife-with-plate', 24900, brand.kerameli, 187, {
      en: ['Porcelain dinner set', 'Plates and cutlery for six, all dishwasher safe.'],
      el: ['Σερβίτσιο πορσελάνης', 'Πιάτα και μαχαιροπίρουνα για έξι. Μπαίνουν όλα στο πλυντήριο.'],
      featured: true,
      alsoIn: [category.newlyweds],
    }),
    product(1110, 'fork-and-knife', 11500, brand.thalvero, 198, {
      en: ['Cutlery set, 30 pieces', 'Polished steel with a reassuring weight.'],
      el: ['Μαχαιροπίρουνα 30 τεμαχίων', 'Από γυαλιστερό ατσάλι, για κάθε μέρα και για τις γιορτές.'],
      alsoIn: [category.newlyweds],
    }),
    product(1111, 'bowl-with-spoon', 3190, brand.oikoria, 263, {
      en: ['Breakfast bowls', 'Four deep bowls with matching spoons.'],
      el: ['Μπολ πρωινού', 'Τέσσερα βαθιά μπολ με τα κουτάλια τους.'],
      options: [colour('blue', 'white', 'terracotta')],
      soldOut: ['Terracotta'],
    }),
    product(1112, 'salt', 1450, brand.oikoria, 122, {
      en: ['Glass salt shaker', 'A tight steel lid keeps the damp out.'],
      el: ['Γυάλινη αλατιέρα', 'Με ανοξείδωτο καπάκι που κρατά μακριά την υγρασία.'],
    }),
    product(1113, 'spoon', 3690, brand.oikoria, 91, {
      en: ['Dessert spoons', 'Twelve small spoons for offering guests something sweet.'],
      el: ['Κουταλάκια του γλυκού', 'Μια ντουζίνα, για κέρασμα όπως παλιά.'],
    }),
    product(1114, 'bento-box', 2690, brand.oikoria, 174, {
      en: ['Divided lunch box', 'Leakproof compartments take last night’s dinner to work.'],
      el: ['Φαγητοδοχείο με χωρίσματα', 'Κλείνει ερμητικά και φέρνει το σπιτικό φαγητό στο γραφείο.'],
      alsoIn: [category.studentFlat],
    }),
  ]),
  ...shelf(category.drinkware, [
    product(1115, 'teapot', 4490, brand.kerameli, 149, {
      en: ['Ceramic teapot', 'A litre of mountain tea, with a removable strainer.'],
      el: ['Κεραμική τσαγιέρα', 'Με αποσπώμενο σουρωτήρι, για ένα λίτρο τσάι του βουνού.'],
    }),
    product(1116, 'hot-beverage', 3290, brand.oikoria, 604, {
      en: ['Greek coffee cups', 'Six thick-walled cups with saucers.'],
      el: ['Φλιτζάνια ελληνικού καφέ', 'Έξι χοντρά φλιτζάνια με πιατάκι, για καϊμάκι που κρατάει.'],
      featured: true,
    }),
    product(1117, 'wine-glass', 5890, brand.thalvero, 322, {
      en: ['Crystal wine glasses', 'Six fine-rimmed glasses that let a red breathe.'],
      el: ['Κρυστάλλινα ποτήρια κρασιού', 'Εξάδα με λεπτό χείλος, που αφήνει το κόκκινο να αναπνεύσει.'],
      alsoIn: [category.newlyweds],
    }),
    product(1118, 'clinking-glasses', 4690, brand.thalvero, 211, {
      en: ['Pair of champagne flutes', 'For the first toast and every anniversary after it.'],
      el: ['Ζευγάρι ποτήρια σαμπάνιας', 'Για την πρώτη πρόποση και για κάθε επέτειο.'],
      alsoIn: [category.newlyweds],
    }),
    product(1119, 'tumbler-glass', 3850, brand.oikoria, 118, {
      en: ['Whisky tumblers', 'Four heavy-based glasses with room for ice.'],
      el: ['Ποτήρια ουίσκι', 'Τετράδα με βαριά βάση και χώρο για μπόλικο πάγο.'],
    }),
    product(1120, 'cocktail-glass', 4250, brand.oikoria, 76, {
      en: ['Martini glasses', 'Four long-stemmed glasses for drinks on the terrace.'],
      el: ['Ποτήρια μαρτίνι', 'Τέσσερα κολονάτα για κοκτέιλ στη βεράντα.'],
      soldOut: true,
    }),
    product(1121, 'beer-mug', 2190, brand.oikoria, 103, {
      en: ['Beer mugs', 'Two half-litre mugs that can go in the freezer.'],
      el: ['Ποτήρια μπίρας με λαβή', 'Δύο του μισού λίτρου, που αντέχουν και στην κατάψυξη.'],
    }),
  ]),
];
