import { sampleBody, type DemoPage } from './page';

export const policyPages: DemoPage[] = [
  {
    id: 17,
    parentId: null,
    path: '/payment-delivery-returns-policy/',
    inNavigation: false,
    name: { en: 'Payment, delivery and returns', el: 'Πληρωμές, παραδόσεις και επιστροφές' },
    htmlBody: sampleBody({
      en: `
        <h2>Payment</h2>
        <p>You pay the store, at its own checkout; Doro never sees your card details. Prices are in euros
          and include VAT where it applies. The checkout shows the final total, with any delivery charge. An
          order that is awaiting payment keeps its gifts on hold for up to 7 days. In the demo, nothing is
          charged or sent.</p>
        <h2>Delivery</h2>
        <p>The registry’s owner chooses whether products go to their address or wait at the store until they
          ask for them. Group gifts, experiences and gift cards are not shipped: the owner receives them as
          store credit.</p>
        <h2>Returns and refunds</h2>
        <p>The store handles returns and refunds, so <a href="/contact-us/">contact us</a> with your order
          number. The list takes account of a refund by itself. If the owner has already collected the
          money, their gift card keeps its value and the amount is set against later gifts of money to the
          list.</p>`,
      el: `
        <h2>Πληρωμές</h2>
        <p>Πληρώνετε στη σελίδα του καταστήματος και το Doro δεν βλέπει ποτέ τα στοιχεία της κάρτας σας. Οι
          τιμές είναι σε ευρώ και περιλαμβάνουν τον ΦΠΑ, όπου αναλογεί. Το τελικό ποσό, με τυχόν μεταφορικά,
          φαίνεται στο ταμείο. Όσο αναμένεται η πληρωμή μιας παραγγελίας, τα δώρα της μένουν κρατημένα έως 7
          ημέρες. Στη δοκιμαστική λειτουργία δεν γίνονται χρεώσεις ούτε αποστολές.</p>
        <h2>Παραδόσεις</h2>
        <p>Ο κάτοχος της λίστας επιλέγει αν τα προϊόντα θα πηγαίνουν στη διεύθυνσή του ή θα φυλάσσονται στο
          κατάστημα ώσπου να τα ζητήσει. Ομαδικά δώρα, εμπειρίες και δωροκάρτες δεν αποστέλλονται: δίνονται
          ως πίστωση στο κατάστημα.</p>
        <h2>Επιστροφές</h2>
        <p>Τις επιστροφές προϊόντων και χρημάτων τις αναλαμβάνει το κατάστημα.
          <a href="/contact-us/">Επικοινωνήστε μαζί μας</a> με τον αριθμό της παραγγελίας, και η λίστα θα
          ενημερωθεί μόνη της μόλις επιστραφούν τα χρήματα. Αν ο κάτοχος τα έχει ήδη εισπράξει, η δωροκάρτα
          του κρατά την αξία της και το ποσό συμψηφίζεται με επόμενα χρηματικά δώρα της λίστας.</p>`,
    }),
  },
  {
    id: 18,
    parentId: null,
    path: '/cookies-policy/',
    inNavigation: false,
    name: { en: 'Cookies policy', el: 'Πολιτική cookies' },
    htmlBody: sampleBody({
      en: `
        <h2>Cookies that the site needs</h2>
        <ul>
          <li><strong>doro_session</strong> keeps you signed in. It lasts 30 days, or until you sign
            out.</li>
          <li><strong>doro_visitor</strong> is set when you go to checkout, so that we know which gifts are
            held for you. It lasts 30 days.</li>
        </ul>
        <h2>Local storage</h2>
        <p>Your browser keeps your language, your cart, the draft of a registry you are creating and your
          consent choice. You can clear them in its settings.</p>
        <h2>Only if you agree</h2>
        <p>A tag manager, an advertising pixel and live chat load only if the operator has set them up and
          you agree. They may then set cookies of their own. Lists and checkout work just the same if you
          refuse.</p>`,
      el: `
        <h2>Απαραίτητα cookies</h2>
        <ul>
          <li>Το <strong>doro_session</strong> σας κρατά συνδεδεμένους. Διαρκεί 30 ημέρες ή ώσπου να
            αποσυνδεθείτε.</li>
          <li>Το <strong>doro_visitor</strong> αποθηκεύεται όταν προχωράτε στην πληρωμή, για να ξέρουμε ποια
            δώρα σας κρατάμε. Διαρκεί 30 ημέρες.</li>
        </ul>
        <h2>Τοπική αποθήκευση</h2>
        <p>Το πρόγραμμα περιήγησής σας θυμάται τη γλώσσα, το καλάθι, το πρόχειρο της λίστας που φτιάχνετε
          και την επιλογή σας για τη συγκατάθεση. Μπορείτε να τα σβήσετε από τις ρυθμίσεις του.</p>
        <h2>Μόνο αν συμφωνήσετε</h2>
        <p>Εργαλείο διαχείρισης ετικετών (tag manager), διαφημιστικό pixel και ζωντανή συνομιλία φορτώνονται
          μόνο αν τα έχει ενεργοποιήσει ο διαχειριστής και δώσετε τη συγκατάθεσή σας. Τότε ενδέχεται να
          αποθηκεύσουν δικά τους cookies. Αν αρνηθείτε, οι λίστες και οι αγορές λειτουργούν κανονικά.</p>`,
    }),
  },
  {
    id: 19,
    parentId: null,
    path: '/accessibility/',
    inNavigation: false,
    name: { en: 'Accessibility', el: 'Προσβασιμότητα' },
    htmlBody: sampleBody({
      en: `
        <p>We want everyone to be able to make a list and give a gift. The site aims to meet level AA of the
          Web Content Accessibility Guidelines (WCAG) 2.2.</p>
        <h2>How it is checked</h2>
        <p>We check it with automated tests, which cannot find every barrier. It has had no independent
          audit. The checkout belongs to the store and is outside this statement.</p>
        <h2>Report a problem</h2>
        <p>If something gets in your way, <a href="/contact-us/">contact us</a>. Tell us the page, what you
          were trying to do, and which browser and assistive technology you use.</p>`,
      el: `
        <p>Θέλουμε να μπορούν όλοι να φτιάξουν μια λίστα και να κάνουν ένα δώρο. Στόχος μας είναι το επίπεδο
          AA των Οδηγιών για την Προσβασιμότητα του Περιεχομένου του Ιστού (WCAG) 2.2.</p>
        <h2>Πώς γίνεται ο έλεγχος</h2>
        <p>Ελέγχουμε τον ιστότοπο με αυτοματοποιημένες δοκιμές, που δεν εντοπίζουν κάθε εμπόδιο. Δεν έχει
          γίνει έλεγχος από ανεξάρτητο φορέα. Η σελίδα πληρωμής ανήκει στο κατάστημα και δεν καλύπτεται από
          αυτή τη δήλωση.</p>
        <h2>Αναφορά προβλήματος</h2>
        <p>Αν κάτι σας δυσκολεύει, <a href="/contact-us/">επικοινωνήστε μαζί μας</a>. Πείτε μας σε ποια
          σελίδα ήσασταν, τι θέλατε να κάνετε και ποιο πρόγραμμα περιήγησης ή ποια υποστηρικτική τεχνολογία
          χρησιμοποιείτε.</p>`,
    }),
  },
];
