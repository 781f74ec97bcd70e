import { type RequestHandler, Router } from 'express';
import { accountPages } from '#shared/account-pages';
import type { Language } from '#shared/languages';
import { escapeHtml } from '../../platform/escape-html';
import type { Platform } from '../../platform/platform';
import { cookiesAndSession } from '../cookies';
import { pageLanguageOf } from '../language';
import { builtClient, documentOf } from './built-client';

interface Door {
  isOpen(): Promise<boolean>;
  /** While it is not. */
  admits(userId: string): Promise<boolean>;
}

const notForGuests = /^\/(staff|api|healthz|readyz|metrics)(\/|$)|\.(?!php|html?$)\w+$/i;

const words: Record<Language, string> = {
  en: 'Our gift lists open soon.',
  el: 'Οι λίστες δώρων μας ανοίγουν σύντομα.',
};

/** Stands in for every page that a guest could open, until a manager opens the site. */
export function opensSoon(platform: Platform, door: Door): Router {
  const passIfOpen: RequestHandler = async ({ method, path }, _response, next) => {
    const isPage = method === 'GET' && !notForGuests.test(path) && !accountPages.includes(path);
    // While the database is down, the page itself says so.
    next(!isPage || (await door.isOpen().catch(() => true)) ? 'router' : undefined);
  };
  const show: RequestHandler = async (request, response, next) => {
    const userId = request.session?.userId;
    if (userId && (await door.admits(userId))) return next();
    const { siteName, brand } = platform.config;
    const { language } = pageLanguageOf(request, platform.config);
    const other = language === 'el' ? 'en' : 'el';
    const name = escapeHtml(siteName);
    const heading = brand.logoUrl ? `<img src="${escapeHtml(brand.logoUrl)}" alt="${name}" />` : name;
    const body = `<body><main class="opens-soon"><h1>${heading}</h1><p>${words[language]}</p><p lang="${other}">${words[other]}</p></main></body>`;
    const html = documentOf((await builtClient()).html, platform, { indexable: false }, language)
      .replace(/<script.*?<\/script>|<link rel="modulepreload".*?>/g, '')
      .replace(/<body>.*<\/body>/s, () => body);
    response.locals.route = 'GET page';
    response.set('Cache-Control', 'no-store').send(html);
  };
  return Router().use(passIfOpen, ...cookiesAndSession(platform), show);
}
