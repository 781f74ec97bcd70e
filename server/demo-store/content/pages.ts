import type { Text } from '../catalogue/types';

export interface DemoPage {
  id: number;
  parentId: number | null;
  path: string;
  inNavigation: boolean;
  name: Text;
  htmlBody: Text;
}

const EVENTS_ID = 1;

function eventPage(id: number, path: string, name: Text, text: Text): DemoPage {
  const htmlBody = { en: `<p>${text.en}</p>`, el: `<p>${text.el}</p>` };
  return { id, parentId: EVENTS_ID, path, inNavigation: true, name, htmlBody };
}

/** In the merchant's sort order. */
export const pages: DemoPage[] = [
  {
    id: EVENTS_ID,
    parentId: null,
    path: '/events/',
    inNavigation: true,
    name: { en: 'Events', el: 'Εκδηλώσεις' },
    htmlBody: {
      en: '<p>Whatever you are celebrating, a gift list tells your guests what you would love and spares you a third toaster.</p>',
      el: '<p>Ό,τι κι αν γιορτάζετε, μια λίστα δώρων δείχνει στους καλεσμένους σας τι θα σας έδινε χαρά και σας γλιτώνει από την τρίτη φρυγανιέρα.</p>',
    },
  },
  eventPage(
    2,
    '/wedding/',
    { en: 'Wedding', el: 'Γάμος' },
    {
      en: 'Set up your home together, from the first plates to the honeymoon. Guests can buy a gift or join forces for a bigger one.',
      el: 'Στήστε μαζί το σπίτι σας, από τα πρώτα πιάτα ως το ταξίδι του μέλιτος. Οι καλεσμένοι αγοράζουν ένα δώρο ή συνεισφέρουν όλοι μαζί σε ένα μεγαλύτερο.',
    },
  ),
  eventPage(
    3,
    '/baptism/',
    { en: 'Baptism', el: 'Βάπτιση' },
    {
      en: 'Gather toys, clothes and keepsakes in one list, so that godparents, family and friends know what your child needs.',
      el: 'Συγκεντρώστε παιχνίδια, ρούχα και ενθύμια σε μία λίστα, για να ξέρουν νονοί, συγγενείς και φίλοι τι χρειάζεται το παιδί σας.',
    },
  ),
  eventPage(
    4,
    '/baby-shower/',
    { en: 'Baby shower', el: 'Baby shower' },
    {
      en: 'Get ready for the first months. List the small essentials and let friends share the cost of the large ones.',
      el: 'Ετοιμαστείτε για τους πρώτους μήνες. Προσθέστε τα μικρά απαραίτητα και αφήστε τους φίλους σας να μοιραστούν το κόστος των μεγάλων.',
    },
  ),
  eventPage(
    5,
    '/birthday/',
    { en: 'Birthday', el: 'Γενέθλια' },
    {
      en: 'Five or fifty, answer “what would you like?” once, with a link.',
      el: 'Είτε κλείνετε τα πέντε είτε τα πενήντα, απαντήστε μία φορά στο «τι δώρο θέλεις;» με έναν σύνδεσμο.',
    },
  ),
  eventPage(
    6,
    '/student-life/',
    { en: 'Student life', el: 'Φοιτητική ζωή' },
    {
      en: 'A new city and an empty flat. Let the people who are proud of you help with the desk, the laptop and the coffee pot.',
      el: 'Νέα πόλη και ένα άδειο σπίτι. Όσοι σας καμαρώνουν μπορούν να βοηθήσουν με το γραφείο, τον υπολογιστή και το μπρίκι.',
    },
  ),
  eventPage(
    7,
    '/lets-event/',
    { en: 'Let’s event', el: 'Let’s event' },
    {
      en: 'A party needs no excuse. Pick a date, invite your friends and list what would make the day.',
      el: 'Ένα πάρτι δεν χρειάζεται αφορμή. Διαλέξτε ημερομηνία, καλέστε την παρέα και γράψτε τι θα έκανε τη μέρα ξεχωριστή.',
    },
  ),
  eventPage(
    8,
    '/other/',
    { en: 'Other occasions', el: 'Άλλες περιστάσεις' },
    {
      en: 'A name day, a new home, an anniversary or a retirement: give the list your own title and make it yours.',
      el: 'Ονομαστική εορτή, νέο σπίτι, επέτειος ή συνταξιοδότηση: δώστε στη λίστα τον δικό σας τίτλο και φτιάξτε την όπως θέλετε.',
    },
  ),
  {
    id: 9,
    parentId: null,
    path: '/how-it-works/',
    inNavigation: true,
    name: { en: 'How it works', el: 'Πώς λειτουργεί' },
    htmlBody: {
      en: '<ol><li>Create a list for your event.</li><li>Add gifts from the shop.</li><li>Share the link with your guests.</li><li>See who gave what, and say thank you.</li></ol>',
      el: '<ol><li>Δημιουργήστε μια λίστα για την εκδήλωσή σας.</li><li>Προσθέστε δώρα από το κατάστημα.</li><li>Στείλτε τον σύνδεσμο στους καλεσμένους σας.</li><li>Δείτε ποιος σας χάρισε τι και πείτε ευχαριστώ.</li></ol>',
    },
  },
  {
    id: 10,
    parentId: null,
    path: '/funding/',
    inNavigation: true,
    name: { en: 'Group gifts', el: 'Ομαδικά δώρα' },
    htmlBody: {
      en: '<p>Some gifts are too big for one guest. Mark one as a group gift and everyone gives what they like.</p><p>You receive the money as a gift card for the shop, whether or not the full price was reached.</p>',
      el: '<p>Κάποια δώρα είναι πολύ μεγάλα για έναν καλεσμένο. Ορίστε τα ως ομαδικά και ο καθένας δίνει όσα θέλει.</p><p>Λαμβάνετε το ποσό ως δωροκάρτα του καταστήματος, ακόμη κι αν δεν συγκεντρωθεί ολόκληρη η τιμή.</p>',
    },
  },
];
