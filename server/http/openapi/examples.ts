const registryId = 'b4076cm8gnbd863mg4hydq';
const itemId = 'x2m9k0t7c5ewr1v8hq3nza';
const email = 'owner@example.com';
const password = 'a long phrase of your own';
const code = 'the-code-in-the-mailed-link';

const couple = { type: 'wedding', name: 'Our wedding', ownerName: 'Ελένη', ownerSurname: 'Δοκιμή' };
const event = { ...couple, eventDate: '2035-06-09', guestCount: 120, privacy: 'public' };

const registry = {
  ...event,
  id: registryId,
  slug: 'our-wedding',
  partnerName: null,
  partnerSurname: null,
  message: null,
  welcomeText: null,
  thumbnail: null,
  photo: null,
  photoFocus: { x: 50, y: 50 },
  theme: 'classic',
  endDate: '2035-07-09',
  searchable: true,
  status: 'open',
  delivery: null,
  isOwner: false,
  revision: '5f2c81d0',
};

const item = {
  id: itemId,
  kind: 'product',
  isGroupGifting: false,
  productId: 1101,
  variantId: 110101,
  sku: 'DR-1101',
  name: 'Frying pan',
  type: 'Physical',
  url: '/products/frying-pan/',
  brandName: null,
  primaryImage: null,
  selectedOptions: [],
  priceCents: 5000,
  priceBucket: '50-100',
  quantity: 2,
  purchased: 1,
  receivedElsewhere: 0,
  mostWanted: false,
  note: null,
  held: 0,
  available: 1,
  isDone: false,
  inStock: true,
  hide: false,
  stale: false,
  revision: '9a41be77',
};

const cart = { registryId, lines: [{ itemId, quantity: 1 }] };
const checkoutId = 'r8d3f6y1p0sj4w7bk2ceg5';

