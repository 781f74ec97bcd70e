import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';
import { size } from './options';

export const sport = [
  ...shelf(category.sports, [
    product(1501, 'basketball', 3490, brand.askero, 364, {
      en: ['Outdoor basketball', 'Size 7, with a grip that survives concrete courts.'],
      el: ['Μπάλα μπάσκετ', 'Νούμερο 7, φτιαγμένη για το τσιμέντο της γειτονιάς.'],
    }),
    product(1502, 'soccer-ball', 2790, brand.oikoria, 402, {
      en: ['Match football', 'A stitched size 5 ball for grass or artificial turf.'],
      el: ['Μπάλα ποδοσφαίρου', 'Ραφτή, νούμερο 5, για χορτάρι και για 5×5.'],
    }),
    product(1503, 'tennis', 11990, brand.askero, 81, {
      en: ['Graphite tennis racket', 'Light and forgiving, strung and ready to play.'],
      el: ['Ρακέτα τένις από γραφίτη', 'Ελαφριά, με έτοιμο πλέγμα, συγχωρεί τα λάθη του αρχάριου.'],
      saleCents: 9590,
    }),
    product(1504, 'ping-pong', 2450, brand.oikoria, 148, {
      en: ['Table tennis set', 'Two bats, three balls and a net for any table.'],
      el: ['Σετ πινγκ πονγκ', 'Δύο ρακέτες, τρία μπαλάκια και φιλέ για κάθε τραπέζι.'],
    }),
    product(1505, 'running-shoe', 10900, brand.askero, 226, {
      en: ['Running shoes', 'Cushioned for a first 5K or the road from Marathon.'],
      el: ['Παπούτσια για τρέξιμο', 'Από τα πρώτα πέντε χιλιόμετρα ως τον τερματισμό στο Καλλιμάρμαρο.'],
      options: [size('38', '40', '42', '44')],
      soldOut: ['44'],
    }),
    product(1506, 'skis', 36900, brand.askero, 18, {
      en: ['All-mountain skis', '170 cm, with bindings, for weekends on Parnassos.'],
      el: ['Πέδιλα σκι', 'Στα 170 εκ., με δέστρες, για Σαββατοκύριακα στον Παρνασσό.'],
    }),
  ]),
  ...shelf(category.wheels, [
    product(1507, 'bicycle', 45900, brand.askero, 92, {
      en: ['City bicycle', 'Seven gears and a light frame for the daily ride.'],
      el: ['Ποδήλατο πόλης', 'Επτά ταχύτητες και ελαφρύς σκελετός, για να ξεχάσετε την κίνηση.'],
      featured: true,
    }),
    product(1508, 'kick-scooter', 7490, brand.askero, 213, {
      en: ['Folding scooter', 'The handlebar rises as its rider grows.'],
      el: ['Πτυσσόμενο πατίνι', 'Το τιμόνι του ψηλώνει μαζί με το παιδί.'],
    }),
    product(1509, 'skateboard', 8290, brand.askero, 106, {
      en: ['Maple skateboard', 'A seven-ply deck on smooth bearings.'],
      el: ['Σκέιτμπορντ από σφενδάμι', 'Σανίδα επτά στρώσεων με γρήγορα ρουλεμάν.'],
    }),
  ]),
  ...shelf(category.camping, [
    product(1510, 'tent', 18900, brand.orivane, 124, {
      en: ['Three-person tent', 'Up in five minutes and cool in the morning sun.'],
      el: ['Σκηνή τριών ατόμων', 'Στήνεται σε πέντε λεπτά και μένει δροσερή στον πρωινό ήλιο.'],
      saleCents: 15900,
    }),
    product(1511, 'flashlight', 2590, brand.oikoria, 237, {
      en: ['Rechargeable torch', 'Waterproof, with a beam that reaches 200 metres.'],
      el: ['Επαναφορτιζόμενος φακός', 'Αδιάβροχος, φωτίζει ως τα 200 μέτρα.'],
    }),
    product(1512, 'compass', 3150, brand.orivane, 63, {
      en: ['Brass compass', 'Finds north where the phone finds no signal.'],
      el: ['Ορειχάλκινη πυξίδα', 'Βρίσκει τον βορρά εκεί που το κινητό δεν βρίσκει σήμα.'],
    }),
    product(1513, 'hiking-boot', 13900, brand.orivane, 97, {
      en: ['Hiking boots', 'Waterproof leather with a sole that grips on scree.'],
      el: ['Μποτάκια πεζοπορίας', 'Αδιάβροχο δέρμα και σόλα που κρατάει στη σάρα.'],
      options: [size('38', '40', '42', '44')],
    }),
  ]),
  ...shelf(category.sea, [
    product(1514, 'diving-mask', 3790, brand.oikoria, 348, {
      en: ['Mask and snorkel', 'Tempered glass and a soft seal for hours in the water.'],
      el: ['Μάσκα με αναπνευστήρα', 'Δεν θολώνει και δεν μπάζει, για ώρες εξερεύνησης στον βυθό.'],
    }),
    product(1515, 'umbrella-on-ground', 5290, brand.oikoria, 295, {
      en: ['Beach umbrella', 'Two metres of shade that stand up to the meltemi.'],
      el: ['Ομπρέλα θαλάσσης', 'Δύο μέτρα σκιά που δεν την παίρνει το μελτέμι.'],
    }),
    product(1516, 'canoe', 64900, brand.orivane, 14, {
      en: ['Two-seat canoe', 'Stable and roomy, for coves no road reaches.'],
      el: ['Διθέσιο κανό', 'Σταθερό και ευρύχωρο, για κολπάκια όπου δεν φτάνει δρόμος.'],
    }),
    product(1517, 'fishing-pole', 6690, brand.orivane, 71, {
      en: ['Fishing rod and reel', 'A telescopic set for evenings on the pier.'],
      el: ['Καλάμι ψαρέματος με μηχανισμό', 'Τηλεσκοπικό, για ήσυχα απογεύματα στον μόλο.'],
    }),
  ]),
];
