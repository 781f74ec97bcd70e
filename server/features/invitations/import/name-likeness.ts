import { distance } from 'fastest-levenshtein';
import { foldText } from '#shared/rules/text';
import { likeliestReadingOf } from '#server/platform/name-sounds';

interface Word {
  letters: string;
  sound: string;
  /** «Οικ.», «Κων/νος» or an initial, of which `sound` is the start. */
  isAbbreviated: boolean;
  /** A number or "Jr", which is there to tell namesakes apart. */
  tellsApart: boolean;
}

/**
 * - `same`: it sounds the same, or has a slip that makes no other name.
 * - `partial`: words are left out.
 * - `abbreviated`: a word is cut short.
 * - `close`: a word differs by one letter, as Μαρία and Μαρίνα do. It may be a slip, or somebody else.
 * - `similar`: by two, as Αλέξανδρος and Αλεξάνδρα do.
 */
export type Likeness = 'same' | 'partial' | 'abbreviated' | 'close' | 'similar';

/** A shorter word with one letter changed is often another first name: Χριστίνα and Χριστιάνα. */
const longWord = 9;
/** A name with more is compared whole. */
const mostWords = 8;
const tellingApart = /\d|^(?:[js]r|junior|senior|iii?)$|^(?:νεοτερ|πρεσβυτερ|εγγον)/;

/** Whether two neighbouring letters have changed places. */
function isSwapped(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

const abbreviates = (short: Word, long: Word): boolean =>
  short.isAbbreviated && long.sound.startsWith(short.sound);

function likenessOfWords(a: Word, b: Word): Likeness | undefined {
  if (a.tellsApart || b.tellsApart) return undefined;
  if (abbreviates(a, b) || abbreviates(b, a)) return 'abbreviated';
  const length = Math.min(a.sound.length, b.sound.length);
  if (length < 4 || Math.abs(a.sound.length - b.sound.length) > 2) return undefined;
  if (isSwapped(a.letters, b.letters)) return length > 5 ? 'same' : 'close';
  const edits = distance(a.sound, b.sound);
  if (edits > 3) return undefined;
  const slips = Math.min(edits, distance(a.letters, b.letters));
  if (slips > 1) return slips === 2 ? 'similar' : undefined;
  // The ending is what tells a man from a woman.
  return length >= longWord && a.sound.slice(-2) === b.sound.slice(-2) ? 'same' : 'close';
}

const missingFrom = (name: Word[], words: Word[]): Word[] =>
  words.filter((word) => !name.some(({ sound }) => sound === word.sound));

/** Compares names by sound, in either alphabet and any order of words. It reads each name and word once. */
export class Names {
  private readonly words = new Map<string, Word>();
  private readonly names = new Map<string, Word[]>();

  private wordOf(text: string): Word {
    let word = this.words.get(text);
    if (!word) {
      const start = text.replace(/[./].*/, '');
      const sound = likeliestReadingOf(start);
      word = {
        letters: start,
        sound,
        isAbbreviated: start !== text || /^(?:.|οικ|οικογ)$/.test(start),
        tellsApart: tellingApart.test(start),
      };
      this.words.set(text, word);
    }
    return word;
  }

  private wordsOf(name: string): Word[] {
    let words = this.names.get(name);
    if (!words) {
      const texts = foldText(name)
        .replace(/['’]/g, '')
        .match(/[\p{L}\d]+(?:\.|\/\p{L}+)?/gu) ?? [name];
      words = (texts.length > mostWords ? [texts.join('')] : texts)
        .filter((text) => !/^(?:και|and)$/.test(text))
        .map((text) => this.wordOf(text));
      this.names.set(name, words);
    }
    return words;
  }

  likeness(a: string, b: string): Likeness | undefined {
    const [first, second] = [this.wordsOf(a), this.wordsOf(b)];
    const [onlyFirst, onlySecond] = [missingFrom(second, first), missingFrom(first, second)];
    const [one, other] = [onlyFirst[0], onlySecond[0]];
    if (one && other)
      return onlyFirst.length + onlySecond.length === 2 ? likenessOfWords(one, other) : undefined;
    const extra = one ? onlyFirst : onlySecond;
    if (extra.length === 0) return 'same';
    return extra.some(({ tellsApart }) => tellsApart) ? 'similar' : 'partial';
  }

  /** Names that differ in one word share a key: the other words, with that word's start or end. */
  keysOf(name: string): string[] {
    const sounds = this.wordsOf(name)
      .map(({ sound }) => sound)
      .sort();
    const keys = sounds.slice(0, 4).flatMap((sound, index) => {
      if (/\d/.test(sound)) return [];
      const others = sounds.toSpliced(index, 1).join(' ');
      return [`${others}<${sound.slice(0, 4)}`, `${others}>${sound.slice(-2)}`, `${others}<${sound[0]}`];
    });
    return [sounds.join(' '), ...keys];
  }
}
