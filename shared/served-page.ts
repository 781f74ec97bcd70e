import type { Problem } from './contracts/fields';
import type { Language } from './languages';

export type FormValues = Partial<Record<string, string>>;

/** A page's form as the server filled it in: before it was sent, or after it was sent and did not go through. */
export interface ServedForm {
  values: FormValues;
  problem?: Problem;
  /** The checkout is made, and the guest should hear this before paying. */
  caution?: 'unheld' | 'contested';
}

/** What a page was rendered from. It is sent with the HTML, so that the browser's first render is the same. */
export interface ServedPage {
  language: Language;
  /** In Athens. */
  today: string;
  offersGreek: boolean;
  /** The facade's answers, by route. In a page that is cached, they are those to an anonymous visitor. */
  answers: Record<string, unknown>;
  form?: ServedForm;
  /** Each date and price as the server wrote it, since a browser's `Intl` may write it otherwise. */
  formatted: Record<string, string>;
}

/** What the client's server bundle exports. */
export type RenderPage = (address: string, page: ServedPage) => Promise<string>;

export const servedPageElementId = 'served-page';

/** Tells the server the language that the browser has stored. */
export const languageCookie = 'doro_language';
