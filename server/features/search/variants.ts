import { readingsOf, wordsOf } from '#server/platform/name-sounds';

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
Μάριος Marius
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
Βαρβάρα Barbara
Ουρανία Ράνια Νία
Αγγελική Άντζελα Άντζυ Κέλλυ Λίνα
Ευγενία Τζένη Eugenia Jenny
Ευδοκία Εύη Δοκώ
Ευανθία Εύη Ανθή
Ευριδίκη Βίκυ
Ασημίνα Μίνα Σεμίνα
Αφροδίτη Φρίντα Aphrodite
Ανδρονίκη Νίκη
Ανδριάνα Αντριάνα Άντρια
Αργυρώ Ρούλα Ηρώ
Αναστασία Τασούλα Νατάσσα Νάσια
Βασιλική Βασούλα Βάλια Κική
Δήμητρα Δημητρούλα Μιμή Τούλα
Ελένη Ελενίτσα Νίτσα Έλλη
Μαρία Μαριώ Μαρίκα Μαράκι
Αικατερίνη Κατίνα Ρίνα Κατερινιώ
Κωνσταντίνα Κωνσταντία Νάντια
Θεοφανία Φανή Φαίη
Θεοδοσία Σία
Θωμαή Θώμη
Ιφιγένεια Ίφη Τζένη
Καλλιρρόη Ρόη
Κλεοπάτρα Πάτρα
Μαγδαληνή Μάγδα Μαντώ Magdalene
Μελπομένη Μέλπω Μένια
Ολυμπία Όλια
Παναγιώτα Παναγιούλα Τούλα Νάγια
Πολυξένη Ξένια Πόλυ Τζένη
Σμαράγδα Σμαρώ
Σπυριδούλα Ρούλα Σπυρούλα
Σωτηρία Ρούλα Σώτια
Τριανταφυλλιά Φιλιώ Ρόζα
Χαρίκλεια Χαρά Χαρούλα
Χρυσάνθη Χρύσα Ανθή
Ζαχαρούλα Ρούλα Χαρούλα
Ζωή Ζωίτσα
Σοφία Σοφούλα Σόφη
Εμμανουέλα Μανουέλα Έμμα
Βικτωρία Βίκυ Victoria
Αμαλία Λία
Λεμονιά Νία
Μιλτιάδης Μίλτος
Θεοφάνης Φάνης
Θεόφιλος Theo
Θεοχάρης Χάρης
Θρασύβουλος Θράσος
Αλκιβιάδης Άλκης
Αριστομένης Μένιος Άρης
Αγαμέμνων Μένιος
Αχιλλέας Achilles
Δημοσθένης Δήμος
Επαμεινώνδας Νώντας
Ζαχαρίας Ζάχος Ζαχάρης Zach
Θωμάς Tom Tommy
Κυριάκος Κούλης Κυριακούλης
Λάζαρος Λάκης
Λεωνίδας Λέων Leo
Λάμπρος Λάμπης
Μενέλαος Μένιος
Ξενοφών Φώντας Ξένος
Περικλής Πέρης
Πολύκαρπος Πόλυς
Πολυχρόνης Πολυχρόνιος Χρόνης
Πρόδρομος Μάκης Μπότης
Σεραφείμ Μάκης
Συμεών Σίμος Simon
Τηλέμαχος Μάχος Τέλης
Τιμόθεος Τίμος Tim
Τιμολέων Τίμος
Τριαντάφυλλος Άκης Φύλλης
Χαρίλαος Χάρης
Χρυσόστομος Τόμης Μάκης
Χριστόδουλος Λάκης
Χρυσοβαλάντης Βαλάντης
Αναστάσιος Ανέστης
Δημήτριος Δημητράκης Τάκης Τζίμης
Παναγιώτης Παναγής Πότης Νότης
Εμμανουήλ Μανόλης Emmanuel
Ευάγγελος Βάγγος
Γαβριήλ Γαβρίλης Gabriel
Δανιήλ Daniel Dan
Ραφαήλ Raphael`;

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

const firstNameReadings = new Set(firstNameVariants(() => true));
export const isFirstName = (reading: string): boolean => firstNameReadings.has(reading);
