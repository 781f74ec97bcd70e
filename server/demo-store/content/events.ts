import { body, type DemoPage } from './page';

const EVENTS_ID = 1;

export const eventPages: DemoPage[] = [
  {
    id: EVENTS_ID,
    parentId: null,
    path: '/events/',
    inNavigation: true,
    name: { en: 'Events', el: 'Εκδηλώσεις' },
    htmlBody: body({
      en: `
        <p>Whatever you are celebrating, a gift list tells your guests what you would love and spares you a
          third toaster.</p>
        <p>Choose the occasion, fill the list from the shop and share one link. Guests buy a gift or give
          towards a bigger one, in Greek or English and with no account.</p>
        <p>No date yet? Start now and add it later. See <a href="/how-it-works/">how it works</a>.</p>`,
      el: `
        <p>Ό,τι κι αν γιορτάζετε, μια λίστα δώρων δείχνει στους καλεσμένους σας τι θα σας έδινε χαρά και σας
          γλιτώνει από την τρίτη φρυγανιέρα.</p>
        <p>Διαλέγετε περίσταση, γεμίζετε τη λίστα από το κατάστημα και στέλνετε έναν σύνδεσμο. Οι δικοί σας
          αγοράζουν ένα δώρο ή βάζουν μαζί για κάτι μεγαλύτερο, χωρίς εγγραφή.</p>
        <p>Δεν έχετε κλείσει ημερομηνία; Ξεκινήστε τώρα και συμπληρώστε την αργότερα. Δείτε
          <a href="/how-it-works/">πώς λειτουργεί</a>.</p>`,
    }),
  },
  {
    id: 2,
    parentId: EVENTS_ID,
    path: '/wedding/',
    inNavigation: true,
    name: { en: 'Wedding', el: 'Γάμος' },
    htmlBody: body({
      en: `
        <p>Set up your home together, from the first plates to the honeymoon. Guests can buy a gift or join
          forces for a bigger one.</p>
        <ul>
          <li><strong>For the table:</strong> <a href="/kitchen/tableware/">tableware</a> and
            <a href="/kitchen/glasses-cups/">glasses</a> for everyone you mean to invite round.</li>
          <li><strong>For the years ahead:</strong> <a href="/home/furniture/">furniture</a>, as a group
            gift.</li>
          <li><strong>For the two of you:</strong> a <a href="/travel-experiences/islands/">trip to the
            islands</a>, given as store credit.</li>
        </ul>
        <p>Invite your partner to manage the list with you, and begin with our
          <a href="/inspiration/newlyweds/">wedding ideas</a>.</p>`,
      el: `
        <p>Στήστε μαζί το σπίτι σας, από τα πρώτα πιάτα ως το ταξίδι του μέλιτος. Οι καλεσμένοι αγοράζουν
          ένα δώρο ή συνεισφέρουν όλοι μαζί σε ένα μεγαλύτερο.</p>
        <ul>
          <li><strong>Για τα τραπέζια που θα κάνετε:</strong> <a href="/kitchen/tableware/">σερβίτσια</a>
            και <a href="/kitchen/glasses-cups/">ποτήρια</a> για όλο το σόι.</li>
          <li><strong>Για τα χρόνια που έρχονται:</strong> <a href="/home/furniture/">έπιπλα</a>, ως ομαδικό
            δώρο.</li>
          <li><strong>Για τους δυο σας:</strong> μια <a href="/travel-experiences/islands/">απόδραση στα
            νησιά</a>, που σας δίνεται ως πίστωση στο κατάστημα.</li>
        </ul>
        <p>Προσκαλέστε το ταίρι σας να διαχειρίζεστε μαζί τη λίστα και ξεκινήστε από τις
          <a href="/inspiration/newlyweds/">ιδέες για νεόνυμφους</a>.</p>`,
    }),
  },
  {
    id: 3,
    parentId: EVENTS_ID,
    path: '/baptism/',
    inNavigation: true,
    name: { en: 'Baptism', el: 'Βάπτιση' },
    htmlBody: body({
      en: `
        <p>Gather toys, clothes and keepsakes in one list, so that godparents, family and friends know what
          your child needs.</p>
        <p>Mix something for now, such as <a href="/baby-kids/soft-toys/">soft toys</a>, with something to
          grow into, such as <a href="/books-stationery/books/">books</a>, and a
          <a href="/gifts/boxes-keepsakes/">keepsake</a> to remember the day by.</p>
        <p>Unless you choose otherwise, a baptism list opens only for people who have its link and stays out
          of search.</p>`,
      el: `
        <p>Συγκεντρώστε παιχνίδια, ρούχα και ενθύμια σε μία λίστα, για να ξέρουν νονοί, συγγενείς και φίλοι
          τι χρειάζεται το παιδί σας.</p>
        <p>Βάλτε <a href="/baby-kids/soft-toys/">λούτρινα</a> για τώρα,
          <a href="/books-stationery/books/">βιβλία</a> για όταν μεγαλώσει λίγο και ένα
          <a href="/gifts/boxes-keepsakes/">γούρι</a> που θα θυμίζει τη μέρα.</p>
        <p>Τη λίστα της βάπτισης τη βλέπουν μόνο όσοι έχουν τον σύνδεσμο και δεν εμφανίζεται στην αναζήτηση,
          εκτός αν το αλλάξετε εσείς.</p>`,
    }),
  },
  {
    id: 4,
    parentId: EVENTS_ID,
    path: '/baby-shower/',
    inNavigation: true,
    name: { en: 'Baby Shower', el: 'Baby Shower' },
    htmlBody: body({
      en: `
        <p>Get ready for the first months. List the small essentials and let friends share the cost of the
          large ones.</p>
        <ul>
          <li>Bottles, a baby bath and other things for the <a href="/baby-kids/nursery/">nursery</a>.</li>
          <li>A first <a href="/baby-kids/soft-toys/">soft toy</a>.</li>
          <li>A <a href="/gifts/gift-cards/">gift card</a> for whatever you discover you need later.</li>
        </ul>
        <p>Been handed something down? Mark it as received, so that nobody buys another. There is more in
          our <a href="/inspiration/new-baby/">ideas for a new baby</a>.</p>`,
      el: `
        <p>Ετοιμαστείτε για τους πρώτους μήνες. Προσθέστε τα μικρά απαραίτητα και αφήστε τους φίλους σας να
          μοιραστούν το κόστος των μεγάλων.</p>
        <ul>
          <li>Μπιμπερό, μπανάκι και άλλα είδη <a href="/baby-kids/nursery/">για το μωρό</a>.</li>
          <li>Το πρώτο του <a href="/baby-kids/soft-toys/">λούτρινο</a>.</li>
          <li>Μια <a href="/gifts/gift-cards/">δωροκάρτα</a> για όσα θα φανούν στην πορεία.</li>
        </ul>
        <p>Σας έδωσε κάτι μια φίλη που δεν το χρειάζεται πια; Σημειώστε ότι το έχετε, για να μην το πάρετε
          διπλό. Δείτε κι άλλες <a href="/inspiration/new-baby/">ιδέες για το νέο μέλος</a>.</p>`,
    }),
  },
  {
    id: 5,
    parentId: EVENTS_ID,
    path: '/birthday/',
    inNavigation: true,
    name: { en: 'Birthday', el: 'Γενέθλια' },
    htmlBody: body({
      en: `
        <p>Five or fifty, answer “what would you like?” once, with a link.</p>
        <p>For a child, pick a few <a href="/toys/">toys</a> or let the whole class give towards a
          <a href="/sport-outdoors/bikes-skates/">bicycle</a>. For a grown-up, think of
          <a href="/books-stationery/books/">books</a>, an <a href="/music/">instrument</a> or the
          <a href="/electronics/photography/">camera</a> that always has to wait.</p>`,
      el: `
        <p>Είτε κλείνετε τα πέντε είτε τα πενήντα, απαντήστε μία φορά στο «τι δώρο θέλεις;» με έναν
          σύνδεσμο.</p>
        <p>Για τους μικρούς, διαλέξτε μερικά <a href="/toys/">παιχνίδια</a> ή ένα
          <a href="/sport-outdoors/bikes-skates/">ποδήλατο</a> από όλη την τάξη. Για τους μεγάλους,
          <a href="/books-stationery/books/">βιβλία</a>, ένα <a href="/music/">μουσικό όργανο</a> ή τη
          <a href="/electronics/photography/">φωτογραφική μηχανή</a> που όλο μένει για του χρόνου.</p>`,
    }),
  },
  {
    id: 6,
    parentId: EVENTS_ID,
    path: '/student-life/',
    inNavigation: true,
    name: { en: 'Student Life', el: 'Φοιτητική ζωή' },
    htmlBody: body({
      en: `
        <p>A new city and an empty flat. Let the people who are proud of you help with the desk, the laptop
          and the coffee pot.</p>
        <ul>
          <li><strong>To study:</strong> a <a href="/electronics/computers-phones/">computer</a> and
            <a href="/books-stationery/stationery/">stationery</a>.</li>
          <li><strong>To eat well:</strong> a little good <a href="/kitchen/cookware/">cookware</a>.</li>
          <li><strong>To feel at home:</strong> <a href="/home/decor/">lamps and a few nice things</a>.</li>
        </ul>
        <p>Still looking for the flat? Start with our <a href="/inspiration/student-flat/">student ideas</a>
          and add the rest once you have the keys.</p>`,
      el: `
        <p>Νέα πόλη και ένα άδειο σπίτι. Όσοι σας καμαρώνουν μπορούν να βοηθήσουν με το γραφείο, τον
          υπολογιστή και το μπρίκι.</p>
        <ul>
          <li><strong>Για την εξεταστική:</strong> <a href="/electronics/computers-phones/">υπολογιστής</a>
            και <a href="/books-stationery/stationery/">χαρτικά</a>.</li>
          <li><strong>Για όταν τελειώσουν τα τάπερ:</strong> λίγα και καλά
            <a href="/kitchen/cookware/">μαγειρικά σκεύη</a>.</li>
          <li><strong>Για να το νιώσετε δικό σας:</strong> <a href="/home/decor/">φωτιστικά και
            διακοσμητικά</a>.</li>
        </ul>
        <p>Ακόμη ψάχνετε σπίτι; Αρχίστε από τις <a href="/inspiration/student-flat/">ιδέες για φοιτητές</a>
          και προσθέστε τα υπόλοιπα μόλις πάρετε τα κλειδιά.</p>`,
    }),
  },
  {
    id: 7,
    parentId: EVENTS_ID,
    path: '/lets-event/',
    inNavigation: true,
    name: { en: 'Let’s Event', el: 'Πάρτι και γιορτές' },
    htmlBody: body({
      en: `
        <p>A party needs no excuse. Pick a date, invite your friends and list what would make the day.</p>
        <p>It might be <a href="/electronics/sound-vision/">something to play the music on</a>,
          <a href="/toys/games-puzzles/">games</a> for the small hours or treats from the
          <a href="/delicatessen/">delicatessen</a>. Send <a href="/invitations/">invitations</a> from the
          same list and see who is coming.</p>`,
      el: `
        <p>Ένα πάρτι δεν χρειάζεται αφορμή. Διαλέξτε ημερομηνία, καλέστε την παρέα και γράψτε τι θα έκανε τη
          μέρα ξεχωριστή.</p>
        <p><a href="/electronics/sound-vision/">Καλός ήχος</a> για τον χορό,
          <a href="/toys/games-puzzles/">επιτραπέζια</a> για το ξενύχτι, κεράσματα από το
          <a href="/delicatessen/">παντοπωλείο</a>. Από την ίδια λίστα στέλνετε και τις
          <a href="/invitations/">προσκλήσεις</a>, για να ξέρετε πόσους να περιμένετε.</p>`,
    }),
  },
  {
    id: 8,
    parentId: EVENTS_ID,
    path: '/other/',
    inNavigation: true,
    name: { en: 'Other occasions', el: 'Άλλες περιστάσεις' },
    htmlBody: body({
      en: `
        <p>A name day, a new home, an anniversary or a retirement: give the list your own title and make it
          yours.</p>
        <p>Add a photo, write a welcome and choose from <a href="/categories">any department</a>. If you are
          all saving for one outing, choose a <a href="/group-activity/">group activity</a> instead:
          everyone gives a share, and you receive the total as store credit.</p>`,
      el: `
        <p>Ονομαστική εορτή, νέο σπίτι, επέτειος ή συνταξιοδότηση: δώστε στη λίστα τον δικό σας τίτλο και
          φτιάξτε την όπως θέλετε.</p>
        <p>Βάλτε μια φωτογραφία, γράψτε ένα καλωσόρισμα και διαλέξτε δώρα από <a href="/categories">όλα τα
          τμήματα</a>. Κι αν μαζεύετε με την παρέα για μια εκδρομή, επιλέξτε
          <a href="/group-activity/">«Ομαδική δραστηριότητα»</a>: ο καθένας βάζει το μερίδιό του και παίρνετε το σύνολο ως πίστωση στο κατάστημα.</p>`,
    }),
  },
  {
    id: 23,
    parentId: EVENTS_ID,
    path: '/group-activity/',
    inNavigation: true,
    name: { en: 'Group activity', el: 'Ομαδική δραστηριότητα' },
    htmlBody: body({
      en: `
        <p>Planning <a href="/travel-experiences/">a trip</a> with friends? List what it takes, say how many
          you are, and everyone sees their share. You receive the total as store credit.</p>`,
      el: `
        <p>Οργανώνετε <a href="/travel-experiences/">μια εκδρομή</a> με την παρέα; Γράψτε τι χρειάζεστε και
          πόσοι είστε, και ο καθένας βλέπει το μερίδιό του. Το σύνολο το παίρνετε ως πίστωση στο κατάστημα.</p>`,
    }),
  },
];
