import { foldText } from '#shared/rules/text';
import type { SearchField } from '#server/platform/db/schema';
import { readingsOf, wordsOf } from '#server/platform/name-sounds';
import type { RegistryRow } from '../registries/queries';
import { readAddress } from '../registries/rules';
import {
  bareNominativesOf,
  compoundsOf,
  nominativesOf,
  otherFormsOf,
  otherGenderOf,
  splitCompoundsOf,
  storedWordsOf,
} from './folding';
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
const conjunctions = new Set(['και', 'κ', 'kai', 'and']);
/** What people copy from an invitation along with the names. */
const padding = new Set(
  `ο η το τα του τησ των κοσ κα κυριοσ κυρια οικ οικογενεια οικογενειασ λιστα δωρων γαμοσ γαμου βαπτιση βαφτιση βαπτισησ βαφτισησ γενεθλια γενεθλιων παρτι γιορτη στο στη στην για με μασ μικρησ μικρου
  vaptisi vaftisi genethlia birthday party shower baby for s
  tou tis lista gamos gamou the of mr mrs ms miss dr family wedding baptism christening gift list registry`.split(
    /\s+/,
  ),
);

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
  const phones = [registry.home_address, registry.gifts_address, registry.equipment_address].flatMap(
    (json) => readAddress(json)?.phone ?? [],
  );
  const names = texts.flatMap(([field, text]) => {
    const terms = storedWordsOf(text).flatMap((word) => {
      const { starts, endings, variantsIn } = readWord(word);
      return endings
        ? [...starts, ...endings, ...variantsIn(field === 'city' ? cityVariants : firstNameVariants)]
        : [...starts, ...nominativesOf(word, text)];
    });
    return [...new Set(terms)].map((term) => ({ field, term }));
  });
  return [...names, ...[...new Set(phones)].map((term): Term => ({ field: 'phone', term }))];
}

/** Longest first, and none when the text has nothing to go by; two letters would list half the country. */
function tellingWordsOf(typed: string): string[] {
  const all = wordsOf(typed)
    .filter((word) => !conjunctions.has(foldText(word)))
    .sort((a, b) => b.length - a.length);
  const names = all.filter((word) => !padding.has(foldText(word)));
  const words = [names, all].find(([longest = '']) => longest.length >= shortestTellingWord);
  return words?.slice(0, maxWords) ?? [];
}

export function nameMatches(typed: string): WordMatches[] {
  const compounds = [...compoundsOf(typed), ...splitCompoundsOf(typed).map((words) => words.join(''))];
  return tellingWordsOf(typed).map((word) => {
    const { starts, endings, variantsIn } = readWord(word);
    const joined = compounds.filter((compound) => compound.includes(word)).slice(0, 1);
    const whole = endings ? [] : [...starts, ...joined.flatMap(readingsOf)];
    // Doubled letters fold into one, and «ααα» must not list everyone who starts with α.
    const longStarts = starts.filter((start) => start.length > 1 || word.length < shortestTellingWord);
    const nominatives = endings ? [] : nominativesOf(word, typed);
    const known = variantsIn(firstNameVariants);
    // A name that is in the table is meant as it stands: Βάσος is not the genitive of Βάσω.
    const undeclined = endings || known.length > 0 ? [] : starts.flatMap(bareNominativesOf);
    const inflected = [
      ...(endings ? [] : starts.flatMap(otherFormsOf)),
      ...undeclined,
      ...firstNameVariants((reading) => undeclined.includes(reading)),
    ];
    const otherNames = [
      ...known,
      ...nominatives,
      ...firstNameVariants((reading) => nominatives.includes(reading)),
    ];
    return [
      [{ fields: nameFields, terms: whole }],
      [
        { fields: ['surname'], terms: whole.flatMap(otherGenderOf) },
        { fields: ['given', 'title'], terms: [...new Set(otherNames)] },
        { fields: ['given'], terms: [...new Set(inflected)] },
      ],
      [{ fields: nameFields, terms: longStarts, asStart: true, endings }],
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
