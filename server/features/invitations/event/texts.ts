import type { Texts, TextsInput } from '#shared/contracts/event';
import { type Language, languages, otherLanguage } from '#shared/languages';
import { comparable } from '#shared/rules/text';

export function textIn(language: Language, texts: Texts): string {
  return (texts.outdated !== language && texts[language]) || texts[otherLanguage(language)];
}

export function shareText(one: Texts, other: Texts): boolean {
  const known = [other.en, other.el].map((text) => text.toLowerCase());
  return [one.en, one.el].some((text) => text !== '' && known.includes(text.toLowerCase()));
}

/**
 * When one language changes and the other does not, the other is outdated until an owner edits or confirms it.
 * A language that was empty is taken as a translation, unless a wrong guess would send guests to the wrong door.
 */
export function nextTexts(sent: TextsInput, before: Texts | undefined, isLocation = false): Texts {
  const texts = { en: sent.en, el: sent.el };
  if (!before || sent.isConfirmed || !sent.en || !sent.el || sent.en === sent.el) return texts;
  const outdated = languages.find((language) => {
    const other = otherLanguage(language);
    if (sent[language] !== before[language]) return false;
    if (before.outdated) return before.outdated === language;
    return (
      comparable(sent[other]) !== comparable(textIn(other, before)) && (isLocation || before[other] !== '')
    );
  });
  return outdated ? { ...texts, outdated } : texts;
}
