import type { Request } from 'express';
import { defaultLanguage, isLanguage, type Language } from '#shared/languages';

export function languageOf(request: Request): Language {
  const { lang, lng } = request.query;
  return [lang, lng].find(isLanguage) ?? defaultLanguage;
}
