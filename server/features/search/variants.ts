import { readingsOf, wordsOf } from './folding';

/** Each line is one first name: its formal, everyday and English forms. Spellings that fold alike are not repeated. */
const firstNames = `
Γεώργιος Γιώργος Γιώργης George Georges Georg Giorgio
Ιωάννης Γιάννης Γιάννος John Johnny
Κωνσταντίνος Κώστας Κωστής Κωσταντίνος Ντίνος Constantine Gus
Δημήτριος Δημήτρης Μήτσος Μίμης Demetrios Demetris Dimitri Jim Jimmy James
Νικόλαος Νίκος Νικόλας Νικολής Nick Nicholas
Παναγιώτης Πάνος Τάκης Panos Peter
Βασίλειος Βασίλης Βάσος Basil Bill William
Χρήστος Chris Kristos
Αθανάσιος Θανάσης Θάνος Νάσος Σάκης Arthur
Μιχαήλ Μιχάλης Michael Mike
Ευάγγελος Βαγγέλης Evan
Σπυρίδων Σπύρος Spiro
Αντώνιος Αντώνης Anthony Tony
Αναστάσιος Τάσος Αναστάσης
Θεόδωρος Θοδωρής Θόδωρος Theodore Teodoros Theo Ted
Ανδρέας Αντρέας Andrew Andy
Χαράλαμπος Μπάμπης Χάρης Harry
Αλέξανδρος Αλέκος Αλέξης Alexander Alex
Εμμανουήλ Μανώλης Μάνος
Ηλίας Elias
Σταύρος Steve
Πέτρος Peter Pete
Σωτήριος Σωτήρης
Στυλιανός Στέλιος
Ελευθέριος Λευτέρης
Απόστολος Αποστόλης Τόλης
Φώτιος Φώτης
Διονύσιος Διονύσης Νιόνιος Dennis
Γρηγόριος Γρηγόρης Gregory Greg
Άγγελος Angelo
Στέφανος Stephen Steven Steve
Ευστάθιος Στάθης
Ευστράτιος Στράτος Στρατής
Παύλος Paul
Αριστείδης Άρης
Αριστοτέλης Άρης Τέλης Aristotle
Παντελεήμων Παντελής
Ευθύμιος Θύμιος Ευθύμης
Γεράσιμος Μάκης Gerry
Θεμιστοκλής Θέμης
Φίλιππος Philip Phil
Ματθαίος Μάνθος Matthew
Μάρκος Mark
Λουκάς Luke
Ιάκωβος Jacob James
Ιωσήφ Σήφης Joseph
Σταμάτιος Σταμάτης
Αργύριος Αργύρης
Χριστόφορος Christopher Chris
Οδυσσέας Odysseus Ulysses
Ηρακλής Heracles Hercules
Μαρία Μαίρη Μάρω Mary Marie
Ελένη Έλενα Λένα Λένια Helen Helena Ellen
Αικατερίνη Κατερίνα Καίτη Κάτια Catherine Katherine Kathryn Katherina Kate Kathy Katie
Βασιλική Βάσω Βίκυ Βάσια Vicky
Αγγελική Αγγέλα Angela Angie
Γεωργία Γιωργία Γωγώ
Δήμητρα Demetra Demi
Κωνσταντίνα Ντίνα Constance Connie
Παρασκευή Βιβή Εύη Βούλα
Ευαγγελία Βαγγελιώ Εύα Λίτσα
Ιωάννα Γιάννα Joanna Joanne Joan
Ειρήνη Ρένα Ρένια Irene
Παναγιώτα Γιώτα Πέννυ
Αναστασία Νατάσα Τασία Σία Stacy
Δέσποινα Ντέπυ Debbie
Κυριακή Κική Κούλα
Φωτεινή Φωφώ Φαίη Faye
Αλεξάνδρα Αλέκα Alex Sandra
Θεοδώρα Δώρα
Καλλιόπη Πόπη Calliope
Ελευθερία Έρη Ρία
Ευτυχία Έφη
Ευφροσύνη Φρόσω Έφη
Ευθυμία Έφη
Στυλιανή Στέλλα
Ελισάβετ Έλλη Λίζα Elizabeth
Αθανασία Νάνσυ Σία
Σταυρούλα Βούλα Ρούλα
Χρυσούλα Χρύσα
Πηνελόπη Πέννυ Πόπη Penelope
Νικολέτα Νίκη Nicole
Μαργαρίτα Ρίτα Margaret
Σταματία Ματίνα
Αντωνία Τόνια
Άννα Αννούλα Ann Anne
Σοφία Sophie
Χριστίνα Christine Τίνα
Ζωή Zoe
Αθηνά Athena
Βαρβάρα Barbara`;

const cities = `
Αθήνα Αθήναι Athens Athen Athenes
Θεσσαλονίκη Σαλονίκη Salonica Thessalonica
Πειραιάς Πειραιεύς Piraeus
Πάτρα Πάτραι Patras
Ηράκλειο Heraklion Iraklion
Ιωάννινα Γιάννενα Γιάννινα
Κέρκυρα Corfu
Ρόδος Rhodes
Ζάκυνθος Zante
Ρέθυμνο Rethymnon
Ναύπλιο Nafplion Nauplia
Κόρινθος Corinth
Χαλκίδα Chalkis
Θήβα Thebes
Σπάρτη Sparta
Μυτιλήνη Mytilene
Σαντορίνη Θήρα
Αλεξανδρούπολη Alexandroupolis
Λευκωσία Nicosia
Λεμεσός Limassol
Αμμόχωστος Famagusta
Λονδίνο London
Μόναχο Munich München
Βερολίνο Berlin
Παρίσι Paris
Βρυξέλλες Brussels Bruxelles
Μελβούρνη Melbourne
Σίδνεϊ Sydney
Σικάγο Chicago
Νέα New
Υόρκη York`;

/** Answers with every reading of every other form of the words that `matches` picks out. */
export type Variants = (matches: (reading: string) => boolean) => string[];

function variantsIn(table: string): Variants {
  const groups = table.split('\n').map((line) => wordsOf(line).flatMap(readingsOf));
  return (matches) => [...new Set(groups.filter((group) => group.some(matches)).flat())];
}

export const firstNameVariants = variantsIn(firstNames);
export const cityVariants = variantsIn(cities);
