import { randomUUID } from 'node:crypto';
import type { GiftEvent, Item, List } from './facade';
import { doroUrl, ownUrl } from './settings';

const escape = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const euros = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' });

function page(title: string, content: string, notice = ''): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${escape(title)}</title><link rel="icon" href="data:,"><link rel="stylesheet" href="/style.css">
    <header>
      <p>We are getting married</p>
      <h1>${escape(title)}</h1>
      <nav><a href="/">Our gifts</a> <a href="/embedded">The embedded list</a></nav>
    </header>
    <main>${notice && `<p role="status">${escape(notice)}</p>`}${content}</main></html>`;
}

function giftCard({ id, name, primaryImage, priceCents, takes, availability }: Item): string {
  const price =
    takes === 'amount'
      ? '<label>Amount in euros <input name="euros" type="number" min="1" step="0.01" required></label>'
      : `<p>${euros.format(priceCents / 100)}</p><input type="hidden" name="priceCents" value="${priceCents}">`;
  const form = `<form method="post" action="/give">${price}
      <input type="hidden" name="itemId" value="${escape(id)}">
      <input type="hidden" name="key" value="${randomUUID()}">
      <label>Your name <input name="giverName" autocomplete="name" required></label>
      <button>Give this</button>
    </form>`;
  // A held gift may be this guest's own, so it is still offered. The checkout decides.
  const isOffered = ['open', 'held'].includes(availability);
  return `<li>${primaryImage ? `<img src="${escape(new URL(primaryImage, doroUrl).href)}" alt="">` : ''}
    <h3>${escape(name)}</h3>${isOffered ? form : `<p>${availability === 'done' ? 'Given' : 'Not available'}</p>`}</li>`;
}

export function listPage({ name, items }: List, gifts: GiftEvent['data'][], notice: string): string {
  const cards = items.filter(({ takes }) => ['units', 'amount'].includes(takes)).map(giftCard);
  const thanks = gifts.map(({ giverName, itemId }) => {
    const gift = items.find(({ id }) => id === itemId)?.name ?? 'a gift';
    return `<li>${escape(giverName ?? 'A friend')} gave <em>${escape(gift)}</em></li>`;
  });
  const content = `${thanks.length > 0 ? `<h2>With our thanks</h2><ul>${thanks.join('')}</ul>` : ''}
    <h2>Our gifts</h2>
    ${cards.length > 0 ? `<ul class="gifts">${cards.join('')}</ul>` : '<p>We are still choosing.</p>'}`;
  return page(name, content, notice);
}

export function embedPage({ id, name }: List, notice: string): string {
  const look = { background: 'f4f6f0', text: '26302a', accent: '3f5d47', font: 'georgia', columns: '3' };
  const query = new URLSearchParams({ lang: 'en', ...look, returnUrl: `${ownUrl}/embedded` });
  const content = `<iframe src="${doroUrl}/embed/${id}?${escape(String(query))}" title="Gift list" height="640"></iframe>
    <script src="${doroUrl}/embed.js" async></script>`;
  return page(name, content, notice);
}

export const connectPage = (): string =>
  page(
    'Your wedding',
    '<p>Show your gift list here.</p><a class="button" href="/connect">Connect our gift list</a>',
  );

export const troublePage = (reason: string): string =>
  page('Sorry', '<a class="button" href="/">Back to the gifts</a>', reason);
