import { body } from './page';
import type { DemoPost } from './post';

export const etiquettePosts: DemoPost[] = [
  {
    id: 5,
    path: '/blog/writing-thank-you-notes/',
    publishedAt: '2026-05-19T07:00:00Z',
    picture: 'fountain-pen',
    name: { en: 'A thank-you note in four sentences', el: 'Ένα «ευχαριστώ» σε τέσσερις προτάσεις' },
    htmlBody: body({
      en: `
        <p>Thank-you notes get put off because we imagine that they must be long. Four sentences are
          plenty.</p>
        <ol>
          <li><strong>Name the gift.</strong> “Thank you for the casserole” beats “thank you for your
            present”.</li>
          <li><strong>Say what became of it.</strong> Mention the first meal you cooked, or where the vase
            now stands.</li>
          <li><strong>Thank the person.</strong> They travelled, danced or thought of you from far
            away.</li>
          <li><strong>Look ahead.</strong> Suggest a coffee, a call or a visit.</li>
        </ol>
        <p>For a share of a group gift, mention what it helped to buy and leave out the amount. Everyone who
          gave deserves a note of their own, and older relatives may like a phone call best of all.</p>
        <p>Write a few each evening instead of all at once. Your registry shows who gave what, with their
          wishes, and lets you tick off each person you have thanked. You can download it all for Excel,
          too. And if months have passed, write anyway: a late note is still a pleasure to open.</p>`,
      el: `
        <p>Τα ευχαριστήρια όλο τα αναβάλλουμε, γιατί νομίζουμε ότι πρέπει να γράψουμε πολλά. Τέσσερις
          προτάσεις φτάνουν.</p>
        <ol>
          <li><strong>Πείτε ποιο ήταν το δώρο.</strong> Άλλο το «ευχαριστούμε για τη γάστρα» κι άλλο το
            «ευχαριστούμε για το δώρο σας».</li>
          <li><strong>Γράψτε πώς το χαίρεστε.</strong> Τι πρωτομαγειρέψατε ή πού βρήκε τη θέση του το
            βάζο.</li>
          <li><strong>Θυμηθείτε τον άνθρωπο.</strong> Ταξίδεψε για εσάς, χόρεψε μαζί σας ή σας σκέφτηκε από
            μακριά.</li>
          <li><strong>Δώστε ραντεβού.</strong> Για έναν καφέ, ένα τηλεφώνημα, ένα τραπέζι στο σπίτι.</li>
        </ol>
        <p>Στα ομαδικά δώρα αναφέρετε τι αποκτήσατε, όχι το ποσό. Ο καθένας αξίζει το δικό του σημείωμα, ενώ
          η γιαγιά μάλλον θα προτιμήσει να ακούσει τη φωνή σας.</p>
        <p>Γράφετε από λίγα κάθε βράδυ. Στη σελίδα «Ποιος χάρισε τι» βλέπετε δώρα και ευχές, σημειώνετε
          ποιους ευχαριστήσατε και τα κατεβάζετε όλα για το Excel. Κι αν πέρασαν μήνες, μη διστάσετε: ένα
          «ευχαριστώ» δίνει χαρά όποτε κι αν φτάσει.</p>`,
    }),
  },
  {
    id: 3,
    path: '/blog/asking-for-a-group-gift/',
    publishedAt: '2026-03-17T08:00:00Z',
    picture: 'couch-and-lamp',
    name: { en: 'How to ask for a group gift gracefully', el: 'Πώς να ζητήσετε ομαδικό δώρο χωρίς αμηχανία' },
    htmlBody: body({
      en: `
        <p>Putting a sofa on a gift list can feel bold. Yet a group gift asks very little of anyone: each
          guest decides what to give, and a small share counts as much towards the pleasure as a large
          one.</p>
        <p><strong>Choose one or two.</strong> A couple of large gifts look like a plan. With ten, each is
          likely to end up half finished.</p>
        <p><strong>Say why it matters.</strong> Use your welcome text: “Having you with us is the real
          present. If you would like to give something, we are saving for the sofa you will sit on when you
          visit.”</p>
        <p><strong>Never name a sum.</strong> Keep some smaller things on the list too, for guests who
          prefer to give something whole.</p>
        <p><strong>Ask once.</strong> Share the link, then leave it to do its work.</p>
        <p>Whatever is given reaches you as <a href="/funding/">store credit</a>, even if the full price is
          not met. When the sofa arrives, send everyone a photo, or better still an invitation.</p>`,
      el: `
        <p>Θέλει λίγο θάρρος να βάλετε ολόκληρο καναπέ στη λίστα. Κι όμως, το ομαδικό δώρο δεν πιέζει
          κανέναν: ο καθένας δίνει όσα θέλει και όλοι έχουν μερίδιο στη χαρά.</p>
        <p><strong>Διαλέξτε ένα ή δύο.</strong> Έτσι φαίνεται τι έχετε πραγματικά ανάγκη. Αν βάλετε δέκα, το
          πιθανότερο είναι να μείνουν όλα στη μέση.</p>
        <p><strong>Πείτε γιατί το θέλετε.</strong> Γράψτε στο καλωσόρισμα: «Το καλύτερο δώρο είναι να σας
          έχουμε κοντά μας. Αν θέλετε να μας χαρίσετε και κάτι ακόμη, μαζεύουμε για τον καναπέ όπου θα
          πίνουμε μαζί τον καφέ μας».</p>
        <p><strong>Μη μιλάτε για ποσά.</strong> Κρατήστε στη λίστα και μικρότερα δώρα, για όσους προτιμούν
          να χαρίσουν κάτι ολόκληρο.</p>
        <p><strong>Πείτε το μία φορά.</strong> Στείλτε τον σύνδεσμο και αφήστε τα υπόλοιπα στους δικούς
          σας.</p>
        <p>Ό,τι συγκεντρωθεί το παίρνετε ως <a href="/funding/">πίστωση στο κατάστημα</a>, ακόμη κι αν δεν
          καλυφθεί όλη η τιμή. Και όταν έρθει ο καναπές, στείλτε σε όλους μια φωτογραφία ή, ακόμη καλύτερα,
          καλέστε τους να τον εγκαινιάσουν.</p>`,
    }),
  },
  {
    id: 1,
    path: '/blog/how-many-gifts-to-list/',
    publishedAt: '2026-01-20T08:00:00Z',
    picture: 'wrapped-gift',
    name: { en: 'How many gifts should you list?', el: 'Πόσα δώρα να βάλετε στη λίστα;' },
    htmlBody: body({
      en: `
        <p>Count households, not guests. Couples and families tend to give together, so the number of
          invitations is a better guide than the number of chairs. List a gift for each, then a few more, so
          that the last person to look still has a choice.</p>
        <h2>Spread the prices</h2>
        <p>Guests can browse your list by price: under €50, €50 to €100, €100 to €150, and above. Put
          something you really want in every band, and be most generous with the first two.</p>
        <h2>Let large gifts do more</h2>
        <p>One <a href="/funding/">group gift</a> has room for many people, so a list with a sofa on it can
          be shorter. A gift card suits anyone who arrives late or cannot decide.</p>
        <h2>Look again</h2>
        <p>Open the list after the invitations go out, and again a week before the day. If the inexpensive
          things have gone, add more. Just do not pad it: ask of each item where you would keep it and when
          you would use it.</p>`,
      el: `
        <p>Μετρήστε σπίτια, όχι άτομα. Ζευγάρια και οικογένειες κάνουν συνήθως ένα δώρο, οπότε τα
          προσκλητήρια είναι καλύτερος οδηγός από τις καρέκλες. Υπολογίστε ένα δώρο για το καθένα και λίγα
          παραπάνω, για να έχει επιλογές και ο τελευταίος.</p>
        <h2>Κάτι για κάθε πορτοφόλι</h2>
        <p>Οι καλεσμένοι μπορούν να δουν τη λίστα ανά τιμή: έως 50 €, 50–100 €, 100–150 € και από εκεί και
          πάνω. Βάλτε σε κάθε κατηγορία κάτι που θέλετε πραγματικά, με έμφαση στις δύο πρώτες.</p>
        <h2>Ένα μεγάλο κάνει για πολλά</h2>
        <p>Σε ένα <a href="/funding/">ομαδικό δώρο</a> χωρούν πολλοί, άρα μια λίστα με καναπέ μπορεί να
          είναι πιο σύντομη. Η δωροκάρτα, πάλι, σώζει τους αναποφάσιστους και όσους το άφησαν για την
          τελευταία στιγμή.</p>
        <h2>Ρίξτε μια δεύτερη ματιά</h2>
        <p>Ξαναδείτε τη λίστα αφού μοιράσετε τα προσκλητήρια και άλλη μία φορά μια εβδομάδα πριν. Αν έφυγαν
          τα οικονομικά δώρα, προσθέστε κι άλλα. Μην τη γεμίζετε όμως για να γεμίσει: σκεφτείτε για το
          καθένα πού θα μπει και πότε θα το χρησιμοποιείτε.</p>`,
    }),
  },
];
