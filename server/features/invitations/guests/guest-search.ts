import { normalisePhone } from '#shared/rules/phone';
import { foldText } from '#shared/rules/text';
import { readingsOf, wordsOf } from '#server/platform/name-sounds';
import type { GuestRow } from './queries';

/** Each typed word must be in a guest's details as it is spelt, or start a word of their name by sound. */
export function guestSearch(search: string): (row: GuestRow) => boolean {
  // A phone, or a piece of one, in whatever groups it was typed.
  const digits =
    /^[\d\s()+./\p{Pd}]+$/u.test(search) &&
    (normalisePhone(search, 'GR') ?? search.replace(/^00\s*30|\D/g, ''));
  const known = new Map<string, string[]>();
  const soundsOf = (text: string): string[] =>
    wordsOf(text).flatMap((word) => {
      const readings = known.get(word) ?? readingsOf(word);
      known.set(word, readings);
      return readings;
    });
  const typed = search
    .split(' ')
    .filter(Boolean)
    .map((word) => ({ spelling: foldText(word), sounds: wordsOf(word).length === 1 ? soundsOf(word) : [] }));
  return ({ name, email, phone, group_name: group }) =>
    Boolean(digits && phone?.includes(digits)) ||
    typed.every(
      ({ spelling, sounds }) =>
        foldText([name, email, phone, group].join(' ')).includes(spelling) ||
        soundsOf(name).some((reading) => sounds.some((sound) => reading.startsWith(sound))),
    );
}
