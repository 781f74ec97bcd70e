import type { FieldIssue } from '../error-codes';
import { limits, type Range } from '../limits';

// The zero-width joiner stays, since emoji are built with it.
const invisible = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]|\p{Cs}/gu;
// Joiners and selectors shape emoji and some scripts. After a Latin or Greek letter or a digit, only a keycap needs one.
const shapingNothing = /(^|[\s!-~Ά-ώ])\p{DI}+(?!\u20E3)/gu;

/** For addresses, numbers and codes, where nothing that cannot be seen has a meaning. */
export const visibleOnly = (text: string): string => text.replace(/[\p{DI}\p{Cf}]/gu, '');

/** NFC. Normalising takes quadratic time in a run of combining marks, so a run is cut at Unicode's own bound of 30. */
export function composed(text: string): string {
  return text.replace(/(\p{M}{30})\p{M}+/gu, '$1').normalize('NFC');
}

export function tidyLine(text: string): string {
  return composed(
    text
      .replace(invisible, '')
      .replace(shapingNothing, '$1')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  );
}

export function tidyParagraphs(text: string): string {
  return text
    .split(/\r\n|[\r\n]/)
    .map(tidyLine)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** For comparing: lower case, no accents, and one sigma. */
export function foldText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ς', 'σ');
}

/** Text as people retype it: without case, accents, spaces or punctuation. */
export function comparable(text: string): string {
  return foldText(text).replace(/[^\p{L}\p{N}]/gu, '');
}

export function characterCount(text: string): number {
  return [...text].length;
}

export function checkLength(text: string, { min, max }: Range): FieldIssue | null {
  const length = characterCount(text);
  if (length === 0 && min > 0) return { code: 'required' };
  if (length < min) return { code: 'too_short', limit: min };
  if (length > max) return { code: 'too_long', limit: max };
  return null;
}

const nameCharacters = /^[\p{L}\p{M} .'’‘´΄᾽\-‐‑–]+$/u;

/** Expects tidied text. */
export function checkPersonName(name: string, range: Range = limits.personName): FieldIssue | null {
  return (
    checkLength(name, range) ??
    (nameCharacters.test(name) && /\p{L}/u.test(name) ? null : { code: 'special' })
  );
}

export function tidyEmail(text: string): string {
  return tidyLine(visibleOnly(text)).toLowerCase();
}

const emailShape = /^[\w'+%=&-]+(\.[\w'+%=&-]+)*@([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]*[a-z\d]$/;

/** Expects a tidied address. */
export function checkEmail(email: string): FieldIssue | null {
  if (email === '') return { code: 'required' };
  return email.length <= limits.email.max && emailShape.test(email) ? null : { code: 'invalid_email' };
}

/** A mailed code is often pasted or typed with spaces. */
export const tidyCode = (typed: string): string => visibleOnly(typed).replace(/\s/g, '');

export const isSixDigits = (code: string): boolean => /^\d{6}$/.test(code);
