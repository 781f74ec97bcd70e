import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';
import { colour, giftWrap, requiredText, size } from './options';

export const fashion = [
  ...shelf(category.clothing, [
    product(1601, 't-shirt', 2490, brand.oikoria, 463, {
      en: ['Organic cotton T-shirt', 'An easy fit in cotton grown in Thessaly.'],
      el: ['Μπλουζάκι από οργανικό βαμβάκι', 'Άνετη γραμμή, από βαμβάκι του θεσσαλικού κάμπου.'],
      options: [colour('white', 'black', 'olive'), size('S', 'M', 'L', 'XL')],
      variantCents: { XL: 2690 },
      soldOut: ['Olive/S'],
    }),
    product(1602, 'dress', 8900, brand.linarelle, 152, {
      en: ['Linen summer dress', 'Cool at noon and smart enough for dinner.'],
      el: ['Λινό καλοκαιρινό φόρεμα', 'Δροσερό το μεσημέρι, κομψό το βράδυ.'],
      saleCents: 6900,
      options: [colour('teal', 'sand'), size('S', 'M', 'L')],
    }),
    product(1603, 'womans-sandal', 6500, brand.linarelle, 209, {
      en: ['Leather sandals', 'Made by hand in Chania, and better every summer.'],
      el: ['Δερμάτινα σανδάλια', 'Χειροποίητα στα Χανιά, ομορφαίνουν κάθε καλοκαίρι.'],
      options: [size('37', '38', '39', '40')],
    }),
  ]),
  ...shelf(category.accessories, [
    product(1604, 'scarf', 4790, brand.linarelle, 131, {
      en: ['Merino scarf', 'Warm, light and never itchy.'],
      el: ['Κασκόλ από μαλλί μερινό', 'Ζεστό, ανάλαφρο και δεν τσιμπάει.'],
      options: [colour('red', 'grey', 'mustard')],
    }),
    product(1605, 'necktie', 5600, brand.linarelle, 74, {
      en: ['Soufli silk tie', 'Woven and finished by hand in the town of silk.'],
      el: ['Μεταξωτή γραβάτα Σουφλίου', 'Υφασμένη και ραμμένη στην πόλη του μεταξιού.'],
    }),
    product(1606, 'handbag', 16900, brand.periplio, 141, {
      en: ['Leather handbag', 'Vegetable-tanned leather with a detachable strap.'],
      el: ['Δερμάτινη τσάντα χειρός', 'Από δέρμα φυτικής δέψης, με αποσπώμενο λουρί.'],
    }),
    product(1607, 'briefcase', 22900, brand.periplio, 55, {
      en: ['Leather briefcase', 'Room for a laptop, for the first day in a new job.'],
      el: ['Δερμάτινος χαρτοφύλακας', 'Με θήκη για λάπτοπ, για την πρώτη μέρα στη νέα δουλειά.'],
    }),
    product(1608, 'luggage', 14500, brand.periplio, 278, {
      en: ['Cabin suitcase', 'A hard shell on four silent wheels.'],
      el: ['Βαλίτσα καμπίνας', 'Σκληρή, με τέσσερις αθόρυβες ρόδες, έτοιμη για τον μήνα του μέλιτος.'],
      featured: true,
      alsoIn: [category.newlyweds],
    }),
    product(1609, 'purse', 2950, brand.oikoria, 119, {
      en: ['Clasp purse', 'Soft leather with an old-fashioned snap.'],
      el: ['Πορτοφολάκι με κλιπ', 'Από μαλακό δέρμα, με το κούμπωμα μιας άλλης εποχής.'],
    }),
    product(1610, 'sunglasses', 9800, brand.periplio, 254, {
      en: ['Polarised sunglasses', 'Full UV protection and no glare off the sea.'],
      el: ['Γυαλιά ηλίου polarized', 'Πλήρης προστασία UV, χωρίς αντηλιά από τη θάλασσα.'],
      saleCents: 7400,
    }),
    product(1611, 'womans-hat', 3390, brand.oikoria, 168, {
      en: ['Straw sun hat', 'A wide brim and a cotton ribbon.'],
      el: ['Ψάθινο καπέλο', 'Με φαρδύ γείσο και βαμβακερή κορδέλα.'],
    }),
    product(1612, 'umbrella', 2690, brand.oikoria, 110, {
      en: ['Windproof umbrella', 'Flexible ribs that spring back after a gust.'],
      el: ['Αντιανεμική ομπρέλα', 'Με εύκαμπτες ακτίνες που δεν γυρίζουν στον βοριά.'],
    }),
  ]),
  ...shelf(category.jewellery, [
    product(1003, 'ring', 13500, brand.chrysandi, 185, {
      en: ['Engraved silver ring', 'An adjustable band with a name or a date inside.'],
      el: ['Ασημένιο δαχτυλίδι με χάραξη', 'Ρυθμιζόμενο, με το όνομα ή την ημερομηνία που θα διαλέξετε.'],
      options: [requiredText(['Engraving', 'Χάραξη'], 20), giftWrap],
    }),
    product(1613, 'watch', 28500, brand.chrysandi, 86, {
      en: ['Automatic wristwatch', 'Sapphire glass and a movement that needs no battery.'],
      el: ['Αυτόματο ρολόι χειρός', 'Κρύσταλλο ζαφειριού και μηχανισμός που δεν θέλει μπαταρία.'],
    }),
    product(1614, 'gem-stone', 34000, brand.chrysandi, 33, {
      en: ['Blue topaz pendant', 'A stone the colour of the Aegean on a white-gold chain.'],
      el: ['Μενταγιόν με μπλε τοπάζι', 'Μια πέτρα στο χρώμα του Αιγαίου, σε λευκόχρυση αλυσίδα.'],
    }),
    product(1615, 'latin-cross', 26500, brand.chrysandi, 129, {
      en: ['Gold baptism cross', 'The godparent’s gift, in 14-carat gold with its chain.'],
      el: ['Χρυσός βαπτιστικός σταυρός', 'Το δώρο του νονού και της νονάς, 14 καρατίων, με την αλυσίδα του.'],
      alsoIn: [category.newBaby],
    }),
    product(1616, 'nazar-amulet', 4500, brand.chrysandi, 388, {
      en: ['Evil-eye charm', 'Silver and blue enamel, to pin on a cot or a lapel.'],
      el: ['Ματάκι φυλαχτό', 'Από ασήμι και μπλε σμάλτο, για την κούνια ή το πέτο.'],
      featured: true,
      alsoIn: [category.newBaby],
    }),
    product(1617, 'prayer-beads', 10800, brand.chrysandi, 59, {
      en: ['Amber worry beads', 'Natural amber on a silk cord.'],
      el: ['Κομπολόι από κεχριμπάρι', 'Φυσικό κεχριμπάρι σε μεταξωτό κορδόνι, για μερακλήδες.'],
    }),
  ]),
];
