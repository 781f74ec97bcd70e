import type { NewItem } from '#shared/contracts/items';
import type { NewFund } from '#shared/contracts/list-building';
import type { NewRegistry } from '#shared/contracts/registries';

export const demoOwner = {
  firstName: 'Ελένη',
  lastName: 'Παπαδοπούλου',
  email: 'demo@example.com',
  password: 'kalo-doro',
};

export const demoManager = {
  firstName: 'Δήμητρα',
  lastName: 'Αλεξίου',
  email: 'staff@example.com',
  password: 'kalo-doro',
};

export interface Sample {
  registry: Omit<NewRegistry, 'eventDate' | 'termsAccepted' | 'privacy' | 'homeAddress'>;
  daysToGo: number;
  city: { city: string; zip: string };
  items: (NewItem | { fund: NewFund })[];
  gifts: {
    from: string;
    wishes?: string;
    productId: number;
    amountCents?: number;
    /** What becomes of a product that would otherwise stay held. */
    fate?: 'requested' | 'dispatched' | 'exchanged' | 'elsewhere';
  }[];
}

const products = (...ids: number[]): NewItem[] => ids.map((productId) => ({ productId }));

export const samples: Sample[] = [
  {
    registry: {
      type: 'wedding',
      name: 'Ελένη & Νίκος',
      ownerName: 'Ελένη',
      ownerSurname: 'Παπαδοπούλου',
      partnerName: 'Νίκος',
      partnerSurname: 'Μαυρίδης',
      message: 'Παντρευόμαστε! We’re getting married!',
      guestCount: 180,
      delivery: 'hold',
    },
    daysToGo: 120,
    city: { city: 'Θεσσαλονίκη', zip: '54624' },
    items: [
      { productId: 1013, kind: 'group' },
      { productId: 1017 },
      { productId: 1901 },
      { productId: 1117, quantity: 2 },
      ...products(1102, 1115),
      { productId: 1001, variantId: 100102, quantity: 2 },
      {
        fund: {
          name: 'Το πρώτο μας σπίτι',
          nameTranslation: 'Our first home',
          note: 'Για όσα θα ανακαλύψουμε ότι μας λείπουν. For whatever turns out to be missing.',
          targetCents: 150_000,
        },
      },
      { kind: 'giftCard' },
      { productId: 1215, kind: 'group' },
      ...products(1025, 1409, 1701, 1116, 1019, 1104, 1118),
    ],
    gifts: [
      {
        from: 'Οικογένεια Ρήγα',
        wishes: 'Να ζήσετε! Βίον ανθόσπαρτον.',
        productId: 1013,
        amountCents: 20_000,
      },
      { from: 'Sophie and Tom', wishes: 'Wishing you fair winds!', productId: 1901, amountCents: 10_000 },
      { from: 'Θεία Μαρία', productId: 1118 },
      { from: 'Κώστας Ξανθόπουλος', productId: 1117 },
      { from: 'Άννα και Μάνος', wishes: 'Καλορίζικο το σπιτικό σας!', productId: 1019, fate: 'dispatched' },
      { from: 'Οι συνάδελφοι', productId: 1104, fate: 'requested' },
      { from: 'James', productId: 1116, fate: 'exchanged' },
      { from: 'Γιαγιά Φωτεινή', wishes: 'Θα σας το φέρω η ίδια.', productId: 1701, fate: 'elsewhere' },
    ],
  },
  {
    registry: {
      type: 'baptism',
      name: 'Η βάπτιση της Ζωής',
      ownerName: 'Θεοδώρα',
      ownerSurname: 'Χατζηιωάννου',
      message: 'Σας περιμένουμε να γιορτάσουμε μαζί!',
      guestCount: 70,
      delivery: 'hold',
    },
    daysToGo: 45,
    city: { city: 'Χανιά', zip: '73132' },
    items: [
      { productId: 1615, kind: 'group' },
      ...products(1307, 1303, 1304, 1401, 1704, 1309),
      { kind: 'giftCard' },
    ],
    gifts: [{ from: 'Η νονά', wishes: 'Να σας ζήσει!', productId: 1304 }],
  },
  {
    registry: {
      type: 'group-activity',
      name: 'Olympus with friends',
      ownerName: 'Alex',
      ownerSurname: 'Karagiannis',
      message: 'Six of us, one summit.',
      guestCount: 6,
    },
    daysToGo: 200,
    city: { city: 'Αθήνα', zip: '10557' },
    items: products(1905, 1510, 1216),
    gifts: [],
  },
];
