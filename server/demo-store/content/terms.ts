import { sampleBody, type DemoPage } from './page';

export const termsPages: DemoPage[] = [
  {
    id: 20,
    parentId: null,
    path: '/terms-of-use-privacy-policy/',
    inNavigation: false,
    name: { en: 'Terms of use and privacy policy', el: 'Όροι χρήσης και πολιτική απορρήτου' },
    htmlBody: sampleBody({
      en: `
        <h2>Using the site</h2>
        <p>Doro keeps gift registries, and the store sells the products. There are further terms for
          <a href="/terms-of-use-registrant/">registry owners</a> and for
          <a href="/terms-of-use-gift-purchaser/">gift purchasers</a>.</p>
        <h2>What we keep</h2>
        <p>To run your registry we keep your account details, the list with its photo and addresses, your
          guest list and answers, and a record of each gift with its giver’s name and wishes. Passwords are
          stored only as a hash. See also our <a href="/cookies-policy/">cookies policy</a>.</p>
        <h2>Who sees it</h2>
        <p>You choose who can open a registry. Search results show only public, searchable lists, with their
          names, occasion, month and city. The shop sees your address and phone number in order to deliver
          your gifts. Guests never do.</p>
        <h2>Your choices</h2>
        <p>You can correct your details or delete your account. A deleted account is locked at once, and
          erased once its gift cards have been sent and no guest can still pay. A shared list passes to its
          other owner. Every invitation and shared-list e-mail has an unsubscribe link. For anything else
          about your data, <a href="/contact-us/">contact us</a>.</p>`,
      el: `
        <h2>Χρήση του ιστότοπου</h2>
        <p>Το Doro φιλοξενεί τις λίστες δώρων και το κατάστημα πουλά τα προϊόντα. Ισχύουν επιπλέον όροι για
          τους <a href="/terms-of-use-registrant/">κατόχους λίστας</a> και για τους
          <a href="/terms-of-use-gift-purchaser/">αγοραστές δώρων</a>.</p>
        <h2>Ποια στοιχεία τηρούμε</h2>
        <p>Για να λειτουργεί η λίστα σας, τηρούμε τα στοιχεία του λογαριασμού σας, τη λίστα με τη φωτογραφία
          και τις διευθύνσεις της, τους καλεσμένους με τις απαντήσεις τους, καθώς και κάθε δώρο με το όνομα
          και τις ευχές εκείνου που το χάρισε. Οι κωδικοί πρόσβασης αποθηκεύονται μόνο σε μη αναστρέψιμη
          μορφή. Δείτε και την <a href="/cookies-policy/">πολιτική cookies</a>.</p>
        <h2>Ποιοι τα βλέπουν</h2>
        <p>Εσείς ορίζετε ποιοι ανοίγουν τη λίστα. Στην αναζήτηση εμφανίζονται μόνο οι δημόσιες λίστες που το
          επιτρέπουν, με ονόματα, περίσταση, μήνα και πόλη. Το κατάστημα βλέπει τη διεύθυνση και το
          τηλέφωνό σας για να παραδώσει τα δώρα. Οι καλεσμένοι δεν τα βλέπουν ποτέ.</p>
        <h2>Οι επιλογές σας</h2>
        <p>Μπορείτε να διορθώσετε τα στοιχεία σας ή να διαγράψετε τον λογαριασμό σας. Ο λογαριασμός
          κλειδώνει αμέσως και σβήνεται όταν σταλούν οι δωροκάρτες του και δεν εκκρεμεί πια πληρωμή
          καλεσμένου. Μια κοινή λίστα περνά στον άλλο κάτοχο. Κάθε e-mail πρόσκλησης ή κοινοποίησης έχει
          σύνδεσμο για διακοπή των μηνυμάτων. Για ό,τι άλλο αφορά τα δεδομένα σας,
          <a href="/contact-us/">επικοινωνήστε μαζί μας</a>.</p>`,
    }),
  },
  {
    id: 21,
    parentId: null,
    path: '/terms-of-use-registrant/',
    inNavigation: false,
    name: { en: 'Terms of use for registry owners', el: 'Όροι χρήσης για κατόχους λίστας' },
    htmlBody: sampleBody({
      en: `
        <ol>
          <li><strong>Your details.</strong> Give accurate details, keep your password to yourself and
            publish only words and photos that you have the right to use.</li>
          <li><strong>Products.</strong> Listing a product neither reserves it nor fixes its price.</li>
          <li><strong>Money.</strong> Group gifts, experiences and gift cards are paid to you as store
            credit, not cash. You need a confirmed e-mail address to receive it.</li>
          <li><strong>A second owner.</strong> Anyone who joins as an owner can edit the list and collect
            its money.</li>
          <li><strong>Messages.</strong> Send invitations only to people you know. Daily limits apply.</li>
          <li><strong>Closing.</strong> When a list is closed or deleted, uncollected money is e-mailed to
            you as gift cards. Payments that arrive later are still honoured.</li>
          <li><strong>Refunds.</strong> If a guest is refunded money that you have collected, it is set
            against later gifts of money to the list.</li>
        </ol>`,
      el: `
        <ol>
          <li><strong>Τα στοιχεία σας.</strong> Δηλώνετε ακριβή στοιχεία, δεν μοιράζεστε τον κωδικό σας και
            δημοσιεύετε μόνο κείμενα και φωτογραφίες που έχετε δικαίωμα να χρησιμοποιείτε.</li>
          <li><strong>Προϊόντα.</strong> Η προσθήκη ενός προϊόντος στη λίστα δεν δεσμεύει ούτε το απόθεμα
            ούτε την τιμή του.</li>
          <li><strong>Ποσά.</strong> Ομαδικά δώρα, εμπειρίες και δωροκάρτες σας αποδίδονται ως πίστωση στο
            κατάστημα, όχι σε μετρητά. Απαιτείται επιβεβαιωμένο e-mail.</li>
          <li><strong>Δεύτερος κάτοχος.</strong> Όποιος γίνει συγκάτοχος μπορεί να αλλάζει τη λίστα και να
            εισπράττει τα ποσά της.</li>
          <li><strong>Μηνύματα.</strong> Στέλνετε προσκλήσεις μόνο σε ανθρώπους που γνωρίζετε. Ισχύουν
            ημερήσια όρια.</li>
          <li><strong>Κλείσιμο.</strong> Όταν η λίστα κλείσει ή διαγραφεί, ό,τι δεν έχετε εισπράξει σας
            στέλνεται με e-mail σε δωροκάρτες. Οι πληρωμές που φτάνουν αργότερα υπολογίζονται κανονικά.</li>
          <li><strong>Επιστροφές.</strong> Αν επιστραφεί σε καλεσμένο ποσό που έχετε ήδη εισπράξει,
            συμψηφίζεται με επόμενα χρηματικά δώρα της λίστας.</li>
        </ol>`,
    }),
  },
  {
    id: 22,
    parentId: null,
    path: '/terms-of-use-gift-purchaser/',
    inNavigation: false,
    name: { en: 'Terms of use for gift purchasers', el: 'Όροι χρήσης για αγοραστές δώρων' },
    htmlBody: sampleBody({
      en: `
        <ol>
          <li><strong>Your purchase.</strong> You buy from the store, at the total shown at its checkout.
            Each order is for one registry.</li>
          <li><strong>Holds.</strong> Your gifts are held for 20 minutes from the start of checkout. After
            that, another guest may choose them.</li>
          <li><strong>Contributions.</strong> Money for a group gift, an experience or a gift card reaches
            the owner as store credit. They receive it even if the target is not met, and may spend it on
            something else.</li>
          <li><strong>What the owner sees.</strong> The owner sees your name, your wishes, your gift and its
            value.</li>
          <li><strong>The delivery address.</strong> The checkout shows the shop’s own address, because the
            shop delivers your gift to the owner.</li>
          <li><strong>Refunds.</strong> See <a href="/payment-delivery-returns-policy/">payment, delivery
            and returns</a>.</li>
        </ol>`,
      el: `
        <ol>
          <li><strong>Η αγορά σας.</strong> Αγοράζετε από το κατάστημα, στο ποσό που εμφανίζεται στο ταμείο
            του. Κάθε παραγγελία αφορά μία λίστα.</li>
          <li><strong>Κράτηση.</strong> Σας κρατάμε τα δώρα για 20 λεπτά από τη στιγμή που προχωράτε στην
            πληρωμή. Έπειτα μπορεί να τα διαλέξει άλλος καλεσμένος.</li>
          <li><strong>Συμμετοχές.</strong> Ό,τι δίνετε για ομαδικό δώρο, εμπειρία ή δωροκάρτα αποδίδεται
            στον κάτοχο της λίστας ως πίστωση στο κατάστημα. Το λαμβάνει ακόμη κι αν δεν συμπληρωθεί το ποσό
            και μπορεί να το διαθέσει για κάτι άλλο.</li>
          <li><strong>Τι βλέπει ο κάτοχος.</strong> Το όνομα και τις ευχές σας, το δώρο και την αξία
            του.</li>
          <li><strong>Διεύθυνση παράδοσης.</strong> Στην πληρωμή βλέπετε τη διεύθυνση του καταστήματος,
            γιατί εκείνο παραδίδει το δώρο σας στον κάτοχο.</li>
          <li><strong>Επιστροφές.</strong> Δείτε τη σελίδα
            <a href="/payment-delivery-returns-policy/">Πληρωμές, παραδόσεις και επιστροφές</a>.</li>
        </ol>`,
    }),
  },
];
