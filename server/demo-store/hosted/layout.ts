import type { Request } from 'express';
import { html, type Html } from '../html';
import type { Language } from '../shop/records';
import type { Words } from './words';

export interface View {
  language: Language;
  words: Words;
  /** The path that the store is served under. */
  base: string;
}

export function browserLanguage(request: Request): Language {
  return request.acceptsLanguages('en', 'el') === 'el' ? 'el' : 'en';
}

export function cartPath(base: string, cartId: string, page = ''): string {
  return `${base}/carts/${cartId}/${page}`;
}

/** A page that is given its installed `scripts` runs the theme's own too. */
export function frame({ language, words, base }: View, title: string, body: Html, scripts?: Html[]): string {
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
        ${body} ${scripts && html`<script src="${base}/theme.js"></script>`} ${scripts}
      </body>
    </html>`.markup;
}

export function layout(
  view: View,
  title: string,
  width: 'narrow' | 'wide',
  content: Html,
  scripts?: Html[],
): string {
  return frame(view, title, html`<main class="page ${width}">${content}</main>`, scripts);
}

export function noticePage(view: View, notice: 'linkSpent' | 'cartGone' | 'notFound' | 'failed'): string {
  const title = view.words[notice];
  const content = html`<div class="card notice">
    <h1>${title}</h1>
    <p>${view.words[`${notice}Help`]}</p>
  </div>`;
  return layout(view, title, 'narrow', content);
}
