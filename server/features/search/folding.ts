import { apostrophes, readingsOf, wordsOf } from '#server/platform/name-sounds';

/** Each hyphenated name as one word: Χατζη-Γεωργίου is also written Χατζηγεωργίου. */
export function compoundsOf(text: string): string[] {
  return text
    .split(/\s/)
    .filter((piece) => /\p{L}\p{M}*\p{Pd}\p{L}/u.test(piece))
    .map((piece) => wordsOf(piece).join(''));
}

/** Two words that may be one surname: Hadji Georgiou. */
export function splitCompoundsOf(text: string): [prefix: string, rest: string][] {
  const words = wordsOf(text);
  const isPrefix = (word: string): boolean =>
    readingsOf(word).some((sound) => /^(?:hatzi|atzi|papa|kara|deli|konto|mavro|mastro)$/.test(sound));
  return words.flatMap((word, index) => {
    const rest = words[index + 1];
    return rest && isPrefix(word) ? [[word, rest] as [string, string]] : [];
  });
}

/** O'Brien is also found as Brien. */
export function storedWordsOf(text: string): string[] {
  return [...new Set([...wordsOf(text), ...wordsOf(text.replace(apostrophes, ' ')), ...compoundsOf(text)])];
}

/**
 * The readings that a word would have on its own, if `text` has it in the genitive: «του Γιώργου», «της μικρής Ελένης».
 * Only an article tells, since Γεωργίου with none is a surname.
 */
export function nominativesOf(word: string, text: string): string[] {
  const words = wordsOf(text);
  const article = words
    .slice(0, Math.max(0, words.indexOf(word)))
    .findLast((before) => /^(?:του|της|τησ|to[uy]|t[ih]s)$/i.test(before));
  if (!article) return [];
  const isFeminine = /[σςs]$/i.test(article);
  return readingsOf(word).map((reading) =>
    isFeminine ? reading.replace(/(?<=[aio])s$/, '') : reading.replace(/(?<=o)u$|(?<=[ai])$/, 's'),
  );
}

const genderPairs: [ending: RegExp, others: string[]][] = [
  [/os$/, ['ou']],
  [/(?<=[dt])is$/, ['i', 'ou']],
  [/(?<=[iaeu])s$/, ['']],
  [/(?<=[dt])ou$/, ['os', 'is']],
  [/ou$/, ['os', 'ous']],
  [/(?<=[dt])i$/, ['is', 'ou']],
  [/(?<=[iae])$/, ['s']],
];

/** The same surname as the other gender carries it: Παπαδόπουλος and Παπαδοπούλου, Γεωργιάδης and Γεωργιάδου. */
export function otherGenderOf(reading: string): string[] {
  const [ending, others = []] = genderPairs.find(([candidate]) => candidate.test(reading)) ?? [];
  return ending ? others.map((other) => reading.replace(ending, other)) : [];
}

type EndingRules = [ending: RegExp, others: string[]][];

const applying =
  (rules: EndingRules) =>
  (reading: string): string[] =>
    rules.flatMap(([ending, others]) =>
      ending.test(reading) ? others.map((other) => reading.replace(ending, other)) : [],
    );

/** The formal and the everyday form of a first name: Ιάσων and Ιάσονας, Προκόπιος and Προκόπης, Βάια and Βάγια. */
export const otherFormsOf = applying([
  [/(?<=..o[nr])$/, ['as']],
  [/(?<=..o[nr])as?$/, ['']],
  [/(?<=...)ios$/, ['is']],
  [/(?<=...)is?$/, ['ios']],
  [/(?<=...)e[fv]s$/, ['eas']],
  [/(?<=...)eas$/, ['efs']],
  [/(?<=[aeo])gia$/, ['ia']],
  [/(?<=[aeo])ia$/, ['gia']],
]);

/** A first name in the genitive with no article: Ελένης, Γιώργου, Κώστα. One in -ίου is more likely a surname. */
export const bareNominativesOf = applying([
  [/(?<=..[aio])s$/, ['']],
  [/(?<=.[^i])ou$/, ['os']],
  [/(?<=..[ai])$/, ['s']],
]);

/** The names that a pet name may come from, also in the genitive: Γιαννάκης, Ελενίτσα, Μαράκι. */
export const withoutDiminutive = applying([
  [/(?<=...)(?:ak|oul)[io]s?$/, ['is', 'os', 'as']],
  [/(?<=...)(?:oulas?|itsas?|aki)$/, ['a', 'i', 'o', 'ia']],
]);

/** A surname as one of the family carries it: οι Παπαδόπουλοι, οι Παπαδάκηδες, των Μακρήδων, the Bairds. */
export const singularsOf = applying([
  [/(?<=...)(?:oi|on)$/, ['os', 'ou']],
  [/(?<=...)(?:eoi|eon)$/, ['os', 'ou', 'is', 'i', 'as', 'a']],
  [/(?<=..[aiu])d(?:es|on)$/, ['s', '']],
  [/(?<=...)es$/, ['', 'as']],
  [/(?<=...[^aiou])s$/, ['']],
]);

const sounds = [...'adefghiklmnopqrstuvz'];

/** Every reading with one sound left out, added, changed or swapped with the next. */
export function slipsOf(reading: string): string[] {
  const slips = [...reading, ''].flatMap((sound, index) => {
    const [before, after] = [reading.slice(0, index), reading.slice(index + 1)];
    return [
      before + after,
      before + after.slice(0, 1) + sound + after.slice(1),
      ...sounds.flatMap((other) => [before + other + after, before + other + sound + after]),
    ];
  });
  return [...new Set(slips)].filter((slip) => slip !== reading);
}
