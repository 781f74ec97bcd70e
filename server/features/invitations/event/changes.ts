import type { EventInput, EventPart, PartInput, Topic } from '#shared/contracts/event';
import { matchParts, partId } from './part-ids';
import { inOrderOfTime, type Occasion, type StoredEvent } from './rules';
import { nextTexts, shareText } from './texts';

const maxCancelledEntries = 24;

const msOf = (time: string): number => Date.parse(`1970-01-01T${time}Z`);

/** A sender who knows nothing of ends moves the start, and the part keeps its length. */
function endOf({ time, endTime }: PartInput, before: EventPart | undefined): string | null {
  if (endTime !== undefined) return endTime;
  if (!time || !before?.time || !before.endTime) return null;
  return new Date(msOf(before.endTime) + msOf(time) - msOf(before.time)).toISOString().slice(11, 16);
}

function nextPart(sent: PartInput, before: EventPart | undefined, id: string): EventPart {
  return {
    id,
    name: nextTexts(sent.name, before?.name),
    place: nextTexts(sent.place, before?.place, true),
    address: nextTexts(sent.address, before?.address, true),
    note: nextTexts(sent.note, before?.note),
    dayOffset: sent.dayOffset,
    time: sent.time,
    endTime: endOf(sent, before),
  };
}

function nextTopics(sent: NonNullable<EventInput['goodToKnow']>, stored: Topic[]): Topic[] {
  return sent.map(({ title, text }) => {
    const before =
      stored.find((old) => shareText(old.title, title) && shareText(old.text, text)) ??
      stored.find((old) => shareText(old.title, title) || shareText(old.text, text));
    return { title: nextTexts(title, before?.title), text: nextTexts(text, before?.text) };
  });
}

/** The event once `input` is saved. Saving the same input again changes nothing. */
export function withInput({ registry, event: before }: Occasion, input: EventInput): StoredEvent {
  const matches = matchParts(input.parts, before.parts);
  let { idsIssued } = before;
  const parts = input.parts.map((part, index) =>
    nextPart(part, matches[index], matches[index]?.id ?? partId(registry.id, idsIssued++)),
  );
  const removed = before.parts.filter((part) => !matches.includes(part)).map(({ id }) => id);
  return {
    ...before,
    ...input,
    parts: inOrderOfTime(parts),
    goodToKnow: input.goodToKnow ? nextTopics(input.goodToKnow, before.goodToKnow) : before.goodToKnow,
    showGoodToKnowOnList: input.showGoodToKnowOnList ?? before.showGoodToKnowOnList,
    idsIssued,
    removedIds: [...before.removedIds, ...removed].slice(-maxCancelledEntries),
  };
}
