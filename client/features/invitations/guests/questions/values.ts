import type { NewQuestion } from '#shared/contracts/answers';
import type { FieldIssue } from '#shared/error-codes';
import { type Language, languages } from '#shared/languages';
import { limits, type Range } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';

type Words = NewQuestion['text'];

/** Each text with its path on the facade, which names its fields in the form. */
function textsOf(questions: NewQuestion[]): [path: string, words: Words, range: Range][] {
  return questions.flatMap(({ text, options }, index) => [
    [`questions.${index}.text`, text, limits.question],
    ...options.map((option, place): [string, Words, Range] => [
      `questions.${index}.options.${place}.text`,
      option.text,
      limits.questionOption,
    ]),
  ]);
}

export function valuesOf(questions: NewQuestion[]): Record<string, string> {
  return Object.fromEntries([
    ...textsOf(questions).flatMap(([path, words]) =>
      languages.map((each): [string, string] => [`${path}.${each}`, words[each]]),
    ),
    ...questions.map(({ partId }, index): [string, string] => [`questions.${index}.partId`, partId ?? '']),
  ]);
}

export function withChanges(
  questions: NewQuestion[],
  changes: Partial<Record<string, string>>,
): NewQuestion[] {
  const changed = (path: string, { en, el }: Words): Words => ({
    en: changes[`${path}.en`] ?? en,
    el: changes[`${path}.el`] ?? el,
  });
  return questions.map(({ id, text, partId, options }, index) => ({
    id,
    text: changed(`questions.${index}.text`, text),
    partId: (changes[`questions.${index}.partId`] ?? partId) || null,
    options: options.map((option, place) => ({
      id: option.id,
      text: changed(`questions.${index}.options.${place}.text`, option.text),
    })),
  }));
}

export function issuesOf(questions: NewQuestion[], own: Language): Record<string, FieldIssue | null> {
  const issues = textsOf(questions).flatMap(([path, words, range]) =>
    languages.map((each): [string, FieldIssue | null] => [
      `${path}.${each}`,
      each === own && !tidyLine(words.en + words.el)
        ? { code: 'required' }
        : checkLength(tidyLine(words[each]), range),
    ]),
  );
  return Object.fromEntries(issues);
}

const both = (en: string, el: string): Words => ({ en, el });
export const noWords = both('', '');

export const suggestions = {
  menu: {
    text: both('Main course', 'Κυρίως πιάτο'),
    options: [both('Meat', 'Κρέας'), both('Fish', 'Ψάρι'), both('Vegetarian', 'Χορτοφαγικό')],
  },
  coach: {
    text: both('How will you get there?', 'Πώς θα έρθετε;'),
    options: [both('On the coach', 'Με το πούλμαν'), both('On our own', 'Με δικό μας μέσο')],
  },
  own: { text: noWords, options: [] },
} satisfies Record<string, { text: Words; options: Words[] }>;
