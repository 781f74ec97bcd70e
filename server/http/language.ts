import type { Request, Response } from 'express';
import { defaultLanguage, isLanguage, type Language } from '#shared/languages';
import { languageCookie, type ServedPage } from '#shared/served-page';
import { day } from '../platform/clock';
import type { Config } from '../platform/config/config';

export function languageOf(request: Request, fallback = defaultLanguage): Language {
  const { lang, lng } = request.query;
  return [lang, lng].find(isLanguage) ?? fallback;
}

/** The language that a page will use: the one in its address, or else the one that the browser has stored. */
export function pageLanguageOf(
  request: Request,
  { shop }: Config,
): Pick<ServedPage, 'language' | 'offersGreek'> {
  const { lang, lng } = request.query;
  const stored = new RegExp(`\\b${languageCookie}=(\\w+)`).exec(request.get('cookie') ?? '')?.[1];
  const chosen = [lang, lng, stored].find(isLanguage);
  return {
    language: chosen ?? shop.defaultLanguage,
    offersGreek:
      !chosen && shop.defaultLanguage !== 'el' && /\bel\b/.test(request.get('accept-language') ?? ''),
  };
}

/** A page's script does the same, where it runs. */
export function rememberLanguage(request: Request, response: Response): void {
  const linked = [request.query.lang, request.query.lng].find(isLanguage);
  if (linked) response.cookie(languageCookie, linked, { maxAge: 365 * day, sameSite: 'lax' });
}
