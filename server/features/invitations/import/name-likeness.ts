import { distance } from 'fastest-levenshtein';
import { foldText } from '#shared/rules/text';
import { readingsOf } from '#server/platform/name-sounds';

interface Word {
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
const tellingApart = /\d|^(?:[js]r|junior|senior|iii?)$|^(?:νεοτερ|πρεσβυτερ|εγγον)/;

const isTransposed = (a: string, b: string): boolean => [...a].sort().join('') === [...b].sort().join('');

function likenessOfWords(a: Word, b: Word): Likeness | undefined {
  if (a.tellsApart || b.tellsApart) return undefined;
  const abbreviates = (short: Word, long: Word): boolean =>
    short.isAbbreviated && long.sound.startsWith(short.sound);
  if (abbreviates(a, b) || abbreviates(b, a)) return 'abbreviated';
  const length = Math.min(a.sound.length, b.sound.length);
  const edits = length < 4 ? Infinity : distance(a.sound, b.sound);
  if (edits > 2) return undefined;
  if (edits === 2 && !isTransposed(a.sound, b.sound)) return 'similar';
  // The ending is what tells a man from a woman.
  return length >= longWord && a.sound.slice(-2) === b.sound.slice(-2) ? 'same' : 'close';
}

/** Compares names by sound, in either alphabet and any order of words. It reads each name and word once. */
export class Names {
  private readonly words = new Map<string, Word>();
  private readonly names = new Map<string, Word[]>();

  private wordOf(text: string): Word {
    let word = this.words.get(text);
    if (!word) {
      const start = text.replace(/[./].*/, '');
      const [sound = start] = readingsOf(start);
      word = {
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
      words = texts.filter((text) => !/^(?:και|and)$/.test(text)).map((text) => this.wordOf(text));
      this.names.set(name, words);
    }
    return words;
  }

  likeness(a: string, b: string): Likeness | undefined {
    const [first, second] = [this.wordsOf(a), this.wordsOf(b)];
    const onlyFirst = [...first];
    const onlySecond = second.filter(({ sound }) => {
      const index = onlyFirst.findIndex((word) => word.sound === sound);
      return index < 0 || !onlyFirst.splice(index, 1);
    });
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
      return [`${others}<${sound.slice(0, 4)}`, `${others}>${sound.slice(-3)}`, `${others}<${sound[0]}`];
    });
    return [sounds.join(' '), ...keys];
  }
}
