import { foldText } from '#shared/rules/text';
import type { GuestColumn } from '#shared/vocabulary';
import type { TableRow } from './table';

/** How far down the headings may be, under titles and notes. */
export const rowsAboveGuests = 30;

// Against a heading without accents, spaces or punctuation. The first that fits wins.
const headingPatterns: [GuestColumn, RegExp][] = [
  [
    'email',
    /^(?:διευθυνση|guests?|contact|primary|secondary|personal|home|work|other)?(?:e?mail(?!ing)|εmail|ημειλ|ιμειλ|μειλ|ηλ(?:εκτρονικ[οη])?(?:ταχ|διευθ))/,
  ],
  ['mobile', /^(?:αριθμοσ|αρ|τηλεφωνο|τηλ)?(?:mobile|cell|κινητ|κιν$|kinito)/],
  [
    'phone',
    /^(?:αριθμοσ|αρ|home|contact|guests?|primary|work|business|other|main)?(?:phone(?!tic)|viber|whatsapp|telephone|tel$|telno|τηλεφων|τηλ$|τηλεπικ|σταθερο|tilefono)/,
  ],
  [
    'name',
    /^(?:fullname|displayname|contactname|name(?:and)?surname|surnamename|ονοματεπωνυμ|ονομεπωνυμο|ονοματεπ$|ονμο$|ονομα(?:και)?επωνυμο|επωνυμο(?:και)?ονομα|πληρεσονομα|onomateponymo)/,
  ],
  [
    'name',
    /^(?:guests?(?:names?)?|invitee|household|καλεσμενοσ|καλεσμενοι|προσκεκλημενοσ|προσκεκλημενοι|οικογενεια)$/,
  ],
  [
    'lastName',
    /^(?:guests?)?(?:lastname|last|surname|familyname|επωνυμο|επιθετο|eponymo|epitheto)(?:καλεσμενου)?$/,
  ],
  [
    'firstName',
    /^(?:guests?)?(?:firstname|first|givenname|forename|names?|(?:μικρο)?ονομα|ονοματα|onoma)(?:καλεσμενου)?$/,
  ],
  ['middleName', /^(?:middlename|additionalname|δευτεροονομα|μεσαιοονομα)$/],
  [
    'plusOnes',
    /^(?:(?:number|no)?of)?(?:plusones?|additionalguests|extraguests|συνοδο[σι]|συνοδων)(?:allowed|count)?$/,
  ],
  ['partnerName', /^(?:spouses?(?:first|full)?name|ονομα(?:τεπωνυμο)?συζυγου)$/],
  ['partnerLastName', /^(?:spouses?(?:last|sur)name|(?:επωνυμο|επιθετο)συζυγου)$/],
  [
    'companion',
    /^(?:(?:partner|plusone|child|companion)s?(?:first|full)?name|partner|ονομα(?:τεπωνυμο)?συνοδου|συζυγοσ)$/,
  ],
  [
    'group',
    /^(?:(?:guest)?group(?:name)?|side|brideorgroom|relationship|tags?|category|(?:party|household|group)(?:id|name)|ομαδα|πλευρα|κατηγορια|σχεση|σοι|παρεα)$/,
  ],
  ['table', /^(?:(?:αριθμοσ|αρ)?τραπεζι(?:ου)?|table(?:number|no|name)?)$/],
  ['notes', /^(?:notes?|comments?|remarks|σημειωσ(?:η|εισ)|σχολι[οα]|παρατηρησ(?:η|εισ))$/],
  ['adults', /^(?:adults|ενηλικεσ|ενηλικοι)$/],
  ['children', /^(?:children|kids|παιδια)$/],
  ['isChild', /^(?:isa?|ειναι)?(?:child|kid|minor|παιδι|παιδακι|ανηλικοσ?)(?:yn|yesno|ναιοχι)?$/],
  [
    'partySize',
    /^(?:partysize|party|people|persons|pax|seats|(?:number|no)?of(?:guests|people)|guestcount|headcount|total(?:definitely)?(?:invited|guests|people|inparty)?|(?:number|no)(?:inparty|invited|attending)|howmany.*|ποσαατομα.*|(?:αριθμοσ|αρ|πληθοσ)καλεσμενων|(?:αριθμοσ|αρ|πληθοσ|συνολο)?(?:ατομα|ατομων)|θεσεισ|atoma)$/,
  ],
  ['language', /^(?:language|lang|γλωσσα)$/],
];

/** "E-mail sent?" and Google's "Phone 1 - Label" are about a contact, and hold none. */
const aboutContact = /(?:label|type|maildisplayname|sent|status|σταλθηκε|εσταλη|τυποσ)$/;
/** An online form asks for "Your name" or «Το email σας». */
const formWording = /^(?:your|το|ο|η) | σασ$/g;

