import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';
import { colour, variantChoice } from './options';

export const electronics = [
  ...shelf(category.computers, [
    product(1201, 'laptop', 94900, brand.voltanis, 143, {
      en: ['14-inch laptop', 'Just 1.2 kg, with a battery that outlasts the working day.'],
      el: ['Λάπτοπ 14 ιντσών', 'Μόλις 1,2 κιλά, με μπαταρία που βγάζει όλη τη μέρα.'],
      featured: true,
      saleCents: 84900,
      alsoIn: [category.studentFlat],
    }),
    product(1202, 'desktop-computer', 124900, brand.voltanis, 29, {
      en: ['All-in-one computer', 'A 27-inch screen and only one cable on the desk.'],
      el: ['Υπολογιστής all-in-one', 'Οθόνη 27 ιντσών και ένα μόνο καλώδιο στο γραφείο.'],
    }),
    product(1203, 'mobile-phone', 49900, brand.voltanis, 266, {
      en: ['5G smartphone', 'A bright screen and a camera that copes with the dark.'],
      el: ['Κινητό 5G', 'Φωτεινή οθόνη και κάμερα που δεν φοβάται το σκοτάδι.'],
      options: [colour('black', 'blue'), variantChoice(['Storage', 'Χωρητικότητα'], '128 GB', '256 GB')],
      variantCents: { '256 GB': 57900 },
      soldOut: ['Blue/256 GB'],
    }),
    product(1204, 'keyboard', 7990, brand.voltanis, 188, {
      en: ['Wireless keyboard', 'Quiet keys marked in Greek and Latin letters.'],
      el: ['Ασύρματο πληκτρολόγιο', 'Αθόρυβα πλήκτρα με ελληνικούς και λατινικούς χαρακτήρες.'],
    }),
    product(1205, 'computer-mouse', 2990, brand.oikoria, 342, {
      en: ['Ergonomic mouse', 'Rests the wrist and runs for months on a charge.'],
      el: ['Εργονομικό ποντίκι', 'Ξεκουράζει τον καρπό και θέλει φόρτιση μία φορά στους τρεις μήνες.'],
    }),
    product(1206, 'printer', 13490, brand.voltanis, 84, {
      en: ['Wi-Fi printer', 'Prints and scans, with refillable ink tanks.'],
      el: ['Πολυμηχάνημα Wi-Fi', 'Τυπώνει και σκανάρει, με δοχεία μελανιού που ξαναγεμίζουν.'],
      alsoIn: [category.studentFlat],
    }),
    product(1207, 'telephone', 5490, brand.oikoria, 37, {
      en: ['Retro telephone', 'The look of the seventies on a modern line.'],
      el: ['Ρετρό σταθερό τηλέφωνο', 'Σαν εκείνο της γιαγιάς, αλλά για τις σημερινές γραμμές.'],
    }),
  ]),
  ...shelf(category.soundVision, [
    product(1208, 'television', 62900, brand.voltanis, 158, {
      en: ['55-inch 4K television', 'Deep blacks and built-in streaming for nights in.'],
      el: ['Τηλεόραση 4K 55 ιντσών', 'Βαθύ μαύρο και ζωντανά χρώματα για σινεμά από τον καναπέ.'],
      featured: true,
      alsoIn: [category.newlyweds],
    }),
    product(1209, 'headphone', 17900, brand.ichorda, 397, {
      en: ['Noise-cancelling headphones', 'Forty hours of music and none of the traffic.'],
      el: ['Ακουστικά με ακύρωση θορύβου', 'Σαράντα ώρες μουσική, χωρίς τη βουή της πόλης.'],
      featured: true,
      saleCents: 13900,
    }),
    product(1210, 'radio', 6490, brand.oikoria, 112, {
      en: ['Portable radio', 'FM, digital stations and Bluetooth in a vintage case.'],
      el: ['Φορητό ραδιόφωνο', 'FM, ψηφιακοί σταθμοί και Bluetooth σε νοσταλγική γραμμή.'],
    }),
    product(1211, 'film-projector', 38900, brand.fotavgi, 61, {
      en: ['Home projector', 'Turns a white wall into an open-air cinema.'],
      el: ['Οικιακός προτζέκτορας', 'Ένας λευκός τοίχος αρκεί για να γίνει η ταράτσα θερινό σινεμά.'],
    }),
    product(1212, 'video-game', 5990, brand.voltanis, 289, {
      en: ['Wireless game controller', 'Works with a computer, a phone or a television.'],
      el: ['Ασύρματο χειριστήριο', 'Συνδέεται με υπολογιστή, κινητό και τηλεόραση.'],
    }),
    product(1213, 'joystick', 10900, brand.voltanis, 44, {
      en: ['Arcade joystick', 'Plug it into the television and play sixty classics.'],
      el: ['Χειριστήριο arcade', 'Εξήντα κλασικά παιχνίδια φέρνουν τα «ηλεκτρονικά» στο σαλόνι.'],
      soldOut: true,
    }),
    product(1214, 'studio-microphone', 12490, brand.ichorda, 73, {
      en: ['Studio microphone', 'Warm, clear sound for podcasts over a USB cable.'],
      el: ['Μικρόφωνο στούντιο', 'Ζεστός, καθαρός ήχος για podcast, με ένα καλώδιο USB.'],
    }),
  ]),
  ...shelf(category.photo, [
    product(1215, 'camera', 87900, brand.fotavgi, 52, {
      en: ['Mirrorless camera', '24 megapixels and a zoom lens, small enough to travel.'],
      el: ['Φωτογραφική μηχανή mirrorless', 'Με 24 megapixel και φακό ζουμ, δεν λείπει από κανένα ταξίδι.'],
    }),
    product(1216, 'camera-with-flash', 9490, brand.fotavgi, 318, {
      en: ['Instant camera', 'A print in your hand a minute after the flash.'],
      el: ['Μηχανή στιγμιαίας εκτύπωσης', 'Ένα κλικ και σε ένα λεπτό κρατάτε τη φωτογραφία.'],
      featured: true,
    }),
    product(1217, 'video-camera', 42900, brand.fotavgi, 26, {
      en: ['4K camcorder', 'Steady footage of first steps and school plays.'],
      el: ['Βιντεοκάμερα 4K', 'Σταθερά πλάνα από τα πρώτα βήματα ως τις σχολικές γιορτές.'],
      alsoIn: [category.newBaby],
    }),
  ]),
];
