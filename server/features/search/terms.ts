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
  singularsOf,
  slipsOf,
  splitCompoundsOf,
  storedWordsOf,
  withoutDiminutive,
} from './folding';
import { cityVariants, firstNameVariants, isFirstName, type Variants } from './variants';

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
const conjunctions = new Set(['και', 'κι', 'κ', 'kai', 'ke', 'ki', 'k', 'and', 'n']);
/** What people copy from an invitation along with the names. */
const padding = new Set(
  `ο η το τα του τησ των κοσ κα κυριοσ κυρια οικ οικογενεια οικογενειασ λιστα δωρων γαμοσ γαμου βαπτιση βαφτιση βαπτισησ βαφτισησ γενεθλια γενεθλιων παρτι γιορτη στο στη στην για με μασ μικρησ μικρου
  οι τουσ βαφτισια βαπτισια βαφτισιων στεφανα αρραβωνασ αρραβωνεσ ζευγοσ ζευγαρι
  vaftisia vaptisia baftisia baptisia baftisi baptisi oikogeneia ikogenia oi ta ton twn toy ths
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

/** The first name behind a stored pet name, or behind a genitive with no article: «Βάπτιση Θοδωρή». */
function plainNamesOf(readings: string[], field: SearchField): string[] {
  if ((field !== 'given' && field !== 'title') || readings.some(isFirstName)) return [];
  const undeclined = field === 'title' ? readings.flatMap(bareNominativesOf) : [];
  return [...undeclined, ...readings.flatMap(withoutDiminutive)].filter(isFirstName);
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
        : [...starts, ...nominativesOf(word, text), ...plainNamesOf(starts, field)];
    });
    return [...new Set(terms)].map((term) => ({ field, term }));
  });
  return [...names, ...[...new Set(phones)].map((term): Term => ({ field: 'phone', term }))];
}

/** «Γιάννης/Κατερίνα» is two names. An abbreviation breaks off in the middle of one: Κων/νος, Παπα/λου. */
function splitAtSlash(word: string): string[] {
  const halves = word.split('/');
  const [first = '', second = ''] = halves;
  const endsAsName = /..[αεηιοωυaeiouyh][ςsΣ]?$/i.test(first) && !first.endsWith('σ');
  const areNames =
    second !== '' &&
    (readingsOf(second).some(isFirstName) ||
      (second.length > 4 && (endsAsName || readingsOf(first).some(isFirstName))));
  return areNames && first.length > 2 ? halves : [word];
}

/** Longest first, and none when the text has nothing to go by; two letters would list half the country. */
function tellingWordsOf(typed: string): string[] {
  const all = wordsOf(typed)
    .flatMap(splitAtSlash)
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
    const plain = endings || known.length > 0 ? [] : starts.flatMap(withoutDiminutive);
    const inflected = [...(endings ? [] : starts.flatMap(otherFormsOf)), ...undeclined, ...plain];
    const bases = new Set([...nominatives, ...undeclined, ...plain]);
    const otherNames = [...known, ...nominatives, ...firstNameVariants((reading) => bases.has(reading))];
    return [
      [{ fields: nameFields, terms: whole }],
      [
        { fields: ['surname'], terms: [...whole.flatMap(otherGenderOf), ...whole.flatMap(singularsOf)] },
        { fields: ['given', 'title'], terms: [...new Set(otherNames)] },
        { fields: ['given'], terms: [...new Set(inflected)] },
      ],
      [{ fields: nameFields, terms: longStarts, asStart: true, endings }],
    ];
  });
}

const shortestWithSlip = 5;

/** For each word of `nameMatches`, the terms that it would have if one of its letters is wrong. */
export function nameSlips(typed: string): string[][] {
  return tellingWordsOf(typed).map((word) =>
    readingsOf(word)
      .slice(0, 2)
      .filter((reading) => reading.length >= shortestWithSlip && /^[a-z]{1,24}$/.test(reading))
      .flatMap(slipsOf),
  );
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
