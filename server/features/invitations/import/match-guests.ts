import { distance } from 'fastest-levenshtein';
import type { GuestDetails } from '#shared/contracts/guests';
import { mobileCountryOf } from '#shared/rules/phone';
import { foldText } from '#shared/rules/text';
import type { Likeness, Names } from './name-likeness';

export type Person = Pick<GuestDetails, 'name' | 'email' | 'phone' | 'partySize'>;

export const nameKey = (name: string): string => foldText(name).split(/[ ,]+/).sort().join(' ');

/** A guest with no name is listed under a contact. */
function likenessOf(a: Person, b: Person, names: Names): Likeness | undefined {
  const isNameless = [a, b].some(({ name, email, phone }) => name === email || name === phone);
  return isNameless || a.name === b.name ? 'same' : names.likeness(a.name, b.name);
}

const agrees = (a: string | null, b: string | null): boolean => !a || !b || a === b;
const contactsAgree = (a: Person, b: Person): boolean => agrees(a.email, b.email) && agrees(a.phone, b.phone);
const sharesEmail = (a: Person, b: Person): boolean => a.email !== null && a.email === b.email;
const sharesPhone = (a: Person, b: Person): boolean => a.phone !== null && a.phone === b.phone;

/** A home phone is the whole family's. */
const sharesOwnContact = (a: Person, b: Person): boolean =>
  sharesEmail(a, b) || (sharesPhone(a, b) && mobileCountryOf(a.phone ?? '') !== null);

/** The mailbox is the same and its domain nearly so. */
function hasMistypedContact(a: Person, b: Person): boolean {
  const isSameMailbox = a.email?.split('@')[0] === b.email?.split('@')[0];
  return isSameMailbox && a.email !== null && b.email !== null && distance(a.email, b.email) <= 3;
}

/** For two who share a contact. */
function isSurelySame(a: Person, b: Person, names: Names): boolean {
  const likeness = likenessOf(a, b, names);
  return likeness === 'same' || (likeness === 'partial' && sharesOwnContact(a, b));
}

const isAlike = (a: Person, b: Person, names: Names): boolean => likenessOf(a, b, names) !== undefined;

/** Without a contact in common, it takes more to raise a doubt. */
const isNearName = (a: Person, b: Person, names: Names): boolean =>
  contactsAgree(a, b) && ['same', 'abbreviated', 'close'].includes(names.likeness(a.name, b.name) ?? '');

/**
 * What to assume of an unsure pair. A name that may be somebody else's is never assumed to be a slip, since that would
 * lose a guest. `isExpected` says whether the file gives reason to take namesakes for one.
 */
export function isLikelySame(a: Person, b: Person, names: Names, isExpected: boolean): boolean {
  const likeness = likenessOf(a, b, names);
  if (likeness === 'same') return isExpected || hasMistypedContact(a, b);
  return likeness === 'abbreviated' && sharesOwnContact(a, b);
}

/** So that a file full of one name is no slower than any other. */
const mostCompared = 20;

/** A few guests under each key. */
class Shortlists<Guest> {
  private readonly byKey = new Map<string, Guest[]>();

  add(keys: string[], guest: Guest): void {
    for (const key of keys) {
      const guests = this.byKey.get(key);
      if (!guests) this.byKey.set(key, [guest]);
      else if (guests.length < mostCompared && !guests.includes(guest)) guests.push(guest);
    }
  }

  under(keys: string[]): Guest[] {
    const found = new Set<Guest>();
    for (const key of keys) for (const guest of this.byKey.get(key) ?? []) found.add(guest);
    return [...found];
  }
}

interface Pass {
  /** Null for a person that this pass cannot match. */
  keyOf(person: Person, name: string): string | null;
  accepts?(row: Person, listed: Person, names: Names): boolean;
  isUnsure?: true;
}

