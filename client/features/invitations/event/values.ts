import { isCalendarDate } from '#shared/calendar';
import type { EventInput, PartInput } from '#shared/contracts/event';
import { type Language, languages } from '#shared/languages';
import { limits } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';
import type { FieldErrors } from '#client/lib/form/use-form';

const partTexts = {
  name: limits.partName,
  place: limits.partPlace,
  address: limits.partAddress,
  note: limits.partNote,
};
type PartText = keyof typeof partTexts;
const textNames = Object.keys(partTexts) as PartText[];

type PartField = `parts.${number}.${'time' | 'dayOffset' | `${PartText}.${Language}`}`;
export type EventValues = Record<PartField | 'timeZone' | 'replyBy' | 'contact', string> & {
  showOnList: boolean;
};

export function emptyPart(name = { en: '', el: '' }): PartInput {
  const empty = { en: '', el: '' };
  return { id: null, name, place: empty, address: empty, note: empty, dayOffset: 0, time: null };
}

export function valuesOf({ parts, timeZone, replyBy, contact, showOnList }: EventInput): EventValues {
  const values: EventValues = { timeZone, contact, showOnList, replyBy: replyBy ?? '' };
  parts.forEach((part, index) => {
    values[`parts.${index}.time`] = part.time ?? '';
    values[`parts.${index}.dayOffset`] = String(part.dayOffset);
    for (const text of textNames)
      for (const language of languages) values[`parts.${index}.${text}.${language}`] = part[text][language];
  });
  return values;
}

export function fieldsOf(values: EventValues, shown: PartInput[]): EventInput {
  const parts = shown.map(({ id }, index): PartInput => {
    const inBoth = (text: PartText): Record<Language, string> => ({
      en: values[`parts.${index}.${text}.en`] ?? '',
      el: values[`parts.${index}.${text}.el`] ?? '',
    });
    return {
      id,
      name: inBoth('name'),
      place: inBoth('place'),
      address: inBoth('address'),
      note: inBoth('note'),
      dayOffset: Number(values[`parts.${index}.dayOffset`]),
      time: values[`parts.${index}.time`] || null,
    };
  });
  const { timeZone, showOnList, replyBy, contact } = values;
  return { parts, timeZone, showOnList, replyBy: replyBy || null, contact };
}

/** A missing name is reported in `shown`, the language whose fields are in view. */
export function validate({ parts, replyBy, contact }: EventInput, shown: Language): FieldErrors<EventValues> {
  const errors: FieldErrors<EventValues> = {
    contact: checkLength(tidyLine(contact), limits.eventContact),
    replyBy: replyBy && !isCalendarDate(replyBy) ? { code: 'invalid_date' } : null,
  };
  parts.forEach((part, index) => {
    for (const text of textNames)
      for (const language of languages)
        errors[`parts.${index}.${text}.${language}`] = checkLength(
          tidyLine(part[text][language]),
          partTexts[text],
        );
    if (!tidyLine(part.name.en + part.name.el)) errors[`parts.${index}.name.${shown}`] = { code: 'required' };
  });
  return errors;
}
