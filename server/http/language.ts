import type { Request } from 'express';
import { defaultLanguage, isLanguage, type Language } from '#shared/languages';

export function languageOf(request: Request): Language {
  const { lang, lng } = request.query;
  return [lang, lng].find(isLanguage) ?? defaultLanguage;
}

/** The language that the page will turn out to use. A Greek browser may have a stored choice, which only it knows. */
export function likelyLanguageOf(request: Request): Language | undefined {
  const { lang, lng } = request.query;
  return (
    [lang, lng].find(isLanguage) ??
    (/\bel\b/.test(request.get('accept-language') ?? '') ? undefined : defaultLanguage)
  );
}
