import type { GuestDetails, ImportedRow } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import { sum } from '#shared/money';
import { mobileCountryOf, normalisePhone } from '#shared/rules/phone';
import { parseRecipients } from '#shared/rules/recipients';
import { characterCount, foldText, tidyLine } from '#shared/rules/text';
import type { Column } from './columns';

type Problem = ImportedRow['problems'][number];
type Report = (code: Problem['code'], value: string) => null;

export interface Cell {
  column: Column;
  text: string;
}

/** One guest's cells, each under the column that it was taken for. */
export interface Entry {
  number: number;
  cells: Cell[];
  /** Cells past the last heading: an unquoted comma has shifted the row. */
  extra?: string;
}

const placeholder = /^(?:[-–—.?]{1,3}|n\/?a|#n\/a|null|none|[οό]χι|δεν [εέ]χει|χωρ[ιί][ςσ])$/i;
const languageNames: Record<Language, RegExp> = { el: /^(?:el|gr|ελ)/, en: /^(?:en|αγγλ)/ };

function readEmail(text: string | undefined, report: Report): string | null {
  if (!text) return null;
  const { addresses, rejected } = parseRecipients(text);
  if (addresses.length + rejected.length > 1) return report('email_several', text);
  // "maria riga@example.com" is a typo; taking its tail would write to a stranger.
  const hasStrayWords = /\S\s+\S/.test(text) && !/[<(]/.test(text);
  if (addresses[0] && !hasStrayWords) return addresses[0];
  return report(/\p{Script=Greek}/u.test(rejected[0] ?? '') ? 'email_greek_letters' : 'email_invalid', text);
}

function readPhone(text: string | undefined, report: Report): string | null {
  if (!text) return null;
  if (/^\d(?:[.,]\d+)?E\+?\d+$/i.test(text)) return report('phone_scientific', text);
  // Excel may have formatted it as a number, with decimals or thousands marks.
  const digits = /^\d{1,3}(?:,\d{3}){3}(?:\.0+)?$|^\d{10,}[.,]0+$|^\d{1,3}(?:\.\d{3}){3},0+$/.test(text)
    ? text.replace(/[.,]0{1,2}$/, '').replace(/\D/g, '')
    : text;
  const read = (typed: string): string | null =>
    typed.length <= limits.phone.max ? normalisePhone(typed.replace(/ \(?\p{L}+\.?\)?$/u, ''), 'GR') : null;
  // Of two numbers in one cell, the mobile is the one that Viber and SMS reach.
  const pieces = text.split(/[/,;]| - | ή | or |:::/, 4);
  const several = pieces.length > 1 ? pieces.flatMap((piece) => read(piece.trim()) ?? []) : [];
  const chosen = several.length === pieces.length ? (several.find(mobileCountryOf) ?? several[0]) : undefined;
  return chosen ?? read(digits) ?? report('phone_invalid', text);
}

function readPartySize(texts: string[], report: Report): number {
  if (texts.length === 0) return 1;
  const size = sum(
    texts.flatMap((text) => text.split(/ ?\+ ?/)),
    (text) => Number(/^(\d{1,3})(?:[.,]0{1,2})?(?: ?\p{L}+\.?)?$/u.exec(text)?.[1] ?? NaN),
  );
  return size >= limits.partySize.min && size <= limits.partySize.max
    ? size
    : (report('party_size_invalid', texts.join(' + ')) ?? 1);
}

function readLanguage(text: string | undefined, report: Report): Language | null {
  if (!text) return null;
  const language = (['el', 'en'] as const).find((each) => languageNames[each].test(foldText(text)));
  return language ?? report('language_unknown', text);
}

export function readGuest(
  cells: Cell[],
  defaultLanguage: Language,
): { guest: GuestDetails; problems: Problem[] } {
  const problems: Problem[] = [];
  const report: Report = (code, value) => {
    problems.push({ code, value: value.slice(0, 200) });
    return null;
  };
  const filled = cells.filter(({ text }) => text && !placeholder.test(text));
  const textsOf = (...columns: Column[]): string[] =>
    columns.flatMap((column) => filled.filter((cell) => cell.column === column).map(({ text }) => text));

  const [emailText] = textsOf('email');
  const email = readEmail(emailText, report);
  const phone = readPhone(textsOf('mobile', 'phone')[0], report);
  const stated = textsOf('partySize').slice(0, 1);
  const partySize = readPartySize(stated.length > 0 ? stated : textsOf('adults', 'children'), report);
  const statedLanguage = readLanguage(textsOf('language')[0], report);

  const nameParts =
    textsOf('name').length > 0 && textsOf('lastName').length === 0
      ? textsOf('name')
      : textsOf('firstName', 'lastName');
  const nameInAddress = /^"?([^<"@]*)"?\s*</.exec(emailText ?? '')?.[1];
  const name = tidyLine(nameParts.join(' ') || (nameInAddress ?? '')) || (email ?? phone ?? '');
  if (name === '' && problems.length === 0) report('name_missing', '');
  if (characterCount(name) > limits.guestName.max) report('name_too_long', name);
  // What is left of Greek that was saved in a code page without it, or read in the wrong one and saved again.
  if (/\?\?|\uFFFD|(?:[ÎÏ].){2}|[À-þ]{4}/u.test(name)) report('name_garbled', name);
  // The site opens in English, but a guest listed in Greek letters reads Greek.
  const language = statedLanguage ?? (/\p{Script=Greek}/u.test(name) ? 'el' : defaultLanguage);
  return { guest: { name: name.slice(0, 200), email, phone, partySize, language }, problems };
}