/** From the surest to the least sure, so that a loose match never takes the guest of an exact one. */
const passes: Pass[] = [
  { keyOf: ({ email, phone, partySize }, name) => `${name}|${email}|${phone}|${partySize}` },
  { keyOf: ({ email }, name) => email && `${name}|${email}` },
  { keyOf: ({ phone }, name) => phone && `${name}|${phone}` },
  { keyOf: ({ email }) => email, accepts: isSurelySame },
  { keyOf: ({ phone }) => phone, accepts: isSurelySame },
  { keyOf: ({ partySize }, name) => `${name}|${partySize}`, accepts: contactsAgree },
  { keyOf: (_person, name) => name, accepts: contactsAgree },
  { keyOf: (_person, name) => name, isUnsure: true },
  { keyOf: ({ email }) => email, isUnsure: true },
  { keyOf: ({ phone }) => phone, accepts: isAlike, isUnsure: true },
];

export interface GuestMatch<Listed> {
  listed: Listed;
  isUnsure: boolean;
}

/** Pairs each row with at most one listed guest, and each guest with at most one row. */
export function matchGuests<Listed extends Person>(
  rows: Person[],
  listed: Listed[],
  names: Names,
): Map<Person, GuestMatch<Listed>> {
  const nameKeys = new Map([...rows, ...listed].map((person) => [person, nameKey(person.name)]));
  const matches = new Map<Person, GuestMatch<Listed>>();
  const free = new Set(listed);
  const unmatched = (): Person[] => (free.size > 0 ? rows.filter((row) => !matches.has(row)) : []);
  for (const pass of passes) {
    const keyOf = (person: Person): string | null => pass.keyOf(person, nameKeys.get(person) ?? '');
    const byKey = new Map<string | null, Listed[]>();
    for (const guest of free) if (!byKey.get(keyOf(guest))?.push(guest)) byKey.set(keyOf(guest), [guest]);
    byKey.delete(null);
    for (const row of unmatched()) {
      const candidates = byKey.get(keyOf(row)) ?? [];
      const index = candidates
        .slice(0, mostCompared)
        .findIndex((guest) => pass.accepts?.(row, guest, names) ?? true);
      const [guest] = index < 0 ? [] : candidates.splice(index, 1);
      if (!guest) continue;
      free.delete(guest);
      matches.set(row, { listed: guest, isUnsure: pass.isUnsure ?? false });
    }
  }

  const near = new Shortlists<Listed>();
  const rest = unmatched();
  if (rest.length > 0) for (const guest of free) near.add(names.keysOf(guest.name), guest);
  for (const row of rest) {
    const guest = near
      .under(names.keysOf(row.name))
      .find((each) => free.has(each) && isNearName(row, each, names));
    if (!guest) continue;
    free.delete(guest);
    matches.set(row, { listed: guest, isUnsure: true });
  }
  return matches;
}

/** The guests of the file so far, to find a row that repeats an earlier one. */
export class EarlierGuests<Guest extends Person> {
  private readonly byContact = new Shortlists<Guest>();
  private readonly byName = new Shortlists<Guest>();

  constructor(private readonly names: Names) {}

  private static contactsOf({ name, email, phone }: Person): string[] {
    return [email, phone && `${nameKey(name)}|${phone}`, phone].filter((key) => key !== null);
  }

  add(guest: Guest): void {
    this.byContact.add(EarlierGuests.contactsOf(guest), guest);
    this.byName.add(this.names.keysOf(guest.name), guest);
  }

  /** Sharing a name and a contact is sure. Sharing only one of the two is not: couples share an address, and cousins a name. */
  find(row: Person): GuestMatch<Guest> | undefined {
    const { names } = this;
    const sharing = this.byContact
      .under(EarlierGuests.contactsOf(row))
      .filter((guest) => sharesEmail(row, guest) || contactsAgree(row, guest));
    const sure = sharing.find((guest) => isSurelySame(row, guest, names));
    const listed =
      sure ??
      sharing.find((guest) => sharesEmail(row, guest)) ??
      sharing.find((guest) => isAlike(row, guest, names)) ??
      this.byName.under(names.keysOf(row.name)).find((guest) => isNearName(row, guest, names));
    return listed && { listed, isUnsure: !sure };
  }
}