/** «Όνομα 2», «2ο όνομα», «Όνομα Β΄», "2nd name". Expects folded text. */
const ordinal = /(\d)(?:ο[υσ]?|st|nd|rd|th)?(?!\p{L})| ([αβab])['΄’ʹ]?$/u;

/** Which of a row's people a heading is about, counted from 1. */
export function personNumberOf(heading: string): number {
  const [, digit, letter = ''] = ordinal.exec(foldText(heading)) ?? [];
  return digit ? Number(digit) : /[βb]/.test(letter) ? 2 : 1;
}

const latinCapitals = 'ABEZHIKMNOPTYX';
const greekCapitals = 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ';

function columnOfWords(words: string): GuestColumn | undefined {
  const inGreek = words.replace(/[A-Z]/g, (letter) => greekCapitals[latinCapitals.indexOf(letter)] ?? letter);
  const readings = [words, inGreek].map((reading) =>
    foldText(reading.trim())
      .replace(formWording, '')
      .replace(ordinal, '')
      .replace(/[^\p{L}]/gu, ''),
  );
  if (readings.some((bare) => aboutContact.test(bare))) return undefined;
  return headingPatterns.find(([, pattern]) => readings.some((bare) => pattern.test(bare)))?.[0];
}

/** A form's heading is a whole question, and one word in it tells what it asks for. */
const questionWords: [GuestColumn, RegExp][] = [
  ['partySize', /\bhow many\b(?!.*(?:child|kid))|ποσ(?:α ατομα|οι)/],
  ['isChild', /^is\b.*\b(?:child|kid)\b|ειναι παιδι(?!α)/],
  ['email', /\be-?mail/],
  ['phone', /\b(?:phone|mobile)\b|τηλεφων|κινητο/],
  ['name', /\bnames?\b|ονομα/],
];

export function columnOf(heading: string): GuestColumn | undefined {
  if (/^\+ ?1s?$/.test(heading)) return 'plusOnes';
  const guestNumber = /^guest ?#?(\d+)(?: full)? name$/i.exec(heading)?.[1];
  if (guestNumber) return guestNumber === '1' ? 'name' : 'companion';
  if (/^[^@;\t]{1,150}(?: [^@;\t ]+){2}[?;]$/.test(heading) && !/sent|σταλ/i.test(heading))
    return questionWords.find(([, pattern]) => pattern.test(foldText(heading)))?.[0];
  if (heading.length > 40 || /[@\t|]|;.|,.*,|\d{3}/.test(heading)) return undefined;
  const words = heading.replace(/\(.*\)/, '');
  // «Επώνυμο / Last name» says it in both languages.
  const halves = words.split('/');
  const [first, second] = halves.length === 2 ? halves.map(columnOfWords) : [];
  return columnOfWords(words) ?? (first === second ? first : undefined);
}

/** What a cell is when no heading says. A date is nothing. */
export function columnByContent(cell: string): GuestColumn | undefined {
  if (/^(?:\d{1,2}([/.])\d{1,2}\1\d{4}|\d{4}([/-])\d\d\2\d\d)(?: |$)/.test(cell)) return undefined;
  if (cell.includes('@')) return 'email';
  if (/^\d{1,3}$/.test(cell)) return 'partySize';
  return /^[+(]*\d[\d\s().,/E+-]{5,}$/i.test(cell) ? 'phone' : 'name';
}

export const nameColumns: GuestColumn[] = ['name', 'firstName', 'lastName'];

export interface Headings {
  row: TableRow;
  columns: (GuestColumn | undefined)[];
  known: number;
}

export function findHeadings(rows: TableRow[]): Headings | undefined {
  const top = rows.slice(0, rowsAboveGuests);
  const firstGuest = top.findIndex(
    ({ cells }) =>
      cells.length > 1 && cells.some((cell) => cell.includes('@')) && cells.filter(Boolean).length > 1,
  );
  const candidates = top.map((row, index): Headings => {
    const columns = row.cells.map(columnOf);
    const known = new Set(columns.filter(Boolean)).size;
    // One familiar word among the guests, such as a section called "Family", is no heading.
    return { row, columns, known: known === 1 && firstGuest >= 0 && index >= firstGuest ? 0 : known };
  });
  const best = candidates.toSorted((a, b) => b.known - a.known)[0];
  const namesSomeone = best?.columns.some(
    (column) => column && [...nameColumns, 'email', 'mobile', 'phone', 'partySize'].includes(column),
  );
  return best?.known && namesSomeone ? best : undefined;
}
