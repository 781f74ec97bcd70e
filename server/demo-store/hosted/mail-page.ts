import { html, type Html } from '../html';
import type { Mail } from '../shop/records';
import { layout, type View } from './layout';

const MESSAGES_SHOWN = 200;
const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/;

function withLinks(text: string): (Html | string)[] {
  // Splitting on a captured group leaves the matches at the odd positions.
  return text
    .split(WEB_ADDRESS)
    .map((part, index) => (index % 2 ? html`<a href="${part}">${part}</a>` : part));
}

function message({ words }: View, mail: Mail): Html {
  const time = new Date(mail.createdAt * 1000).toISOString().slice(0, 16).replace('T', ' ');
  return html`<article class="card">
    <h2>${mail.subject}</h2>
    <p class="hint">${words.mailTo}: ${mail.to} · ${time} UTC</p>
    <pre>${withLinks(mail.text)}</pre>
  </article>`;
}

export function mailPage(view: View, oldestFirst: Mail[]): string {
  const { words } = view;
  const messages = oldestFirst
    .slice(-MESSAGES_SHOWN)
    .reverse()
    .map((mail) => message(view, mail));
  const content = html`<h1>${words.mail}</h1>
    <p>${words.mailHelp}</p>
    ${messages.length > 0 ? messages : html`<p class="card notice">${words.noMail}</p>`}`;
  return layout(view, words.mail, 'narrow', content);
}
