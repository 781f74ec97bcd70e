import { html, type Html } from '../html';
import type { Language } from '../shop/records';
import type { Words } from './words';

export interface View {
  language: Language;
  words: Words;
  /** The path that the store is served under. */
  base: string;
}

export function cartPath(base: string, cartId: string, page = ''): string {
  return `${base}/carts/${cartId}/${page}`;
}

export function layout(
  { language, words, base }: View,
  title: string,
  width: 'narrow' | 'wide',
  content: Html,
): string {
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · Demo Store</title>
        <link rel="icon" href="${base}/icon.svg" />
        <link rel="stylesheet" href="${base}/store.css" />
      </head>
      <body>
        <header>
          <p class="brand" lang="en">
            <img src="${base}/icon.svg" alt="" width="32" height="32" />Demo Store
          </p>
          <p class="demo-note">${words.noMoney}</p>
        </header>
        <main class="${width}">${content}</main>
      </body>
    </html>`.markup;
}

export function noticePage(view: View, notice: 'linkSpent' | 'cartGone' | 'notFound' | 'failed'): string {
  const title = view.words[notice];
  const content = html`<div class="card notice">
    <h1>${title}</h1>
    <p>${view.words[`${notice}Help`]}</p>
  </div>`;
  return layout(view, title, 'narrow', content);
}
