/**
 * Names are compared by sound, in one small alphabet that Greek and Greeklish both fold into. A letter that people
 * use for several sounds (x is χ or ξ, h is χ or η) gives several readings, and two words match when any readings do.
 */
const spellings: [pattern: string, sounds: string][] = [
  ['ου', 'ou'],
  // Κωνσταντίνος is also written Κωσταντίνος.
  ['(?<=κ[ωο])ν(?=στ)|(?<=[kc][ow])n(?=st)', 'n '],
  ['αι|ai', 'e ai'],
  ['ει|ei', 'i ei'],
  ['οι|oi', 'i oi'],
  ['ay(?=[aeio])', 'agi ag av ai'],
  ['ey(?=[aeio])', 'egi eg ev ei'],
  ['oy(?=[aeio])', 'ogi og ou oi'],
  ['αυ|au', 'av af'],
  ['ευ|eu', 'ev ef'],
  ['ay', 'av af ai'],
  ['ey', 'ev ef i'],
  ['ou|oy', 'ou'],
  ['^(?:oe|e)(?=c|kon)', 'e i'],
  ['^i(?=[ao])', 'i gi'],
  // As Cypriots and emigrants write -ίδης and -πουλος.
  ['es$', 'es is'],
  ['(?<=o)p(?:ou?|u)l+(?:o?us|os)$', 'poulos polos poulous polous'],
  ['y(?=e)', 'g gi i'],
  ['y(?=[aio])', 'gi i'],
  ['γκ|gk', 'g'],
  // Michaelidou keeps the English spelling of its first half.
  ['ae', 'ae ai e a'],
  ['ng', 'g ng'],
  ['nk', 'nk g'],
  ['mb', 'mp mv'],
  ['nd', 'nt nd'],
  ['dj|dz', 'tz'],
  ['tch', 'ts th'],
  ['th', 'q ti'],
  ['ch', 'h'],
  ['kh', 'h ki'],
  ['ph', 'f pi'],
  ['dh', 'd di'],
  ['gh', 'g gi'],
  ['sh', 'si sh s'],
  ['c(?=[ei])', 'k s'],
  ['h', 'h i'],
  ['x', 'h ks'],
  ['b', 'v mp'],
  ['d', 'd nt'],
  ['j', 'tz i gi'],
  ['u', 'ou i'],
  ['w', 'o v'],
  ['3', 'ks e'],
  ['[θ890]', 'q'],
  ['[ψ4]', 'ps'],
  ['ξ', 'ks'],
  ['ß', 's'],
];

const plainLetters = new Map(
  [...'αβγδεζηικλμνοπρσςτυφχωcqyøłđ'].map((letter, index) => [
    letter,
    'avgdeziiklmnoprsstifhokkiold'.charAt(index),
  ]),
);

const spelling = new RegExp(`${spellings.map(([pattern]) => `(${pattern})`).join('|')}|.`, 'gu');

/** Typed by accident inside a Greek word, on the wrong keyboard. */
const lookAlikes = new Map(
  [...'ABEZHIKMNOPTYXaikopuvx'].map((letter, index) => [letter, 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικορυνχ'.charAt(index)]),
);

const maxReadings = 48;

function soundsOf(word: string): string[] {
  let readings = [''];
  for (const match of word.toLowerCase().matchAll(spelling)) {
    const rule = spellings[match.slice(1).findIndex((group) => group !== undefined)];
    const sounds = rule?.[1].split(' ') ?? [plainLetters.get(match[0]) ?? match[0]];
    readings = sounds.flatMap((sound) => readings.map((start) => start + sound)).slice(0, maxReadings);
  }
  return readings.map((reading) => reading.replace(/(.)\1+/gu, '$1'));
}

/** Every way that one word may sound. Expects a word from `wordsOf`. */
export function readingsOf(word: string): string[] {
  if (/^\d+$/.test(word)) return [word];
  const allGreek = /\p{Script=Greek}/u.test(word)
    ? word.replace(/[a-z]/gi, (letter) => lookAlikes.get(letter) ?? letter)
    : word;
  return [...new Set([...soundsOf(word), ...soundsOf(allGreek)])];
}

const apostrophes = /['’‘´΄᾽`]/g;

/** Without accents or apostrophes. An abbreviation such as Κων/νος stays one word. */
export function wordsOf(text: string): string[] {
  const bare = text.replace(apostrophes, '').normalize('NFD').replace(/\p{M}/gu, '');
  return bare.match(/[\p{L}\d]+(?:\/\p{L}+)?/gu) ?? [];
}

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
