import type { GuestDetails } from '#shared/contracts/guests';
import { foldText } from '#shared/rules/text';
import type { GuestRow } from '../guests/queries';

type Contacts = Pick<GuestDetails, 'email' | 'phone'>;

const nameKey = (name: string): string => foldText(name).split(/[ ,]+/).sort().join(' ');

/** Namesakes are grouped by what a row may ask of them, so that a file full of one name is no slower. */
const groupKey = (name: string, email: 'any' | 'none', phone: string): string => `${email}|${phone}|${name}`;

function groupsOf(guest: GuestRow): string[] {
  const name = nameKey(guest.name);
  return ['any', guest.phone ?? 'none'].flatMap((phone) => [
    groupKey(name, 'any', phone),
    ...(guest.email ? [] : [groupKey(name, 'none', phone)]),
  ]);
}

/** One address is one guest. So is one name, unless the contacts differ: cousins often share a name. */
export class KnownGuests {
  private readonly byEmail = new Map<string | null, GuestRow>();
  private readonly groups = new Map<string, Set<GuestRow>>();

  persist(guest: GuestRow): void {
    if (guest.email) this.byEmail.set(guest.email, guest);
    for (const key of groupsOf(guest))
      this.groups.set(key, (this.groups.get(key) ?? new Set<GuestRow>()).add(guest));
  }

  complete(guest: GuestRow, contacts: Contacts): void {
    const before = groupsOf(guest);
    const after = groupsOf(Object.assign(guest, contacts));
    for (const key of before) if (!after.includes(key)) this.groups.get(key)?.delete(guest);
    this.persist(guest);
  }

  find({ name, email, phone }: GuestDetails): GuestRow | undefined {
    const key = nameKey(name);
    const firstWith = (theirPhone: string): GuestRow | undefined =>
      this.groups
        .get(groupKey(key, email ? 'none' : 'any', theirPhone))
        ?.values()
        .next().value;
    return this.byEmail.get(email) ?? (phone ? (firstWith(phone) ?? firstWith('none')) : firstWith('any'));
  }
}
