import { isCalendarDate } from '#shared/calendar';
import type { EventFields, EventPart, Texts, TextsInput } from '#shared/contracts/event';
import { type Language, languages } from '#shared/languages';
import { limits, type Range } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';
import type { FieldErrors } from '#client/lib/form/use-form';

type TextDraft = Texts & TextsInput;
export type PartText = 'name' | 'place' | 'address' | 'note';
export type TopicText = 'title' | 'text';
export type PartDraft = Omit<EventPart, 'id' | PartText> &
  Record<PartText, TextDraft> & { id: string | null };
export type TopicDraft = Record<TopicText, TextDraft>;

export interface EventDraft extends Omit<EventFields, 'parts' | 'goodToKnow'> {
  parts: PartDraft[];
  goodToKnow: TopicDraft[];
}

export type TextPath = `parts.${number}.${PartText}` | `goodToKnow.${number}.${TopicText}`;
type TimingField = `parts.${number}.${'time' | 'endTime' | 'dayOffset'}`;
export type EventValues = Record<
  `${TextPath}.${Language}` | TimingField | 'timeZone' | 'replyBy' | 'contact',
  string
> &
  Record<`${TextPath}.isConfirmed` | 'showOnList' | 'showGoodToKnowOnList', boolean>;

export const noText: Texts = { en: '', el: '' };

const rules: Record<PartText | TopicText, { range: Range; isRequired?: true }> = {
  name: { range: limits.partName, isRequired: true },
  place: { range: limits.partPlace },
  address: { range: limits.partAddress },
  note: { range: limits.partNote },
  title: { range: limits.topicTitle, isRequired: true },
  text: { range: limits.topicText, isRequired: true },
};

export interface PlacedText {
  path: TextPath;
  name: PartText | TopicText;
  text: TextDraft;
}

export function textsOf({ parts, goodToKnow }: EventDraft): PlacedText[] {
  return [
    ...parts.flatMap((part, index) =>
      (['name', 'place', 'address', 'note'] as const).map((name): PlacedText => ({
        path: `parts.${index}.${name}`,
        name,
        text: part[name],
      })),
    ),
    ...goodToKnow.flatMap((topic, index) =>
      (['title', 'text'] as const).map((name): PlacedText => ({
        path: `goodToKnow.${index}.${name}`,
        name,
        text: topic[name],
      })),
    ),
  ];
}

export function valuesOf(draft: EventDraft): EventValues {
  const { timeZone, replyBy, contact, showOnList, showGoodToKnowOnList } = draft;
  const values: EventValues = { timeZone, contact, showOnList, showGoodToKnowOnList, replyBy: replyBy ?? '' };
  draft.parts.forEach((part, index) => {
    values[`parts.${index}.time`] = part.time ?? '';
    values[`parts.${index}.endTime`] = part.endTime ?? '';
    values[`parts.${index}.dayOffset`] = String(part.dayOffset);
  });
  for (const { path, text } of textsOf(draft)) {
    for (const language of languages) values[`${path}.${language}`] = text[language];
    values[`${path}.isConfirmed`] = text.isConfirmed ?? false;
  }
  return values;
}

/** `shown` has the parts and topics that the values belong to. */
export function fieldsOf(values: EventValues, shown: EventDraft): EventDraft {
  const typed = (path: TextPath, text: TextDraft): TextDraft => ({
    ...text,
    en: values[`${path}.en`] ?? '',
    el: values[`${path}.el`] ?? '',
    isConfirmed: values[`${path}.isConfirmed`],
  });
  const parts = shown.parts.map((part, index): PartDraft => ({
    id: part.id,
    name: typed(`parts.${index}.name`, part.name),
    place: typed(`parts.${index}.place`, part.place),
    address: typed(`parts.${index}.address`, part.address),
    note: typed(`parts.${index}.note`, part.note),
    dayOffset: Number(values[`parts.${index}.dayOffset`]),
    time: values[`parts.${index}.time`] || null,
    endTime: values[`parts.${index}.endTime`] || null,
  }));
  const goodToKnow = shown.goodToKnow.map(({ title, text }, index) => ({
    title: typed(`goodToKnow.${index}.title`, title),
    text: typed(`goodToKnow.${index}.text`, text),
  }));
  const { timeZone, showOnList, showGoodToKnowOnList, replyBy, contact } = values;
  return { parts, goodToKnow, timeZone, showOnList, showGoodToKnowOnList, replyBy: replyBy || null, contact };
}

/** A missing text is reported in `shown`, the language whose fields are in view. */
export function validate(draft: EventDraft, shown: Language): FieldErrors<EventValues> {
  const { replyBy, contact } = draft;
  const errors: FieldErrors<EventValues> = {
    contact: checkLength(tidyLine(contact), limits.eventContact),
    replyBy: replyBy && !isCalendarDate(replyBy) ? { code: 'invalid_date' } : null,
  };
  for (const { path, name, text } of textsOf(draft)) {
    const { range, isRequired } = rules[name];
    for (const language of languages)
      errors[`${path}.${language}`] = checkLength(tidyLine(text[language]), range);
    if (isRequired && !tidyLine(text.en + text.el)) errors[`${path}.${shown}`] = { code: 'required' };
  }
  return errors;
}
