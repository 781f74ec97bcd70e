import type { Texts } from '#shared/contracts/event';
import { languages, otherLanguage } from '#shared/languages';
import type { RegistryType } from '#shared/vocabulary';
import { type EventValues, noText, type PartDraft, type TextPath } from './values';

const reception = { en: 'Reception', el: 'Δεξίωση' };
const party = { en: 'Party', el: 'Γιορτή' };

const names: Partial<Record<RegistryType, Texts[]>> = {
  wedding: [{ en: 'Ceremony', el: 'Τελετή' }, reception],
  baptism: [{ en: 'Baptism', el: 'Μυστήριο' }, reception],
  'group-activity': [{ en: 'Meeting point', el: 'Σημείο συνάντησης' }],
};

/** The next part, named as it usually is at this type of event. */
export function nextPart(type: RegistryType, count: number): PartDraft {
  const name = (names[type] ?? [party])[count] ?? noText;
  return {
    id: null,
    name,
    place: noText,
    address: noText,
    note: noText,
    dayOffset: 0,
    time: null,
    endTime: null,
  };
}

const travel = [
  { en: 'Getting there', el: 'Πώς θα έρθετε' },
  { en: 'Where to stay', el: 'Πού θα μείνετε' },
];
const questions = { en: 'Questions', el: 'Συχνές ερωτήσεις' };

const people: Partial<Record<RegistryType, Texts[]>> = {
  wedding: [{ en: 'The koumbaroi', el: 'Οι κουμπάροι' }],
  baptism: [{ en: 'The godparents', el: 'Οι νονοί' }],
};

export function topicTitles(type: RegistryType): Texts[] {
  return [...travel, ...(people[type] ?? []), questions];
}

const suggested = [party, questions, travel, Object.values(names), Object.values(people)].flat(2);

/** Typing over a suggestion empties its other language, which the owner may never have seen. */
export function droppedSuggestion(values: EventValues, changes: Partial<EventValues>): Partial<EventValues> {
  const dropped: Partial<EventValues> = {};
  for (const language of languages) {
    const field = Object.keys(changes).find((name) => name.endsWith(`.${language}`));
    const path = field?.slice(0, -`.${language}`.length) as TextPath | undefined;
    if (path && suggested.some(({ en, el }) => en === values[`${path}.en`] && el === values[`${path}.el`]))
      dropped[`${path}.${otherLanguage(language)}`] = '';
  }
  return dropped;
}
