import { body, type DemoPage } from './page';

export const aboutPages: DemoPage[] = [
  {
    id: 12,
    parentId: null,
    path: '/about-us/',
    inNavigation: false,
    name: { en: 'About us', el: 'Ποιοι είμαστε' },
    htmlBody: body({
      en: `
        <p>Doro means “gift” in Greek. It is the store’s gift registry: a place to say what you would love,
          so that the people who love you need not guess.</p>
        <p>It speaks Greek and English, because a family is often spread over more than one country. You
          keep the list here, and the store takes the payments and supplies the gifts.</p>
        <p>See <a href="/how-it-works/">how it works</a>, or <a href="/contact-us/">get in touch</a>.</p>`,
      el: `
        <p>Το Doro είναι η υπηρεσία λίστας δώρων του καταστήματος. Εδώ λέτε τι θα σας έδινε χαρά, για να μη
          χρειάζεται να μαντεύουν όσοι σας αγαπούν.</p>
        <p>Μιλά ελληνικά και αγγλικά, γιατί οι δικοί μας άνθρωποι δεν ζουν πάντα στην ίδια χώρα. Εσείς
          φτιάχνετε τη λίστα και το κατάστημα αναλαμβάνει τις πληρωμές και τα δώρα.</p>
        <p>Δείτε <a href="/how-it-works/">πώς λειτουργεί</a> ή <a href="/contact-us/">επικοινωνήστε μαζί
          μας</a>.</p>`,
    }),
  },
  {
    id: 13,
    parentId: null,
    path: '/discover-more/',
    inNavigation: false,
    name: { en: 'Discover more', el: 'Ανακαλύψτε περισσότερα' },
    htmlBody: body({
      en: `
        <p>A registry is only the start. Here is where to go next.</p>
        <ul>
          <li><a href="/inspiration/">Inspiration</a>: ready-made selections for newlyweds, a new baby and a
            student flat.</li>
          <li><a href="/travel-experiences/">Travel and experiences</a>: islands, mountains and good food, given
            as store credit.</li>
          <li><a href="/invitations/">Invitations</a>: your guest list and everyone’s answers.</li>
          <li><a href="/categories">The shop</a>: buy for yourself, with no registry.</li>
          <li><a href="/blog">The blog</a>: advice on asking, giving and saying thank you.</li>
        </ul>`,
      el: `
        <p>Η λίστα είναι μόνο η αρχή. Δείτε τι άλλο θα βρείτε εδώ.</p>
        <ul>
          <li><a href="/inspiration/">Ιδέες για δώρα</a>: έτοιμες προτάσεις για τους νεόνυμφους, το μωρό και
            το φοιτητικό σπίτι.</li>
          <li><a href="/travel-experiences/">Ταξίδια και εμπειρίες</a>: νησιά, βουνά και γεύσεις, που
            χαρίζονται ως πίστωση στο κατάστημα.</li>
          <li><a href="/invitations/">Προσκλήσεις</a>: οι καλεσμένοι σας και οι απαντήσεις τους.</li>
          <li><a href="/categories">Κατάστημα</a>: αγορές για εσάς, χωρίς λίστα.</li>
          <li><a href="/blog">Ιστολόγιο</a>: συμβουλές για να ζητάτε, να χαρίζετε και να λέτε «ευχαριστώ».</li>
        </ul>`,
    }),
  },
  {
    id: 14,
    parentId: null,
    path: '/benefits/',
    inNavigation: false,
    name: { en: 'Benefits', el: 'Πλεονεκτήματα' },
    htmlBody: body({
      en: `
        <p>Eight reasons to keep your list with us.</p>
        <h2>A huge variety of gift ideas</h2>
        <p>Saucepans, bicycles, books and island weekends: <a href="/categories">every department</a> fits
          on one list.</p>
        <h2>Thoughtful prices</h2>
        <p>Guests see the store’s own prices, with VAT and any reductions, and can browse your list by
          budget.</p>
        <h2>Funding options</h2>
        <p>A whole gift, a share of one or a gift card: each guest chooses <a href="/funding/">how to
          give</a>.</p>
        <h2>A one-stop shop for host and guests</h2>
        <p>You manage gifts, <a href="/invitations/">invitations</a> and thank-yous in one place. Guests
          choose, add their wishes and pay, with no account.</p>
        <h2>Prepayment gift cards for high-value purchases</h2>
        <p>Gather the amount first, and order the sofa when you have the room for it.</p>
        <h2>Group gifting</h2>
        <p>Friends give from €5 each towards one gift, and everyone sees how far it has come.</p>
        <h2>Smart change</h2>
        <p>Whatever is left over or unfinished becomes store credit for anything else.</p>
        <h2>A group activity registry</h2>
        <p>Planning an outing together? Everyone gives a share, you receive the total as store credit, and
          no delivery address is needed.</p>`,
      el: `
        <p>Οκτώ λόγοι για να φτιάξετε εδώ τη λίστα σας.</p>
        <h2>Τεράστια ποικιλία σε ιδέες για δώρα</h2>
        <p>Κατσαρόλες, ποδήλατα, βιβλία, αποδράσεις στα νησιά: <a href="/categories">όλα τα τμήματα</a>
          χωρούν σε μία λίστα.</p>
        <h2>Προσεγμένες τιμές</h2>
        <p>Οι καλεσμένοι βλέπουν τις τιμές του καταστήματος, με τον ΦΠΑ και τις εκπτώσεις, και ψάχνουν
          ανάλογα με το ποσό που θέλουν να διαθέσουν.</p>
        <h2>Πολλοί τρόποι συμμετοχής</h2>
        <p>Ολόκληρο δώρο, ένα μέρος του ή δωροκάρτα: ο καθένας διαλέγει <a href="/funding/">πώς θα
          συμμετάσχει</a>.</p>
        <h2>Όλα σε ένα μέρος, για εσάς και τους καλεσμένους</h2>
        <p>Εσείς οργανώνετε δώρα, <a href="/invitations/">προσκλήσεις</a> και «ευχαριστώ». Εκείνοι
          διαλέγουν, γράφουν τις ευχές τους και πληρώνουν, χωρίς εγγραφή.</p>
        <h2>Προπληρωμένες δωροκάρτες για μεγάλες αγορές</h2>
        <p>Πρώτα συγκεντρώνεται το ποσό. Τον καναπέ τον παραγγέλνετε όταν ετοιμαστεί το σαλόνι.</p>
        <h2>Ομαδικά δώρα</h2>
        <p>Οι φίλοι βάζουν από 5 € και πάνω για το ίδιο δώρο και όλοι βλέπουν πόσα έχουν μαζευτεί.</p>
        <h2>Έξυπνα ρέστα</h2>
        <p>Ό,τι περίσσεψε ή έμεινε στη μέση γίνεται πίστωση στο κατάστημα, για ό,τι άλλο θέλετε.</p>
        <h2>Λίστα για ομαδική δραστηριότητα</h2>
        <p>Κανονίζετε εκδρομή με την παρέα; Συνεισφέρουν όλοι, παίρνετε το σύνολο ως πίστωση στο κατάστημα
          και δεν χρειάζεται διεύθυνση παράδοσης.</p>`,
    }),
  },
];
