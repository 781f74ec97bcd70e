import type { Gift } from '#shared/contracts/gifts';
import type { Language } from '#shared/languages';
import { tidyEmail } from '#shared/rules/text';
import { likeliestReadingOf, wordsOf } from '#server/platform/name-sounds';
import type { GuestRow } from '../../invitations/guests/queries';

export interface GivenGift {
  gift: Gift;
  /** The one that it was bought in. */
  language: Language;
  invited: GuestRow | undefined;
}

/** The gifts of one note. The first decides its language and address. */
export interface Bundle {
  gifts: [GivenGift, ...GivenGift[]];
  giverNames: string[];
}

/** An envelope has no address of its own, but its guest may. */
export function emailOf({ gift, invited }: GivenGift): string | null {
  const email = gift.giverEmail ?? invited?.email;
  return email ? tidyEmail(email) : null;
}

/** The same in either alphabet, with or without accents, and in any order. */
function soundOf(name: string | null): string {
  return wordsOf(name ?? '')
    .map(likeliestReadingOf)
    .sort()
    .join(' ');
}

/** Who gave each gift. An invitation can be passed on, so those who paid under different addresses are never one giver. */
function giversOf(given: GivenGift[]): Map<GivenGift, string> {
  const signed = given.map((each) => {
    const { orderId, id, giverName } = each.gift;
    const signature = JSON.stringify([emailOf(each) ?? orderId ?? id, soundOf(giverName)]);
    return { each, signature, guest: each.invited && JSON.stringify([each.invited.id, emailOf(each)]) };
  });
  const guests = new Map(signed.flatMap(({ signature, guest }) => (guest ? [[signature, guest]] : [])));
  return new Map(
    signed.map(({ each, signature, guest }) => [each, guest ?? guests.get(signature) ?? signature]),
  );
}

/** Small letters and accents show which spelling was typed with care. */
const careIn = (name: string): number =>
  Number(/\p{Ll}/u.test(name) && /\p{Lu}/u.test(name)) * 100 +
  (name.normalize('NFD').match(/\p{M}/gu)?.length ?? 0);

function namesOn(gifts: GivenGift[], givers: Map<GivenGift, string>): string[] {
  const byGiver = new Map<string | undefined, string>();
  for (const each of gifts) {
    const [name, known] = [each.gift.giverName, byGiver.get(givers.get(each))];
    if (name && (!known || (careIn(name) > careIn(known) && soundOf(name) === soundOf(known))))
      byGiver.set(givers.get(each), name);
  }
  const names = [...byGiver.values()];
  if (names.length < 2) return names;
  const sounds = names.map(soundOf);
  return names.filter((_name, index) => sounds.indexOf(sounds[index] ?? '') === index);
}

/**
 * A note for each giver, unless an owner has arranged gifts otherwise in `leads`. A giver's later gift joins their
 * earlier ones if those are together. Gifts that are thanked already stay apart.
 */
export function bundlesOf(given: GivenGift[], leads: Map<string, string>): Bundle[] {
  const givers = giversOf(given);
  const giverOf = (each: GivenGift): string => `${givers.get(each)} ${each.gift.thanked}`;
  const sharedLeads = new Map<string, string | null>();
  for (const each of given) {
    const [lead, known] = [leads.get(each.gift.id), sharedLeads.get(giverOf(each))];
    if (lead) sharedLeads.set(giverOf(each), known === undefined || known === lead ? lead : null);
  }
  const groups = new Map<string, Bundle['gifts']>();
  for (const each of given) {
    const lead = leads.get(each.gift.id) ?? sharedLeads.get(giverOf(each));
    const key = lead ? `${lead} ${each.gift.thanked}` : giverOf(each);
    const group = groups.get(key);
    if (!group) groups.set(key, [each]);
    else if (each.gift.id === lead) group.unshift(each);
    else group.push(each);
  }
  return [...groups.values()]
    .sort(
      ([{ gift: a }], [{ gift: b }]) =>
        a.givenAt.localeCompare(b.givenAt) || (a.orderId ?? 0) - (b.orderId ?? 0),
    )
    .map((gifts) => ({ gifts, giverNames: namesOn(gifts, givers) }));
}
