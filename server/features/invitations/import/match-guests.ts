import { distance } from 'fastest-levenshtein';
import type { GuestDetails } from '#shared/contracts/guests';
import { foldText } from '#shared/rules/text';

export type Person = Pick<GuestDetails, 'name' | 'email' | 'phone' | 'partySize'>;

export const nameKey = (name: string): string => foldText(name).split(/[ ,]+/).sort().join(' ');

const isTypo = (a: string, b: string): boolean => Math.min(a.length, b.length) > 7 && distance(a, b) <= 2;

/** The same name with a slip of the finger, or with a part left out. A guest with no name is listed under a contact. */
export function isSameName(a: Person, b: Person): boolean {
  const [first = [], second = []] = [a, b]
    .map(({ name }) => nameKey(name).split(' '))
    .sort((x, y) => x.length - y.length);
  const isNameless = [a, b].some(({ name, email, phone }) => name === email || name === phone);
  const differing = [
    first.filter((word) => !second.includes(word)),
    second.filter((word) => !first.includes(word)),
  ];
  // A wife's surname differs from her husband's by its ending, so only one word may differ.
  return (
    isNameless ||
    differing[0]?.length === 0 ||
    (differing.every((words) => words.length === 1) && isTypo(foldText(a.name), foldText(b.name)))
  );
}

const agrees = (a: string | null, b: string | null): boolean => !a || !b || a === b;
const contactsAgree = (a: Person, b: Person): boolean => agrees(a.email, b.email) && agrees(a.phone, b.phone);

interface Pass {
  /** Null for a person that this pass cannot match. */
  keyOf(person: Person, name: string): string | null;
  accepts?(row: Person, listed: Person): boolean;
  isUnsure?: true;
}

/** From the surest to the least sure, so that a loose match never takes the guest of an exact one. */
const passes: Pass[] = [
  { keyOf: ({ email, phone, partySize }, name) => `${name}|${email}|${phone}|${partySize}` },
  { keyOf: ({ email }, name) => email && `${name}|${email}` },
  { keyOf: ({ phone }, name) => phone && `${name}|${phone}` },
  { keyOf: ({ email }) => email, accepts: isSameName },
  { keyOf: ({ phone }) => phone, accepts: isSameName },
  { keyOf: ({ partySize }, name) => `${name}|${partySize}`, accepts: contactsAgree },
  { keyOf: (_person, name) => name, accepts: contactsAgree },
  { keyOf: (_person, name) => name, isUnsure: true },
  { keyOf: ({ email }) => email, isUnsure: true },
];

/** So that a file full of one name is no slower than any other. */
const mostCompared = 20;

export interface GuestMatch<Listed> {
  listed: Listed;
  isUnsure: boolean;
}

/** Pairs each row with at most one listed guest, and each guest with at most one row. */
export function matchGuests<Listed extends Person>(
  rows: Person[],
  listed: Listed[],
): Map<Person, GuestMatch<Listed>> {
  const names = new Map([...rows, ...listed].map((person) => [person, nameKey(person.name)]));
  const matches = new Map<Person, GuestMatch<Listed>>();
  const free = new Set(listed);
  for (const pass of passes) {
    const keyOf = (person: Person): string | null => pass.keyOf(person, names.get(person) ?? '');
    const byKey = new Map<string | null, Listed[]>();
    for (const guest of free) if (!byKey.get(keyOf(guest))?.push(guest)) byKey.set(keyOf(guest), [guest]);
    byKey.delete(null);
    for (const row of rows.filter((each) => !matches.has(each))) {
      const candidates = byKey.get(keyOf(row)) ?? [];
      const index = candidates
        .slice(0, mostCompared)
        .findIndex((guest) => pass.accepts?.(row, guest) ?? true);
      const [guest] = index < 0 ? [] : candidates.splice(index, 1);
      if (!guest) continue;
      free.delete(guest);
      matches.set(row, { listed: guest, isUnsure: pass.isUnsure ?? false });
    }
  }
  return matches;
}

/** The guests of the file so far, to find a row that repeats an earlier one. */
export class EarlierGuests<Guest extends Person> {
  private readonly byKey = new Map<string, Guest[]>();

  private static keysOf({ name, email, phone }: Person): string[] {
    return [email, phone && `${nameKey(name)}|${phone}`, nameKey(name)].filter((key) => key !== null);
  }

  add(guest: Guest): void {
    for (const key of EarlierGuests.keysOf(guest)) {
      const guests = this.byKey.get(key) ?? [];
      if (guests.length < mostCompared && !guests.includes(guest)) this.byKey.set(key, [...guests, guest]);
    }
  }

  /** Sharing a name and a contact is sure. Sharing only one of the two is not: couples share an address, and cousins a name. */
  find(row: Person): GuestMatch<Guest> | undefined {
    const candidates = EarlierGuests.keysOf(row).flatMap((key) => this.byKey.get(key) ?? []);
    const sharesEmail = ({ email }: Person): boolean => email !== null && email === row.email;
    const sure = candidates.find(
      (guest) =>
        isSameName(row, guest) &&
        (sharesEmail(guest) ||
          (row.phone !== null && guest.phone === row.phone && contactsAgree(row, guest))),
    );
    const listed =
      sure ?? candidates.find(sharesEmail) ?? candidates.find((guest) => contactsAgree(row, guest));
    return listed && { listed, isUnsure: !sure };
  }
}

/** The mailbox is the same and its domain nearly so. */
export function hasMistypedContact(a: Person, b: Person): boolean {
  const isSameMailbox = a.email?.split('@')[0] === b.email?.split('@')[0];
  return isSameMailbox && a.email !== null && b.email !== null && distance(a.email, b.email) <= 3;
}
