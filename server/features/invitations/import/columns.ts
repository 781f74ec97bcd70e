import { foldText } from '#shared/rules/text';
import type { TableRow } from './table';

export type Column =
  | 'name'
  | 'firstName'
  | 'lastName'
  | 'email'
  | 'mobile'
  | 'phone'
  | 'partySize'
  | 'adults'
  | 'children'
  | 'language';

/** How far down the headings may be, under titles and notes. */
export const rowsAboveGuests = 30;

// Against a heading without accents, spaces or punctuation. The first that fits wins.
const headingPatterns: [Column, RegExp][] = [
  [
    'email',
    /^(?:διευθυνση|guests?|contact)?(?:e?mail|εmail|ημειλ|ιμειλ|μειλ|ηλ(?:εκτρονικ[οη])?(?:ταχ|διευθ))/,
  ],
  ['mobile', /^(?:αριθμοσ|αρ|τηλεφωνο|τηλ)?(?:mobile|cell|κινητ|κιν$|kinito)/],
  [
    'phone',
    /^(?:αριθμοσ|αρ|home|contact|guests?)?(?:phone|telephone|tel$|telno|τηλεφων|τηλ$|τηλεπικ|σταθερο|tilefono)/,
  ],
  [
    'name',
    /^(?:fullname|name(?:and)?surname|surnamename|ονοματεπωνυμ|ονομεπωνυμο|ονοματεπ$|ονμο$|ονομα(?:και)?επωνυμο|επωνυμο(?:και)?ονομα|πληρεσονομα|onomateponymo)/,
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
  ['adults', /^(?:adults|ενηλικεσ|ενηλικοι)$/],
  ['children', /^(?:children|kids|παιδια)$/],
  [
    'partySize',
    /^(?:partysize|party|people|persons|pax|seats|(?:number|no)?of(?:guests|people)|guestcount|howmany.*|ποσαατομα.*|(?:αριθμοσ|αρ|πληθοσ)καλεσμενων|(?:αριθμοσ|αρ|πληθοσ|συνολο)?(?:ατομα|ατομων)|θεσεισ|atoma)$/,
  ],
  ['language', /^(?:language|lang|γλωσσα)$/],
];

/** "E-mail sent?" and Google's "Phone 1 - Label" are about a contact, and hold none. */
const aboutContact = /(?:label|type|displayname|sent|status|σταλθηκε|εσταλη|τυποσ)$/;
/** An online form asks for "Your name" or «Το email σας». */
const formWording = /^(?:your|το|ο|η) | σασ$/g;

const latinCapitals = 'ABEZHIKMNOPTYX';
const greekCapitals = 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ';

function columnOfWords(words: string): Column | undefined {
  const inGreek = words.replace(/[A-Z]/g, (letter) => greekCapitals[latinCapitals.indexOf(letter)] ?? letter);
  const readings = [words, inGreek].map((reading) =>
    foldText(reading.trim())
      .replace(formWording, '')
      .replace(/[^\p{L}]/gu, ''),
  );
  if (readings.some((bare) => aboutContact.test(bare))) return undefined;
  return headingPatterns.find(([, pattern]) => readings.some((bare) => pattern.test(bare)))?.[0];
}

export function columnOf(heading: string): Column | undefined {
  if (heading.length > 40 || /[@\t|]|;.|,.*,|\d{3}/.test(heading)) return undefined;
  const words = heading.replace(/\(.*\)/, '');
  // «Επώνυμο / Last name» says it in both languages.
  const halves = words.split('/');
  const [first, second] = halves.length === 2 ? halves.map(columnOfWords) : [];
  return columnOfWords(words) ?? (first === second ? first : undefined);
}

/** What a cell is when no heading says. A date is nothing. */
export function columnByContent(cell: string): Column | undefined {
  if (/^(?:\d{1,2}([/.])\d{1,2}\1\d{4}|\d{4}([/-])\d\d\2\d\d)(?: |$)/.test(cell)) return undefined;
  if (cell.includes('@')) return 'email';
  if (/^\d{1,3}$/.test(cell)) return 'partySize';
  return /^[+(]*\d[\d\s().,/E+-]{5,}$/i.test(cell) ? 'phone' : 'name';
}

interface Headings {
  row: TableRow;
  columns: (Column | undefined)[];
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
    (column) => column && !['language', 'adults', 'children'].includes(column),
  );
  return best?.known && namesSomeone ? best : undefined;
}
