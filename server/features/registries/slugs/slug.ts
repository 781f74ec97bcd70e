import { limits } from '#shared/limits';

const letters: Record<string, string> = Object.fromEntries(
  'αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs ςs τt υy φf χch ψps ωo ßss æae œoe øo łl đd'
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);

// In NFD an accent follows its letter, so one on the first vowel keeps these from matching; a diaeresis is looked for.
const upsilonPair = /([αεη])υ(?!\p{M}*\u0308)\p{M}*(?=(.?))/gu;
const omicronUpsilon = /ου(?!\p{M}*\u0308)/gu;
const voiced = /[αεηιουωβγδζλμνρ]/;

/** Greek in Latin letters by ELOT 743, lower-cased and without accents. */
function transliterate(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<![\p{L}\p{M}])μπ|μπ(?![\p{L}\p{M}])/gu, 'b')
    .replace(upsilonPair, (_pair, vowel: string, next: string) => `${vowel}${voiced.test(next) ? 'v' : 'f'}`)
    .replace(omicronUpsilon, 'ou')
    .replace(/γ(?=[γξχ])/g, 'n')
    .replace(/\p{M}/gu, '')
    .replace(/./gu, (letter) => letters[letter] ?? letter);
}

/** Null when the title has nothing to make one from. */
export function slugOf(title: string): string | null {
  const words = transliterate(title.replace(/['’]/g, '')).match(/[a-z\d]+/g);
  return words?.join('-').slice(0, limits.slug.max).replace(/-$/, '') ?? null;
}
