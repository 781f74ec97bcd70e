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

function soundsOf(word: string, most = maxReadings): string[] {
  let readings = [''];
  for (const match of word.toLowerCase().matchAll(spelling)) {
    const rule = spellings[match.slice(1).findIndex((group) => group !== undefined)];
    const sounds = rule?.[1].split(' ') ?? [plainLetters.get(match[0]) ?? match[0]];
    readings = sounds.flatMap((sound) => readings.map((start) => start + sound)).slice(0, most);
  }
  return readings.map((reading) => reading.replace(/(.)\1+/gu, '$1'));
}

function inOneAlphabet(word: string): string {
  return /\p{Script=Greek}/u.test(word)
    ? word.replace(/[a-z]/gi, (letter) => lookAlikes.get(letter) ?? letter)
    : word;
}

/** One reading, for where names are compared in their thousands. */
export function likeliestReadingOf(word: string): string {
  return /\d/.test(word) ? word.toLowerCase() : soundsOf(inOneAlphabet(word), 1).join('');
}

/** Every way that one word may sound. Expects a word from `wordsOf`. */
export function readingsOf(word: string): string[] {
  if (/^\d+$/.test(word)) return [word];
  return [...new Set([...soundsOf(word), ...soundsOf(inOneAlphabet(word))])];
}

export const apostrophes = /['’‘´΄᾽`]/g;

/** Without accents or apostrophes. An abbreviation such as Κων/νος stays one word. */
export function wordsOf(text: string): string[] {
  const bare = text.replace(apostrophes, '').normalize('NFD').replace(/\p{M}/gu, '');
  return bare.match(/[\p{L}\d]+(?:\/\p{L}+)?/gu) ?? [];
}
