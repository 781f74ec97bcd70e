import type { Language } from './languages';

/** What a page was rendered from. It is sent with the HTML, so that the browser's first render is the same. */
export interface ServedPage {
  language: Language;
  /** In Athens. */
  today: string;
  offersGreek: boolean;
  /** The facade's answers to an anonymous visitor, by route. */
  answers: Record<string, unknown>;
  /** Each date and price as the server wrote it, since a browser's `Intl` may write it otherwise. */
  formatted: Record<string, string>;
}

/** What the client's server bundle exports. */
export type RenderPage = (pathname: string, page: ServedPage) => Promise<string>;

export const servedPageElementId = 'served-page';

/** Tells the server the language that the browser has stored. */
export const languageCookie = 'doro_language';
