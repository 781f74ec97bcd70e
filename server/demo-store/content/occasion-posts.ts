import { body } from './page';
import type { DemoPost } from './post';

export const occasionPosts: DemoPost[] = [
  {
    id: 6,
    path: '/blog/furnishing-a-student-flat/',
    publishedAt: '2026-06-16T07:00:00Z',
    picture: 'light-bulb',
    name: { en: 'Furnishing a student flat: what comes first', el: 'Φοιτητικό σπίτι: από πού να αρχίσετε' },
    htmlBody: body({
      en: `
        <p>An empty flat makes everything look urgent. It is not. Before you list anything, ask the landlord
          what stays, and measure the rooms, the front door and the lift.</p>
        <h2>The first night</h2>
        <p>You need somewhere to sleep, a light, a towel and a way to make coffee. Pack the small things in
          one box, and load it last.</p>
        <h2>The first month</h2>
        <p>Next comes a place to work: a table, a chair that is kind to your back and a lamp. In the
          <a href="/kitchen/cookware/">kitchen</a>, one frying pan, one saucepan and a good knife will cook
          nearly anything. Add a toolbox, because something always needs tightening.</p>
        <h2>What can wait</h2>
        <p>Leave rugs, shelves and pictures until you know how you use the space. You may move again next
          year, so favour things that two friends can carry upstairs.</p>
        <p>Make the computer a group gift, and keep a gift card for the surprises. Our
          <a href="/inspiration/student-flat/">student selection</a> is a good place to begin.</p>`,
      el: `
        <p>Σε ένα άδειο σπίτι όλα μοιάζουν επείγοντα. Δεν είναι. Πριν γράψετε οτιδήποτε στη λίστα, ρωτήστε
          τον ιδιοκτήτη τι θα αφήσει και μετρήστε δωμάτια, εξώπορτα και ασανσέρ.</p>
        <h2>Το πρώτο βράδυ</h2>
        <p>Θέλετε κρεβάτι, φως, πετσέτα και έναν τρόπο να φτιάξετε καφέ το πρωί. Βάλτε τα μικροπράγματα σε
          μία κούτα και φορτώστε την τελευταία.</p>
        <h2>Τον πρώτο μήνα</h2>
        <p>Σειρά έχει η γωνιά του διαβάσματος: γραφείο, φωτιστικό και μια καρέκλα που σέβεται τη μέση σας.
          Στην <a href="/kitchen/cookware/">κουζίνα</a>, με ένα τηγάνι, μια κατσαρόλα και ένα καλό μαχαίρι
          μαγειρεύετε σχεδόν τα πάντα. Προσθέστε και μια εργαλειοθήκη, γιατί όλο και κάποια βίδα θα
          λασκάρει.</p>
        <h2>Όσα μπορούν να περιμένουν</h2>
        <p>Χαλιά, ράφια και κάδρα αφήστε τα για όταν ζήσετε λίγο τον χώρο. Του χρόνου μπορεί να μετακομίζετε
          πάλι, οπότε προτιμήστε ό,τι ανεβαίνει από τη σκάλα με δυο φίλους.</p>
        <p>Κάντε τον υπολογιστή ομαδικό δώρο και κρατήστε μια δωροκάρτα για τα απρόοπτα. Οι
          <a href="/inspiration/student-flat/">προτάσεις μας για το φοιτητικό σπίτι</a> είναι μια καλή
          αρχή.</p>`,
    }),
  },
  {
    id: 4,
    path: '/blog/what-a-godparent-brings/',
    publishedAt: '2026-04-21T07:00:00Z',
    picture: 'candle',
    name: { en: 'What a godparent traditionally brings', el: 'Τι φέρνει ο νονός στη βάπτιση' },
    htmlBody: body({
      en: `
        <p>At a Greek Orthodox baptism, the godparent arrives with rather a lot of luggage. Customs vary
          from place to place, but the usual list is this:</p>
        <ul>
          <li>the cross and its chain;</li>
          <li>a new outfit for the child, with shoes;</li>
          <li>the <em>ladopana</em>: a sheet, towels and undergarments for after the font;</li>
          <li>olive oil and a bar of soap;</li>
          <li>the large baptismal candle, and smaller ones for the walk round the font;</li>
          <li>the <em>martyrika</em>, little pins or bracelets for the guests.</li>
        </ul>
        <p>The parents usually see to the invitations, the sugared almonds and the meal. Talk early about
          who does what, and ask the parish what it expects and which documents it needs. Buy the clothes
          last, since babies grow faster than plans.</p>
        <p>If you are the parents, leave these things off your <a href="/baptism/">baptism list</a>, so that
          guests do not double up. And if you are the godparent, remember that this is only the start: every
          Easter brings a candle and a new pair of shoes.</p>`,
      el: `
        <p>Σας ζήτησαν να βαφτίσετε το παιδί; Πάντα άξιοι! Τα έθιμα αλλάζουν από τόπο σε τόπο, συνήθως όμως
          ο νονός ή η νονά αναλαμβάνει:</p>
        <ul>
          <li>τον σταυρό με την αλυσίδα του,</li>
          <li>τα βαφτιστικά ρούχα και τα παπουτσάκια,</li>
          <li>τα <em>λαδόπανα</em>, δηλαδή σεντόνι, πετσέτες και εσώρουχα,</li>
          <li>το λάδι και το σαπούνι,</li>
          <li>τη λαμπάδα και τα κεριά της κολυμπήθρας,</li>
          <li>τα <em>μαρτυρικά</em> για τους καλεσμένους.</li>
        </ul>
        <p>Στους γονείς μένουν κατά κανόνα τα προσκλητήρια, οι μπομπονιέρες και το τραπέζι. Συνεννοηθείτε
          από νωρίς ποιος αναλαμβάνει τι και ρωτήστε στην ενορία τι θα χρειαστεί και ποια χαρτιά ζητούν. Τα
          ρούχα αφήστε τα για το τέλος, γιατί τα μωρά αλλάζουν νούμερο από μήνα σε μήνα.</p>
        <p>Αν είστε οι γονείς, μη βάλετε τίποτε από αυτά στη <a href="/baptism/">λίστα της βάπτισης</a>, για
          να μην τα πάρετε διπλά. Κι αν είστε οι νονοί, να ξέρετε ότι αυτή είναι μόνο η αρχή: κάθε Πάσχα το
          βαφτιστήρι θα περιμένει λαμπάδα και καινούργια παπούτσια.</p>`,
    }),
  },
  {
    id: 2,
    path: '/blog/gifts-for-a-new-baby/',
    publishedAt: '2026-02-17T08:00:00Z',
    picture: 'teddy-bear',
    name: { en: 'Choosing gifts for a new baby', el: 'Τι δώρο να πάτε σε ένα νεογέννητο' },
    htmlBody: body({
      en: `
        <p>The smallest clothes are the hardest to resist, and the first to be outgrown. Before you fall for
          them, ask whether the parents have a list. If they do, trust it: a plain baby bath may be just
          what they are hoping for.</p>
        <h2>Think a few months ahead</h2>
        <p>Choose clothes in a larger size, and work out which season it will be when they fit. Check the
          age on a toy’s label, and remember that anything a baby holds will need washing often.</p>
        <h2>Ask before you go large</h2>
        <p>Space runs out quickly, so agree on anything bulky first. For something costly, joining a group
          gift is more useful than a surprise that will not fit in the car.</p>
        <h2>Remember the parents</h2>
        <p>A cooked meal or an hour’s help is as welcome as any parcel. Ring before you visit, keep it short
          and bring a little something for an older brother or sister. For more, see our
          <a href="/inspiration/new-baby/">ideas for a new baby</a>.</p>`,
      el: `
        <p>Στα πιο μικρά ρουχαλάκια δεν αντιστέκεται κανείς, αλλά είναι και τα πρώτα που στενεύουν. Πριν
          υποκύψετε, ρωτήστε αν οι γονείς έχουν λίστα. Αν έχουν, εμπιστευτείτε τη: ένα απλό μπανάκι μπορεί
          να είναι ακριβώς αυτό που τους λείπει.</p>
        <h2>Σκεφτείτε λίγους μήνες μπροστά</h2>
        <p>Πάρτε μεγαλύτερο νούμερο και υπολογίστε τι εποχή θα είναι όταν θα του κάνει. Στα παιχνίδια
          κοιτάξτε την ηλικία στην ετικέτα και προτιμήστε όσα πλένονται εύκολα.</p>
        <h2>Για τα μεγάλα, ρωτήστε πρώτα</h2>
        <p>Το σπίτι γεμίζει γρήγορα, γι’ αυτό συνεννοηθείτε για οτιδήποτε πιάνει χώρο. Καλύτερα μια
          συμμετοχή σε ομαδικό δώρο παρά μια έκπληξη που δεν χωράει στο αυτοκίνητο.</p>
        <h2>Μην ξεχνάτε τους γονείς</h2>
        <p>Ένα ταψί φαγητό ή μια ώρα βοήθειας αξίζουν όσο το καλύτερο δώρο. Τηλεφωνήστε πριν περάσετε για το
          «να σας ζήσει», μην καθίσετε πολύ και κρατήστε κάτι και για το μεγαλύτερο αδερφάκι. Δείτε κι άλλες
          <a href="/inspiration/new-baby/">ιδέες για το νέο μέλος</a>.</p>`,
    }),
  },
];
