import { body, type DemoPage } from './page';

export const guidePages: DemoPage[] = [
  {
    id: 9,
    parentId: null,
    path: '/how-it-works/',
    inNavigation: true,
    name: { en: 'How it works', el: 'Πώς λειτουργεί' },
    htmlBody: body({
      en: `
        <p>From the first idea to the last thank-you, in six steps.</p>
        <ol>
          <li><strong>Sign up.</strong> Give your name and e-mail address and choose a password. Confirm the
            address, as that is where your gift cards go.</li>
          <li><strong>Create a registry.</strong> <a href="/create-registry">Tell us the occasion</a>, who
            may see the list and where the gifts should go.</li>
          <li><strong>Add products.</strong> Choose from <a href="/categories">the shop</a>, and add
            experiences, <a href="/funding/">group gifts and gift cards</a>.</li>
          <li><strong>Share.</strong> Copy the link, e-mail it or send
            <a href="/invitations/">invitations</a>. Guests need no account, and they pay online, at the store’s
            checkout.</li>
          <li><strong>Track.</strong> The list updates itself as guests pay. See who gave what, read their
            wishes and tick off your thank-yous.</li>
          <li><strong>Close and receive.</strong> Close the list yourself, or let it close on its end date.
            Products come to your address as they are bought, or wait at the store until you ask. Any
            money you have not collected is e-mailed to you as gift cards.</li>
        </ol>`,
      el: `
        <p>Από την πρώτη ιδέα ως το τελευταίο «ευχαριστώ», σε έξι βήματα.</p>
        <ol>
          <li><strong>Κάντε εγγραφή.</strong> Αρκούν το όνομα, το e-mail σας και ένας κωδικός. Μην ξεχάσετε
            να επιβεβαιώσετε το e-mail: εκεί θα έρθουν οι δωροκάρτες σας.</li>
          <li><strong>Φτιάξτε τη λίστα.</strong> <a href="/create-registry">Πείτε μας τι γιορτάζετε</a>,
            ποιοι θα τη βλέπουν και πού θέλετε τα δώρα.</li>
          <li><strong>Διαλέξτε δώρα.</strong> Προϊόντα από <a href="/categories">το κατάστημα</a>,
            εμπειρίες, <a href="/funding/">ομαδικά δώρα και δωροκάρτες</a>.</li>
          <li><strong>Μοιραστείτε τη.</strong> Αντιγράψτε τον σύνδεσμο, στείλτε τον με e-mail ή ετοιμάστε
            <a href="/invitations/">προσκλήσεις</a>. Οι καλεσμένοι πληρώνουν ηλεκτρονικά, χωρίς
            εγγραφή.</li>
          <li><strong>Δείτε τα δώρα να έρχονται.</strong> Η λίστα ενημερώνεται με κάθε πληρωμή. Βλέπετε
            ποιος χάρισε τι, διαβάζετε τις ευχές και σημειώνετε ποιους ευχαριστήσατε.</li>
          <li><strong>Κλείστε και παραλάβετε.</strong> Η λίστα κλείνει όταν το θελήσετε ή όταν λήξει. Τα
            προϊόντα έρχονται στη διεύθυνσή σας ένα ένα ή σας περιμένουν στο κατάστημα να τα ζητήσετε. Ό,τι
            ποσό δεν έχετε εισπράξει σας το στέλνουμε με e-mail σε δωροκάρτες.</li>
        </ol>`,
    }),
  },
  {
    id: 10,
    parentId: null,
    path: '/funding/',
    inNavigation: true,
    name: { en: 'Funding', el: 'Χρηματοδότηση' },
    htmlBody: body({
      en: `
        <p>Some gifts are too big for one guest. Here is how many small amounts become one thing you really
          want.</p>
        <h2>Prepaid gift cards</h2>
        <p>Put a gift card on your list and each guest chooses an amount from €5 to €5,000. Collect the
          total and put it towards a large purchase when you are ready.</p>
        <h2>Group gifts</h2>
        <p>Mark a product as a group gift and everyone gives what they like, from €5 up to what is left. You
          receive the money as a gift card, whether or not the full price was reached, and you order the
          product yourself. Collecting closes the gift to new contributions.</p>
        <h2>Smart change</h2>
        <p>Nothing unfinished is lost. Whatever is left when your list closes is e-mailed to you as gift
          cards, to spend on anything in the shop.</p>
        <h2>Credit, not cash</h2>
        <p>Gift cards, group gifts and <a href="/travel-experiences/">experiences</a> all reach you as store
          credit. You spend it by entering the card’s code at the store’s checkout. It is not paid into a
          bank account.</p>`,
      el: `
        <p>Κάποια δώρα είναι πολύ μεγάλα για έναν καλεσμένο. Δείτε πώς πολλά μικρά ποσά γίνονται αυτό που
          πραγματικά θέλετε.</p>
        <h2>Προπληρωμένες δωροκάρτες</h2>
        <p>Βάλτε στη λίστα μια δωροκάρτα και κάθε καλεσμένος διαλέγει ποσό, από 5 € έως 5.000 €. Εισπράττετε
          το σύνολο και το διαθέτετε για μια μεγάλη αγορά, όταν έρθει η ώρα της.</p>
        <h2>Ομαδικά δώρα</h2>
        <p>Ορίστε ένα προϊόν ως ομαδικό δώρο και ο καθένας δίνει όσα θέλει, από 5 € μέχρι όλο το υπόλοιπο.
          Παίρνετε το ποσό σε δωροκάρτα, ακόμη κι αν δεν συγκεντρωθεί ολόκληρη η τιμή, και παραγγέλνετε το
          προϊόν εσείς. Με την είσπραξη το δώρο κλείνει και δεν δέχεται άλλες συμμετοχές.</p>
        <h2>Έξυπνα ρέστα</h2>
        <p>Ό,τι έμεινε στη μέση δεν πάει χαμένο. Όταν κλείσει η λίστα, σας στέλνουμε το υπόλοιπο με e-mail
          σε δωροκάρτες, για όποιο προϊόν θέλετε.</p>
        <h2>Πίστωση, όχι μετρητά</h2>
        <p>Δωροκάρτες, ομαδικά δώρα και <a href="/travel-experiences/">εμπειρίες</a> φτάνουν σε εσάς ως
          πίστωση στο κατάστημα. Για να την ξοδέψετε, γράφετε τον κωδικό της κάρτας στο ταμείο. Το ποσό δεν
          κατατίθεται σε τραπεζικό λογαριασμό.</p>`,
    }),
  },
  {
    id: 11,
    parentId: null,
    path: '/invitations/',
    inNavigation: true,
    name: { en: 'Invitations', el: 'Προσκλήσεις' },
    htmlBody: body({
      en: `
        <p>Guests, invitations and answers, all kept beside your gift list.</p>
        <h2>Your guest list</h2>
        <p>Keep each guest’s name, e-mail address, phone, party size and language in one place.</p>
        <h2>Import from Excel</h2>
        <p>Already have a list? Upload an Excel (.xlsx) or CSV file of up to 2 MB, or paste the rows.
          Headings can be in Greek or English. We recognise duplicates and tell you which rows need
          correcting.</p>
        <h2>Design the invitation</h2>
        <p>Write your message, then choose the font, size, alignment, colours and background picture.</p>
        <h2>See who is coming</h2>
        <p>Each guest gets an e-mail with a personal link for their answer, and the answers appear on your
          guest list. To send invitations, confirm your e-mail address and make sure that the registry is
          not private.</p>`,
      el: `
        <p>Καλεσμένοι, προσκλήσεις και απαντήσεις, όλα δίπλα στη λίστα των δώρων σας.</p>
        <h2>Η λίστα των καλεσμένων</h2>
        <p>Όνομα, e-mail, τηλέφωνο, αριθμός ατόμων και γλώσσα για τον καθένα, χωρίς σκόρπια χαρτάκια.</p>
        <h2>Εισαγωγή από Excel</h2>
        <p>Τους έχετε ήδη γραμμένους; Ανεβάστε αρχείο Excel (.xlsx) ή CSV έως 2 MB, ή επικολλήστε τις
          γραμμές. Οι επικεφαλίδες μπορεί να είναι στα ελληνικά ή στα αγγλικά. Εντοπίζουμε τις διπλοεγγραφές
          και σας δείχνουμε ποιες γραμμές θέλουν διόρθωση.</p>
        <h2>Σχεδιάστε την πρόσκληση</h2>
        <p>Γράψτε το κείμενό σας και διαλέξτε γραμματοσειρά, μέγεθος, στοίχιση, χρώματα και εικόνα
          φόντου.</p>
        <h2>Μάθετε ποιοι θα έρθουν</h2>
        <p>Κάθε καλεσμένος λαμβάνει e-mail με προσωπικό σύνδεσμο για να απαντήσει, κι εσείς βλέπετε την
          απάντηση δίπλα στο όνομά του. Για την αποστολή χρειάζεται να έχετε επιβεβαιώσει το e-mail σας και
          η λίστα δώρων να μην είναι ιδιωτική.</p>`,
    }),
  },
];