/** By operation id. A test checks each against its schema, and that every JSON body has one. */
export const examples: Record<string, { request?: unknown; response?: unknown } | undefined> = {
  register: { request: { firstName: 'Ελένη', lastName: 'Δοκιμή', email, password } },
  confirmSignUp: { request: { signUpId: 'from-the-first-answer', code: '042517' } },
  resendSignUpCode: { request: { signUpId: 'from-the-first-answer' } },
  signIn: { request: { email, password } },
  createToken: {
    request: { email, password },
    response: { token: 'a-secret', expiresAt: '2035-01-31T10:00:00.000Z' },
  },
  confirmEmail: { request: { email, code: '042517' } },
  updateAccount: { request: { phone: '690 000 0001', language: 'el' } },
  changePassword: { request: { currentPassword: password, newPassword: 'another long phrase' } },
  requestPasswordReset: { request: { email } },
  checkPasswordReset: { request: { email, code } },
  completePasswordReset: { request: { email, code, password } },
  deleteAccount: { request: { password } },
  subscribe: { request: { email } },
  confirmSubscription: { request: { email, code } },
  createRegistry: {
    request: {
      ...event,
      termsAccepted: true,
      homeAddress: {
        address: 'Οδός Δοκιμής 1',
        city: 'Αθήνα',
        zip: '105 57',
        country: 'GR',
        phone: '690 000 0001',
      },
    },
  },
  getRegistry: { response: registry },
  updateRegistry: { request: { message: 'Thank you for being with us', privacy: 'shareable' } },
  changeLook: { request: { theme: 'aegean', photoFocus: { x: 50, y: 25 } } },
  reopenRegistry: { request: { endDate: '2035-09-01' } },
  inviteOwner: { request: { email: 'partner@example.com' } },
  checkOwnerInvitation: { request: { code } },
  acceptOwnerInvitation: { request: { code } },
  createKey: {
    request: { name: 'Wedding site' },
    response: {
      id: 'n5h2a8z0q7vt3m1yd6kxs4',
      name: 'Wedding site',
      createdAt: '2035-01-01T10:00:00.000Z',
      key: 'doro_read_a-secret',
    },
  },
  listItems: { response: { items: [item], nextCursor: null } },
  addItem: {
    request: { kind: 'product', productId: 1101, quantity: 2 },
    response: { ...item, purchased: 0, available: 2 },
  },
  updateItem: { request: { quantity: 3, mostWanted: true } },
  addProducts: { request: { productIds: [1101, 1115] } },
  removeItems: { request: { itemIds: [itemId] } },
  orderItems: { request: { itemIds: [itemId] } },
  addFund: { request: { name: 'Honeymoon in Naxos', targetCents: 150_000 } },
  priceCart: { request: { cart, add: cart } },
  createCheckout: {
    request: { cart, giverName: 'The whole family', wishes: 'Να ζήσετε!' },
    response: {
      id: checkoutId,
      cartUrl: 'https://shop.example.com/cart.php?action=load&id=once',
      checkoutUrl: 'https://shop.example.com/cart.php?action=loadInCheckout&id=once',
      totalCents: 5000,
      heldUntil: '2027-03-01T09:20:00.000Z',
      unheldItemIds: [],
    },
  },
  getCheckout: {
    response: {
      id: checkoutId,
      status: 'paid',
      registryId,
      registryName: couple.name,
      totalCents: 5000,
      cart,
      outcome: 'paid',
      order: { id: 101, totalCents: 5490, refundedCents: 0 },
      giverName: null,
      wishes: null,
      heldUntil: null,
      unheldItemIds: [],
    },
  },
  collectAll: { request: {} },
  startStaffSession: { request: { code: '123 456' } },
  giveRole: { request: { email: 'clerk@example.com', role: 'desk' } },
  addStaffNote: { request: { text: 'Phoned: they are away until 20 June.' } },
  sellAtTill: { request: { lines: [{ itemId, quantity: 1 }], giverName: 'Θεία Μαρία', receipt: 'A-1042' } },
  requestDeliveryAsStaff: { request: { method: 'address', to: 'gifts' } },
  changeDeliveryAsStaff: { request: { method: 'pickup' } },
  dispatchDelivery: { request: { carrier: 'ACS', trackingNumber: '7400123456' } },
  checkTillSales: { request: {} },
  remedyAlert: { request: { key: 'refund-unrecorded:1042', remedy: 'refunded', amountCents: 1250 } },
  reportAbuse: { request: { reason: 'impersonation' } },
  suspendList: { request: { reason: 'The people named on it say that it is not theirs.' } },
  restoreList: { request: { reason: 'The owners have shown who they are.' } },
  requestDelivery: { request: { method: 'address', notBefore: '2027-06-20' } },
  changeDelivery: { request: { method: 'pickup', note: 'On Saturday morning' } },
  exchangeGift: { request: { quantity: 1 } },
  createCompletion: { request: { lines: [{ itemId: item.id, quantity: 1 }] } },
  updateGift: { request: { thanked: true } },
  share: {
    request: { recipients: 'one@example.com; two@example.com', subject: 'Our list' },
    response: { queued: 2, unsubscribed: [] },
  },
  addGuest: {
    request: { name: 'Οικογένεια Δοκιμή', email: 'guest@example.com', partySize: 4, language: 'el' },
  },
  updateGuest: { request: { partySize: 3 } },
  saveDesign: {
    request: {
      font: 'literata',
      fontSize: 18,
      textColor: '#153e64',
      backgroundColor: '#faf6ef',
      align: 'center',
      texts: {
        en: { subject: 'We are getting married', message: 'We would love you to be there.' },
        el: { subject: 'Παντρευόμαστε', message: 'Θα χαρούμε πολύ να είστε κοντά μας.' },
      },
    },
  },
  recordHandover: { request: { openedIn: 'viber' } },
  recordAnswer: { request: { attending: true, partySize: 2, diet: 'One vegetarian' } },
  saveEvent: {
    request: {
      parts: [
        {
          name: { en: 'Ceremony', el: 'Τελετή' },
          place: { en: '', el: 'Άγιος Νικόλαος' },
          address: { en: '', el: 'Οδός Δοκιμής 1, Νάξος' },
          note: { en: '', el: '' },
          dayOffset: 0,
          time: '18:30',
        },
      ],
      timeZone: 'Europe/Athens',
      showOnList: false,
      replyBy: '2035-05-15',
      contact: 'Ελένη, 690 000 0001',
    },
  },
  saveThanksWording: {
    request: { en: 'Dear {giver}, thank you for {gift}.', el: 'Ευχαριστούμε για το δώρο σας: {gift}.' },
  },
  sendThanks: { request: {} },
  sendInvitations: { request: { to: 'notSent' } },
  answerInvitation: { request: { attending: true, partySize: 2 } },
};
