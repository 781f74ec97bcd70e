import { body, type DemoPage } from './page';

export const helpPages: DemoPage[] = [
  {
    id: 15,
    parentId: null,
    path: '/faq/',
    inNavigation: false,
    name: { en: 'Frequently asked questions', el: 'Συχνές ερωτήσεις' },
    htmlBody: body({
      en: `
        <h2>How do I find a registry?</h2>
        <p><a href="/find-registry">Search by name</a>, in Greek or Latin letters. Some lists open only from
          their link, so if nothing comes up, ask your hosts for it.</p>
        <h2>Do I need an account to give a gift?</h2>
        <p>No. Choose a gift, add your name and wishes, and pay online, at the store’s checkout.</p>
        <h2>Could another guest buy the same gift?</h2>
        <p>When you go to pay, we hold your gifts for 20 minutes. Once you have paid, the list shows them as
          given.</p>
        <h2>Can I give part of a gift?</h2>
        <p>Yes, if it is a group gift or an experience. Give anything from €5 up to what is left; your hosts
          receive it as store credit.</p>
        <h2>Who can see my registry?</h2>
        <p>You choose: anyone, only people with the link, or only you. A public list appears in search only
          if you allow it. Its page never shows your street or phone number.</p>
        <h2>Where do my gifts go?</h2>
        <p>The store can hold them until you ask for them, or send each one on as it comes. Either way,
          guests never see your address or phone number.</p>
        <h2>What if a group gift falls short?</h2>
        <p>You still receive everything that was given, as a gift card. Pay the difference, or spend it on
          something else.</p>
        <h2>Can I have the money in cash?</h2>
        <p>No. It is <a href="/funding/">store credit</a>, which you spend with a code at the store’s
          checkout. You need a confirmed e-mail address to collect it.</p>
        <h2>Can two of us manage one list?</h2>
        <p>Yes. Invite a second owner by e-mail. Either of you can edit the list and collect gift cards, but
          only its creator can delete it.</p>
        <h2>When does my list close?</h2>
        <p>Thirty days after the event, unless you pick another end date. We remind you a week before. You
          can also close it early, and reopen it later.</p>`,
      el: `
        <h2>Πώς βρίσκω μια λίστα;</h2>
        <p><a href="/find-registry">Ψάξτε με το όνομα</a>, με ελληνικούς ή λατινικούς χαρακτήρες. Κάποιες
          λίστες ανοίγουν μόνο με σύνδεσμο, οπότε, αν δεν τη βρείτε, ζητήστε τον από εκείνους που σας
          κάλεσαν.</p>
        <h2>Χρειάζομαι λογαριασμό για να κάνω δώρο;</h2>
        <p>Όχι. Διαλέγετε δώρο, γράφετε το όνομα και τις ευχές σας και πληρώνετε ηλεκτρονικά.</p>
        <h2>Μήπως πάρει και κάποιος άλλος το ίδιο δώρο;</h2>
        <p>Μόλις προχωρήσετε στην πληρωμή, σας κρατάμε τα δώρα για 20 λεπτά. Όταν πληρώσετε, η λίστα δείχνει
          ότι έχουν ήδη χαριστεί.</p>
        <h2>Μπορώ να βάλω ένα μέρος του ποσού;</h2>
        <p>Ναι, στα ομαδικά δώρα και στις εμπειρίες. Δίνετε από 5 € μέχρι όλο το υπόλοιπο, και το ποσό
          φτάνει στους παραλήπτες ως πίστωση στο κατάστημα.</p>
        <h2>Ποιοι βλέπουν τη λίστα μου;</h2>
        <p>Εσείς αποφασίζετε: όλοι, μόνο όσοι έχουν τον σύνδεσμο ή μόνο εσείς. Μια δημόσια λίστα εμφανίζεται
          στην αναζήτηση μόνο αν το επιτρέψετε. Η οδός και το τηλέφωνό σας δεν φαίνονται ποτέ στη σελίδα
          της.</p>
        <h2>Πού πηγαίνουν τα δώρα μου;</h2>
        <p>Το κατάστημα είτε τα φυλάει ώσπου να τα ζητήσετε είτε τα στέλνει ένα ένα στη διεύθυνσή σας.
          Και στις δύο περιπτώσεις, οι καλεσμένοι δεν βλέπουν ποτέ τη διεύθυνση ή το τηλέφωνό σας.</p>
        <h2>Κι αν δεν συμπληρωθεί ένα ομαδικό δώρο;</h2>
        <p>Παίρνετε σε δωροκάρτα όλα όσα συγκεντρώθηκαν. Βάζετε τη διαφορά ή διαλέγετε κάτι άλλο.</p>
        <h2>Μπορώ να πάρω το ποσό σε μετρητά;</h2>
        <p>Όχι. Είναι <a href="/funding/">πίστωση για αγορές</a>, που την ξοδεύετε με έναν κωδικό στο ταμείο
          του καταστήματος. Για την είσπραξη χρειάζεται επιβεβαιωμένο e-mail.</p>
        <h2>Μπορούμε να διαχειριζόμαστε δύο άτομα την ίδια λίστα;</h2>
        <p>Ναι, αρκεί μια πρόσκληση με e-mail. Αλλαγές και εισπράξεις κάνετε και οι δύο, αλλά τη λίστα τη
          διαγράφει μόνο όποιος τη δημιούργησε.</p>
        <h2>Πότε κλείνει η λίστα μου;</h2>
        <p>Τριάντα ημέρες μετά την εκδήλωση, εκτός αν ορίσετε άλλη μέρα. Σας το θυμίζουμε μία εβδομάδα πριν.
          Μπορείτε επίσης να την κλείσετε νωρίτερα και να την ανοίξετε ξανά.</p>`,
    }),
  },
  {
    id: 16,
    parentId: null,
    path: '/contact-us/',
    inNavigation: false,
    name: { en: 'Contact us', el: 'Επικοινωνία' },
    htmlBody: body({
      en: `
        <p>Need a hand with a list or a gift? The answer may already be in our <a href="/faq/">frequently
          asked questions</a>. If not, tell us:</p>
        <ul>
          <li>the name or link of the registry;</li>
          <li>the order number, if it is about a purchase;</li>
          <li>what you were trying to do, and what happened.</li>
        </ul>
        <p>Never send us your password, your bank card details or a gift card’s code.</p>
        <blockquote><p>The demo store has no help desk. A real shop’s e-mail, phone and address go at the end
          of this page.</p></blockquote>`,
      el: `
        <p>Θέλετε βοήθεια με μια λίστα ή ένα δώρο; Ίσως η απάντηση σας περιμένει στις <a href="/faq/">συχνές
          ερωτήσεις</a>. Αν όχι, πείτε μας:</p>
        <ul>
          <li>τον τίτλο ή τον σύνδεσμο της λίστας,</li>
          <li>τον αριθμό της παραγγελίας, αν πρόκειται για αγορά,</li>
          <li>τι θέλατε να κάνετε και τι συνέβη.</li>
        </ul>
        <p>Μη μας στέλνετε ποτέ τον κωδικό πρόσβασής σας, στοιχεία τραπεζικής κάρτας ή κωδικούς από
          δωροκάρτες.</p>
        <blockquote><p>Το δοκιμαστικό κατάστημα δεν έχει τμήμα εξυπηρέτησης. Τα στοιχεία επικοινωνίας ενός
          πραγματικού μπαίνουν στο τέλος αυτής της σελίδας.</p></blockquote>`,
    }),
  },
];
