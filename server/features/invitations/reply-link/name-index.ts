import { isDeepStrictEqual } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { foldText } from '#shared/rules/text';
import { readingsOf, wordsOf } from '#server/platform/name-sounds';
import { nominativesOf, storedWordsOf } from '../../search/folding';
import { type Match, nameMatches, type WordMatches } from '../../search/terms';
import type { GuestRow } from '../guests/queries';
import type { Reply } from './rules';

type Sender = Pick<Reply, 'name' | 'contact'>;
/** For each guest whom a typed word fits, the words of their name that it fits. */
type Hits = Map<GuestRow, Set<string>>;

const mostSuggested = 5;
const spellingOf = (name: string): string => wordsOf(foldText(name)).sort().join(' ');
const hasContact = ({ email, phone }: GuestRow, { contact }: Sender): boolean =>
  contact !== null && (contact === email || contact === phone);

function isSlip(typed: string, term: string): boolean {
  const allowed = Math.min(2, Math.floor(typed.length / 4));
  return Math.abs(typed.length - term.length) <= allowed && distance(typed, term) <= allowed;
}

const termsIn = (matches: Match[]): string[] => matches.flatMap(({ terms }) => terms);

/** A listed Κων/νος stands for every form of the names that it may shorten. */
const termsOf = (word: string): string[] =>
  word.includes('/') ? termsIn(nameMatches(word).flat(2)) : readingsOf(word);

const wordsHit = (words: Hits[], guest: GuestRow): Set<string> =>
  new Set(words.flatMap((hits) => [...(hits.get(guest) ?? [])]));

/** Whether these words hold a first name and a surname of a listed name. A father's name and a remark in brackets are neither. */
function isFullName(listed: string, found: Set<string>): boolean {
  const people = listed
    .replace(/\(.*\)/, '')
    .split(/[&+]|\s(?:και|κ\.?|κι|με|and|with)\s/i)
    .map((person) => wordsOf(person.replace(/(?<=\S\s+\S+)\s(?:του|της|tou)\s.*/i, '')));
  return (
    people.flat().filter((word) => found.has(word)).length > 1 &&
    people.some((words) => words.length > 1 && found.has(words.at(-1) ?? ''))
  );
}

/** Each typed word needs a word of its own: «Γιώργος Γεωργίου» is not found in the one word Γεώργιος. */
function fittingAll(words: Hits[]): GuestRow[] {
  const [rarest] = words.toSorted((a, b) => a.size - b.size);
  return [...(rarest?.keys() ?? [])].filter(
    (guest) => words.every((hits) => hits.has(guest)) && wordsHit(words, guest).size >= words.length,
  );
}

/** A guest list by the sounds of its names, which are compared by the rules of the search for a list. */
export class NameIndex {
  private readonly byTerm = new Map<string, [guest: GuestRow, word: string][]>();

  constructor(private readonly guests: GuestRow[]) {
    const known = new Map<string, string[]>();
    for (const guest of guests)
      for (const word of storedWordsOf(guest.name)) {
        const readings = known.get(word) ?? termsOf(word);
        known.set(word, readings);
        for (const term of [...readings, ...nominativesOf(word, guest.name)])
          if (!this.byTerm.get(term)?.push([guest, word])) this.byTerm.set(term, [[guest, word]]);
      }
  }

  private hitsOf(terms: string[]): Hits {
    const hits: Hits = new Map();
    for (const term of new Set(terms))
      for (const [guest, word] of this.byTerm.get(term) ?? [])
        hits.set(guest, (hits.get(guest) ?? new Set<string>()).add(word));
    return hits;
  }

  private closeHits = ([whole, otherForm]: WordMatches): Hits =>
    this.hitsOf(termsIn([...whole, ...otherForm]));

  /** Also as the start of a word, or with a slip of the finger. */
  private looseHits = (ways: WordMatches): Hits => {
    const [whole, , start] = ways.map(termsIn);
    const near = [...this.byTerm.keys()].filter(
      (term) => start?.some((typed) => term.startsWith(typed)) || whole?.some((typed) => isSlip(typed, term)),
    );
    return this.hitsOf([...near, ...termsIn(ways.flat())]);
  };

  /** The one guest who has this name. Of namesakes only a contact tells, and one word tells only as the whole name. */
  certain(sender: Sender): GuestRow | undefined {
    const words = nameMatches(sender.name);
    const close = words.map(this.closeHits);
    const whole = words.map(([ways]) => this.hitsOf(termsIn(ways)));
    const isSpelt = (guest: GuestRow): boolean => spellingOf(guest.name) === spellingOf(sender.name);
    const named = fittingAll(close).filter(
      (guest) => words.length < 2 || isSpelt(guest) || isFullName(guest.name, wordsHit(close, guest)),
    );
    // Μάρκος Παύλου is no namesake of Παύλος Μάρκου, though each word is a form of the other.
    const rivals = named.some(isSpelt)
      ? named.filter((guest) => whole.some((hits) => hits.has(guest)))
      : named;
    const [only, another] =
      rivals.length === 1
        ? rivals.filter((guest) => words.length > 1 || isSpelt(guest))
        : rivals.filter((guest) => hasContact(guest, sender));
    return another ? undefined : only;
  }

  /** Whether two typed names mean the same people of a household. */
  meanTheSame(guest: GuestRow, ...names: [string, string]): boolean {
    const [one, other] = names.map((name) => wordsHit(nameMatches(name).map(this.closeHits), guest));
    return isDeepStrictEqual(one, other);
  }

  /** Whom an owner might take the sender for, the likeliest first. */
  suggestions(sender: Sender): GuestRow[] {
    const words = nameMatches(sender.name);
    const close = words.map(this.closeHits);
    const loose = words.map(this.looseHits);
    const named = [...fittingAll(close), ...fittingAll(loose)];
    // A household is listed under a surname, which is the word that the fewest guests share. One that nobody has is a stranger's.
    const [rarest] = (named.length > 0 ? [] : loose).toSorted((a, b) => a.size - b.size);
    const surname = rarest?.size === 0 ? this.hitsOfLastWord(sender.name) : rarest;
    const byContact = this.guests.filter((guest) => hasContact(guest, sender));
    const spelt = this.guests.filter((guest) => guest.name === sender.name);
    return [...new Set([...byContact, ...spelt, ...named, ...(surname?.keys() ?? [])])].slice(
      0,
      mostSuggested,
    );
  }

  private hitsOfLastWord(name: string): Hits | undefined {
    return nameMatches(wordsOf(name).at(-1) ?? '').map(this.looseHits)[0];
  }
}
