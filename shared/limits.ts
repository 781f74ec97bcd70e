export interface Range {
  min: number;
  max: number;
}

/** Lengths count characters after trimming and NFC. */
export const limits = {
  personName: { min: 2, max: 50 },
  accountName: { min: 1, max: 50 },
  registryName: { min: 3, max: 30 },
  message: { min: 0, max: 50 },
  welcomeText: { min: 0, max: 1000 },
  address: { min: 4, max: 120 },
  city: { min: 3, max: 42 },
  region: { min: 0, max: 60 },
  zip: { min: 3, max: 12 },
  phone: { min: 3, max: 40 },
  email: { min: 3, max: 254 },
  password: { min: 6, max: 48 },
  giverName: { min: 0, max: 100 },
  wishes: { min: 0, max: 500 },
  keyName: { min: 1, max: 60 },
  partnerName: { min: 1, max: 60 },
  reference: { min: 1, max: 200 },
  itemNote: { min: 0, max: 200 },
  fundName: { min: 3, max: 60 },
  itemName: { min: 2, max: 120 },
  link: { min: 0, max: 2000 },
  siteName: { min: 1, max: 60 },
  headline: { min: 0, max: 90 },
  contactPhone: { min: 0, max: 40 },
  contactAddress: { min: 0, max: 200 },
  discountPercent: { min: 0, max: 90 },
  discountCents: { min: 0, max: 100_000_000 },
  outsidePriceCents: { min: 1, max: 10_000_000 },
  giftDescription: { min: 0, max: 120 },
  directCents: { min: 100, max: 10_000_000 },
  accountHolder: { min: 2, max: 70 },
  fundTargetCents: { min: 500, max: 10_000_000 },
  receipt: { min: 1, max: 40 },
  branchName: { min: 2, max: 60 },
  branchAddress: { min: 4, max: 160 },
  branchHours: { min: 2, max: 300 },
  productCode: { min: 1, max: 255 },
  staffText: { min: 1, max: 1000 },
  deliveryNote: { min: 0, max: 500 },
  carrier: { min: 0, max: 60 },
  trackingNumber: { min: 0, max: 50 },
  slug: { min: 3, max: 60 },
  optionText: { min: 0, max: 250 },
  productSearch: { min: 0, max: 100 },
  searchName: { min: 3, max: 100 },
  guestName: { min: 1, max: 100 },
  guestGroup: { min: 0, max: 60 },
  guestTable: { min: 0, max: 30 },
  guestNotes: { min: 0, max: 500 },
  children: { min: 0, max: 100 },
  diet: { min: 0, max: 200 },
  /** Of the people of one party, who may be none. */
  headcount: { min: 0, max: 100 },
  question: { min: 0, max: 120 },
  questionOption: { min: 0, max: 60 },
  writtenAnswer: { min: 0, max: 200 },
  partName: { min: 0, max: 60 },
  partPlace: { min: 0, max: 200 },
  partAddress: { min: 0, max: 600 },
  partNote: { min: 0, max: 800 },
  topicTitle: { min: 0, max: 60 },
  topicText: { min: 0, max: 1500 },
  dayOffset: { min: -7, max: 7 },
  eventContact: { min: 0, max: 120 },
  subject: { min: 1, max: 120 },
  mailText: { min: 1, max: 2000 },
  partySize: { min: 1, max: 100 },
  fontSize: { min: 14, max: 32 },
  guestCount: { min: 2, max: 1000 },
  quantity: { min: 1, max: 999 },
  eventYear: { min: 2000, max: 2100 },
  giftCardCents: { min: 500, max: 500_000 },
  amountCents: { min: 1, max: 100_000_000 },
  pageSize: { min: 1, max: 100 },
} as const satisfies Record<string, Range>;

export const minContributionCents = 500;
export const maxMoneyAmounts = 4;
export const maxCartLines = 200;
export const maxItemsPerRegistry = 1000;
export const maxProductsAtOnce = 50;
export const maxRegistriesPerAccount = 100;
export const codeMinutes = 30;
export const triesPerCode = 5;
export const holdMinutes = 20;
/** Renewing or replacing a checkout cannot hold its gifts for longer than this in all. */
export const maxHoldMinutes = 60;
export const maxHeldLinesPerCheckout = 10;
/** On one list, until an owner confirms them. */
export const maxPromises = { visitor: 3, address: 5 };
export const maxDirectGifts = 10_000;
export const hoursReplacementWaits = 48;
export const daysOpenAfterEvent = 30;
export const maxDeliveryLines = 3000;
export const maxParcels = 30;
/** After this many days, a list that a clerk started and nobody claimed is erased. */
export const daysToClaimList = 14;
export const deliveriesPerDeskPage = 10;
/** After this many days of a closed list, what is still held is requested unasked. */
export const daysToAskForGifts = 14;
/** The longest that a deleted list's contact details are kept for gifts and money that may still come. */
export const daysContactIsKept = 180;
/** Staff cancel a transfer that is late, and its money may still arrive. */
export const daysCancelledOrderIsAwaited = 30;
export const maxSlugsPerRegistry = 20;
export const foundOnAPage = 12;
export const maxKeysPerRegistry = 10;
export const maxPartners = 50;
/** Of a partner's origins, and of its redirect addresses. */
export const maxPartnerAddresses = 10;
export const daysFormerSecretWorks = 7;
export const daysEventsAreKept = 30;
/** A partner may hold as many gifts on one list as this many network addresses. */
export const partnerHoldShare = 5;

/** The browser shrinks a larger photo before sending it. */
export const maxImageBytes = 3 * 1024 * 1024;
export const maxImagePixels = 64_000_000;
/** For a progressive JPEG, an interlaced PNG or a WebP, which must be held in memory whole. */
export const maxWholeImagePixels = 20_000_000;
/** Most browsers cannot shrink a HEIC, so these fit an iPhone's 24 megapixels as they are. */
export const maxHeicBytes = 6 * 1024 * 1024;
export const maxHeicPixels = 25_000_000;
/** For a pasted link's page and its picture together. */
export const maxLinkPreviewBytes = 2 * 1024 * 1024;

export const maxEventParts = 6;
export const maxTopics = 6;
export const maxQuestions = 3;
export const maxQuestionOptions = 6;
/** Through one reply link, until it is renewed. */
export const maxLinkReplies = 20_000;
export const daysBetweenReminders = 3;
export const maxGuests = 5000;
export const maxGuestFileBytes = 2 * 1024 * 1024;
export const maxShareRecipients = 100;
/** For one account in any 24 hours: 1,000 guests, and all of them once more. */
export const dailyQuota = { email: 2500, sms: 200 };

/** From this price up, a starter collection's product is listed as a group gift. */
export const dearGiftCents = 30_000;

export const maxFeaturedProducts = 8;
