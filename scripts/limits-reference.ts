import * as constants from '#shared/limits';
import { rules, triesAtOneAccount } from '#server/http/rate-limits';
import { minute } from '#server/platform/clock';
import { bullets } from './markdown';

const sections = ['Lists', 'Giving', 'Guests', 'Uploads', 'Accounts and partners'] as const;
type Name = Exclude<keyof typeof constants, 'limits'>;

/** Each limit's section and words. Null is for one that only lays a page out. */
const labels: Record<Name, [(typeof sections)[number], string] | null> = {
  maxRegistriesPerAccount: ['Lists', 'Lists of one account'],
  maxItemsPerRegistry: ['Lists', 'Gifts on a list'],
  maxProductsAtOnce: ['Lists', 'Products added at once'],
  maxSlugsPerRegistry: ['Lists', 'Readable links of a list'],
  maxDirectGifts: ['Lists', 'Gifts on a list that pass the shop by'],
  dearGiftCents: ['Lists', "Price from which a starter collection's product is a group gift"],
  daysToClaimList: ['Lists', 'Days to claim a list that staff started'],
  daysOpenAfterEvent: ['Lists', 'Days open after the event, by default'],
  daysToAskForGifts: ['Lists', 'Days after closing until held gifts are requested'],
  daysContactIsKept: ['Lists', "Days that a deleted list's contact can be kept"],
  minContributionCents: ['Giving', 'Smallest contribution'],
  maxCartLines: ['Giving', 'Lines in a cart'],
  holdMinutes: ['Giving', 'Minutes of a hold'],
  maxHoldMinutes: ['Giving', 'Minutes of a hold with its renewals'],
  maxHeldLinesPerCheckout: ['Giving', 'Lines that one checkout holds'],
  partnerHoldShare: ['Giving', "A partner's holds, in multiples of `HELD_LINES_PER_ADDRESS`"],
  maxPromises: ['Giving', 'Unconfirmed promises on a list'],
  hoursReplacementWaits: ['Giving', 'Hours that a changed bank account is hidden'],
  daysCancelledOrderIsAwaited: ['Giving', "Days that a cancelled order's transfer is awaited"],
  maxDeliveryLines: ['Giving', 'Lines in a delivery'],
  maxParcels: ['Giving', 'Parcels in a delivery'],
  maxGuests: ['Guests', 'Guests of an event'],
  maxEventParts: ['Guests', 'Parts of an event'],
  maxTopics: ['Guests', 'Sections of "Good to know"'],
  maxQuestions: ['Guests', 'Questions for guests'],
  maxQuestionOptions: ['Guests', 'Options of a question'],
  maxLinkReplies: ['Guests', 'Replies through the reply link, until it is renewed'],
  daysBetweenReminders: ['Guests', 'Days between reminders'],
  maxShareRecipients: ['Guests', 'Recipients of one share'],
  dailyQuota: ['Guests', 'Messages from one account in 24 hours'],
  maxGuestFileBytes: ['Uploads', 'A guest file'],
  maxImageBytes: ['Uploads', 'A picture, once the browser has shrunk it'],
  maxImagePixels: ['Uploads', 'Its pixels'],
  maxWholeImagePixels: ['Uploads', 'Pixels of a WebP, progressive JPEG or interlaced PNG'],
  maxHeicBytes: ['Uploads', 'A HEIC photo'],
  maxHeicPixels: ['Uploads', 'Its pixels'],
  maxLinkPreviewBytes: ['Uploads', "A pasted link's page and picture"],
  codeMinutes: ['Accounts and partners', 'Minutes that a six-digit code works'],
  triesPerCode: ['Accounts and partners', 'Tries at one code'],
  maxKeysPerRegistry: ['Accounts and partners', 'Keys and connections of a list'],
  maxPartners: ['Accounts and partners', 'Partners'],
  maxPartnerAddresses: ['Accounts and partners', "A partner's origins, and its redirect addresses"],
  daysFormerSecretWorks: ['Accounts and partners', 'Days that a former secret works'],
  daysEventsAreKept: ['Accounts and partners', 'Days that events are kept'],
  maxMoneyAmounts: null,
  maxFeaturedProducts: null,
  deliveriesPerDeskPage: null,
  foundOnAPage: null,
};

const count = (value: number): string => value.toLocaleString('en-GB');

function valueOf(name: Name): string {
  const value: number | Record<string, number> = constants[name];
  if (typeof value !== 'number')
    return Object.entries(value)
      .map(([key, each]) => `${count(each)} (${key})`)
      .join(', ');
  if (name.endsWith('Cents')) return `€${count(value / 100)}`;
  return name.endsWith('Bytes') ? `${value / 2 ** 20} MB` : count(value);
}

function rate(name: keyof typeof rules, index = 0): string {
  const { limit, windowMs = 0 } = rules[name][index] ?? {};
  if (typeof limit !== 'number') throw new Error(`Rule ${index} of ${name} has no fixed limit.`);
  return `${count(limit)} ${windowMs === minute ? 'a minute' : `in ${windowMs / minute} minutes`}`;
}

const { usual, few } = triesAtOneAccount;
const rates: Record<keyof typeof rules, string | null> = {
  any: `Any request: ${rate('any')}`,
  content: `The store's content pages: ${rate('content')}`,
  checkout: `Checkouts, with a partner's secret as an address of its own: ${rate('checkout')}`,
  linkReply: `Replies through a reply link: ${rate('linkReply')}`,
  signUp: `Sign-ups and their codes: ${rate('signUp')}`,
  signIn: `Wrong passwords: ${rate('signIn', 2)} for an account. An address has ${usual} tries at each account, or ${few} once it passes ${rate('signIn')}`,
  mailedCode: `Wrong mailed codes: the same tries, and ${few} past ${rate('mailedCode')}`,
  newPassword: null,
  mail: `Requests for a mail, such as a reset: ${rate('mail', 1)}, and ${rate('mail')} for an account`,
  report: `Reports of abuse: ${rate('report')}`,
  accountChange: `Changes to an account: ${rate('accountChange')} for that account`,
  upload: `Uploads: ${rate('upload')} for an account`,
  linkPreview: `Pasted links: ${rate('linkPreview')} for an account`,
};

export function limitsReference(): string {
  const linesOf = (section: string): string[] =>
    (Object.keys(labels) as Name[]).flatMap((name) =>
      labels[name]?.[0] === section ? `${labels[name][1]}: ${valueOf(name)}` : [],
    );
  return `# Limits

\`npm run generate\` writes this page from the code. The range of each field is in [openapi.yaml](../openapi.yaml).

${sections.map((section) => `## ${section}\n\n${bullets(linesOf(section))}`).join('\n\n')}

## Rates

A request past a rate gets 429 with \`Retry-After\`. Rates are for one network address unless they name an account, and
are wide because a wedding's guests share the venue's Wi-Fi.

${bullets(Object.values(rates).filter((line) => line !== null))}
`;
}
