import { brand } from './brands';
import { category } from './categories';
import { product, shelf } from './define';

export const delicatessen = [
  ...shelf(
    category.pantry,
    [
      product(1801, 'olive', 2340, brand.elaiovouni, 642, {
        en: ['Kalamata olives and oil', 'A jar of olives with a litre of early-harvest oil.'],
        el: ['Ελιές Καλαμάτας και αγουρέλαιο', 'Ένα βάζο ελιές και ένα λίτρο από το πρώτο λάδι της χρονιάς.'],
      }),
      product(1802, 'honey-pot', 1680, brand.elaiovouni, 715, {
        en: ['Kythira thyme honey', 'A 900 g jar from hives on the island’s wild slopes.'],
        el: ['Θυμαρίσιο μέλι Κυθήρων', 'Πυκνό και αρωματικό, 900 γρ., από τις άγριες πλαγιές του νησιού.'],
        featured: true,
      }),
      product(1803, 'cheese-wedge', 2760, brand.elaiovouni, 208, {
        en: ['Aged Naxos graviera', 'A kilo of buttery cheese, matured for a year.'],
        el: ['Παλαιωμένη γραβιέρα Νάξου', 'Ένα κιλό βουτυράτο τυρί με ωρίμανση δώδεκα μηνών.'],
      }),
      product(1804, 'herb', 1240, brand.oikoria, 190, {
        en: ['Cretan herb collection', 'Oregano, sage and dittany, dried in the shade.'],
        el: ['Συλλογή κρητικών βοτάνων', 'Ρίγανη, φασκόμηλο και δίκταμο, αποξηραμένα στη σκιά.'],
      }),
      product(1805, 'chestnut', 1420, null, 53, {
        en: ['Pelion chestnuts', 'Roasted, peeled and ready for the festive stuffing.'],
        el: ['Κάστανα Πηλίου', 'Ψημένα και καθαρισμένα, έτοιμα για τη γιορτινή γέμιση.'],
        soldOut: true,
      }),
    ],
    { taxClass: 'reduced' },
  ),
  ...shelf(
    category.sweets,
    [
      product(1806, 'chocolate-bar', 1890, brand.oikoria, 327, {
        en: ['Dark chocolate selection', 'Five bars, with mastic, fig, orange, almond and sea salt.'],
        el: [
          'Συλλογή μαύρης σοκολάτας',
          'Πέντε πλάκες: μαστίχα, σύκο, πορτοκάλι, αμύγδαλο και ανθός αλατιού.',
        ],
      }),
      product(1807, 'cherries', 860, brand.elaiovouni, 176, {
        en: ['Sour cherry spoon sweet', 'Whole fruit in syrup, wonderful over yoghurt.'],
        el: ['Γλυκό του κουταλιού βύσσινο', 'Ολόκληρος καρπός σε δεμένο σιρόπι, υπέροχο πάνω στο γιαούρτι.'],
      }),
      product(1808, 'cookie', 1350, brand.oikoria, 241, {
        en: ['Tin of butter biscuits', 'Made with sheep’s butter and chunks of chocolate.'],
        el: [
          'Μπισκότα βουτύρου σε κουτί',
          'Με πρόβειο βούτυρο και κομμάτια σοκολάτας, ό,τι πρέπει για τον καφέ.',
        ],
      }),
      product(1809, 'candy', 1150, null, 134, {
        en: ['Chios mastic sweets', 'Half a kilo, individually wrapped.'],
        el: ['Καραμέλες με μαστίχα Χίου', 'Μισό κιλό, τυλιγμένες μία μία για κέρασμα.'],
      }),
    ],
    { taxClass: 'reduced' },
  ),
];
