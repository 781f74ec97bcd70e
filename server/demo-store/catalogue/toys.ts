import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';

export const toys = [
  ...shelf(category.play, [
    product(1401, 'locomotive', 6990, brand.zouzouko, 306, {
      en: ['Wooden train set', 'An engine, three wagons and four metres of track.'],
      el: ['Ξύλινο τρενάκι', 'Ατμομηχανή, τρία βαγόνια και τέσσερα μέτρα ράγες.'],
      featured: true,
    }),
    product(1402, 'racing-car', 5450, brand.zouzouko, 193, {
      en: ['Remote-control racing car', 'Half an hour of laps on every charge.'],
      el: ['Τηλεκατευθυνόμενη φόρμουλα', 'Μισή ώρα κόντρες με κάθε φόρτιση.'],
      saleCents: 4350,
    }),
    product(1403, 'fire-engine', 3290, brand.zouzouko, 171, {
      en: ['Toy fire engine', 'With lights, a siren and a ladder that extends.'],
      el: ['Πυροσβεστικό όχημα', 'Με φώτα, σειρήνα και σκάλα που ανοίγει.'],
    }),
    product(1404, 't-rex', 1990, brand.oikoria, 224, {
      en: ['Tyrannosaurus figure', 'Hand painted, with jaws that snap shut.'],
      el: ['Φιγούρα τυραννόσαυρος', 'Βαμμένος στο χέρι, με σαγόνια που ανοιγοκλείνουν.'],
    }),
    product(1405, 'house-with-garden', 12900, brand.zouzouko, 79, {
      en: ['Wooden doll’s house', 'Four furnished rooms and a little garden.'],
      el: ['Ξύλινο κουκλόσπιτο', 'Τέσσερα επιπλωμένα δωμάτια και το δικό του κηπάκι.'],
    }),
    product(1406, 'castle', 8750, brand.zouzouko, 115, {
      en: ['Castle building set', 'Nine hundred bricks, towers and a drawbridge.'],
      el: ['Κάστρο με τουβλάκια', 'Εννιακόσια κομμάτια, με πύργους και κρεμαστή γέφυρα.'],
    }),
    product(1407, 'playground-slide', 14490, brand.oikoria, 42, {
      en: ['Garden slide', 'Weatherproof and steady, for ages two to six.'],
      el: ['Τσουλήθρα κήπου', 'Αντέχει σε ήλιο και βροχή. Για παιδιά από δύο έως έξι ετών.'],
    }),
    product(1408, 'kite', 1790, brand.oikoria, 419, {
      en: ['Kite with a long tail', 'Balanced and ready to fly on Clean Monday.'],
      el: ['Χαρταετός με μακριά ουρά', 'Με έτοιμα ζύγια και καλούμπα, για την Καθαρά Δευτέρα.'],
    }),
  ]),
  ...shelf(category.games, [
    product(1409, 'chess-pawn', 11800, brand.drysteno, 94, {
      en: ['Olive-wood chess set', 'Weighted pieces on a hand-inlaid board.'],
      el: ['Σκάκι από ξύλο ελιάς', 'Χειροποίητη σκακιέρα και πιόνια με τσόχα στη βάση.'],
    }),
    product(1410, 'game-die', 7600, brand.drysteno, 247, {
      en: ['Walnut backgammon set', 'Full size, with checkers and two pairs of dice.'],
      el: ['Τάβλι από καρυδιά', 'Για πόρτες, πλακωτό και φεύγα, με πούλια και δύο ζευγάρια ζάρια.'],
      alsoIn: [category.studentFlat],
    }),
    product(1411, 'puzzle-piece', 1850, brand.oikoria, 281, {
      en: ['Cyclades jigsaw', 'A thousand pieces, most of them blue or white.'],
      el: ['Παζλ Κυκλάδες', 'Χίλια κομμάτια, τα περισσότερα μπλε ή λευκά.'],
    }),
    product(1412, 'yo-yo', 790, brand.oikoria, 136, {
      en: ['Wooden yo-yo', 'With a spare string and a booklet of tricks.'],
      el: ['Ξύλινο γιο-γιο', 'Με δεύτερο κορδόνι και βιβλιαράκι με κόλπα.'],
    }),
    product(1413, 'nesting-dolls', 2950, brand.zouzouko, 57, {
      en: ['Nesting dolls', 'Five painted dolls, each hiding the next.'],
      el: ['Ξύλινες μπάμπουσκες', 'Πέντε ζωγραφιστές κούκλες, η μία μέσα στην άλλη.'],
      soldOut: true,
    }),
  ]),
  ...shelf(category.discovery, [
    product(1414, 'robot', 9990, brand.zouzouko, 164, {
      en: ['Coding robot', 'Teaches first programming steps without a screen.'],
      el: ['Ρομπότ προγραμματισμού', 'Τα πρώτα βήματα στον κώδικα, χωρίς οθόνη.'],
      saleCents: 7990,
    }),
    product(1415, 'telescope', 21900, brand.fotavgi, 68, {
      en: ['Beginner’s telescope', 'Shows the Moon’s craters and Saturn’s rings.'],
      el: ['Τηλεσκόπιο για αρχάριους', 'Φέρνει κοντά τους κρατήρες της Σελήνης και τον Κρόνο.'],
      featured: true,
    }),
    product(1416, 'microscope', 6450, brand.fotavgi, 83, {
      en: ['Junior microscope', 'Up to 640× magnification, with prepared slides.'],
      el: ['Παιδικό μικροσκόπιο', 'Μεγεθύνει έως 640 φορές και έχει έτοιμα δείγματα.'],
    }),
    product(1417, 'abacus', 1690, brand.oikoria, 127, {
      en: ['Wooden abacus', 'A hundred bright beads for first sums.'],
      el: ['Ξύλινο αριθμητήριο', 'Εκατό χρωματιστές χάντρες για τις πρώτες πράξεις.'],
    }),
    product(1418, 'magic-wand', 2790, brand.oikoria, 99, {
      en: ['Magic trick set', 'Fifty tricks to baffle the whole family.'],
      el: ['Σετ ταχυδακτυλουργού', 'Πενήντα κόλπα που θα αφήσουν άφωνο όλο το σόι.'],
    }),
  ]),
];
