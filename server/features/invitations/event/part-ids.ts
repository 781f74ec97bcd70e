import type { EventPart, PartInput } from '#shared/contracts/event';
import { digest } from '#server/platform/ids';
import { shareText } from './texts';

/** Also the id of the part's calendar entry. */
export function partId(registryId: string, number: number): string {
  return digest(`calendar ${registryId} ${number}`).slice(0, 32);
}

const contentOf = ({ name, place, address, note, dayOffset, time }: PartInput): string =>
  JSON.stringify([[name, place, address, note].map(({ en, el }) => [en, el]), dayOffset, time]);

/** Each sign outweighs all those after it. Zero means another part. */
function likeness(sent: PartInput, stored: EventPart, isInItsPosition: boolean): number {
  const hasName = shareText(sent.name, stored.name);
  // A sender who knows of ids says which part is which, but cannot know those given in a lost reply.
  if (sent.id !== undefined && sent.id !== stored.id && !hasName) return 0;
  const isSame = contentOf(sent) === contentOf(stored);
  const signs = [
    sent.id === stored.id,
    isSame,
    hasName,
    shareText(sent.place, stored.place) || shareText(sent.address, stored.address),
    sent.time !== null && sent.time === stored.time && sent.dayOffset === stored.dayOffset,
    isInItsPosition && !isSame,
  ];
  return signs.reduce((sum, sign) => sum * 2 + Number(sign), 0);
}

/** For each part that was sent, the stored part that it is, if any. */
export function matchParts(sent: PartInput[], stored: EventPart[]): (EventPart | undefined)[] {
  const positionsHold = sent.length >= stored.length;
  const pairs = sent.flatMap((part, index) =>
    stored.map((old, position) => ({
      index,
      old,
      score: likeness(part, old, positionsHold && index === position),
    })),
  );
  const matches: (EventPart | undefined)[] = sent.map(() => undefined);
  for (const { index, old, score } of pairs.sort((one, other) => other.score - one.score))
    if (score > 0 && !matches[index] && !matches.includes(old)) matches[index] = old;
  return matches;
}
