import type { SearchField } from '#server/platform/db/schema';
import type { RegistryRow } from '../registries/queries';
import { readAddress } from '../registries/rules';
import { otherGenderOf, readingsOf, storedWordsOf, wordsOf } from './folding';
import { cityVariants, firstNameVariants, type Variants } from './variants';

export interface Term {
  field: SearchField;
  term: string;
}

/** A way for a typed word to match: one of `terms`, whole, or as the start of a term that also has one of `endings`. */
export interface Match {
  fields: SearchField[];
  terms: string[];
  asStart?: boolean;
  endings?: string[];
}

/** The ways that one word can match, by closeness: whole, in another form, as a start. */
export type WordMatches = [whole: Match[], otherForm: Match[], start: Match[]];

const nameFields: SearchField[] = ['given', 'surname', 'title'];
const maxWords = 6;
const shortestTellingWord = 3;
const conjunctions = ['και', 'κ', 'kai', 'and'];

/** Κων/νος stands for any word that starts with Κων and ends in νος. */
function readWord(word: string): {
  starts: string[];
  endings?: string[];
  variantsIn: (table: Variants) => string[];
} {
  const [starts = [], endings] = word.split('/').map(readingsOf);
  const isThisWord = (reading: string): boolean =>
    endings
      ? starts.some((start) => reading.startsWith(start)) &&
        endings.some((ending) => reading.endsWith(ending))
      : starts.includes(reading);
  return { starts, endings, variantsIn: (table) => table(isThisWord) };
}

export function termsOf(registry: RegistryRow): Term[] {
  const texts: [SearchField, string][] = [
    ['given', `${registry.owner_name} ${registry.partner_name ?? ''}`],
    ['surname', `${registry.owner_surname} ${registry.partner_surname ?? ''}`],
    ['title', registry.name],
    ['city', readAddress(registry.home_address)?.city ?? ''],
  ];
  return texts.flatMap(([field, text]) => {
    const terms = storedWordsOf(text).flatMap((word) => {
      const { starts, endings, variantsIn } = readWord(word);
      return endings
        ? [...starts, ...endings, ...variantsIn(field === 'city' ? cityVariants : firstNameVariants)]
        : starts;
    });
    return [...new Set(terms)].map((term) => ({ field, term }));
  });
}

/** Empty when the text has nothing to go by; two letters would list half the country. */
export function nameMatches(typed: string): WordMatches[] {
  const words = wordsOf(typed)
    .filter((word) => !conjunctions.includes(word.toLowerCase()))
    .sort((a, b) => b.length - a.length)
    .slice(0, maxWords);
  if ((words[0]?.length ?? 0) < shortestTellingWord) return [];
  return words.map((word) => {
    const { starts, endings, variantsIn } = readWord(word);
    const whole = endings ? [] : starts;
    return [
      [{ fields: nameFields, terms: whole }],
      [
        { fields: ['surname'], terms: whole.flatMap(otherGenderOf) },
        { fields: ['given', 'title'], terms: variantsIn(firstNameVariants) },
      ],
      [{ fields: nameFields, terms: starts, asStart: true, endings }],
    ];
  });
}

export function cityMatches(typed: string): Match[][] {
  return wordsOf(typed)
    .slice(0, maxWords)
    .map((word) => {
      const { starts, endings, variantsIn } = readWord(word);
      return [
        { fields: ['city'], terms: variantsIn(cityVariants) },
        { fields: ['city'], terms: starts, asStart: true, endings },
      ];
    });
}
