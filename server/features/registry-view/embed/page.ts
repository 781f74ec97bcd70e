import type { Item } from '#shared/contracts/items';
import { embedBase } from '#shared/facade';
import type { Language } from '#shared/languages';
import { formatCents } from '#shared/money';
import type { Availability } from '#shared/vocabulary';
import { escapeHtml } from '#server/platform/escape-html';

const words = {
  en: {
    title: 'Gift list',
    open: 'Open the list',
    newTab: 'opens in a new tab',
    taken: 'Taken',
    held: 'Reserved for now',
    outOfStock: 'Out of stock',
    anyAmount: 'Any amount',
    funded: '{funded} of {target}',
    empty: 'There are no gifts on the list yet.',
    closed: 'This list no longer takes gifts. Thank you!',
    unavailable: 'This gift list is not available.',
  },
  el: {
    title: 'Λίστα δώρων',
    open: 'Δείτε τη λίστα',
    newTab: 'ανοίγει σε νέα καρτέλα',
    taken: 'Δωρήθηκε',
    held: 'Προσωρινά κρατημένο',
    outOfStock: 'Εξαντλήθηκε',
    anyAmount: 'Όποιο ποσό θέλετε',
    funded: '{funded} από {target}',
    empty: 'Η λίστα δεν έχει ακόμη δώρα.',
    closed: 'Η λίστα δεν δέχεται πια δώρα. Σας ευχαριστούμε!',
    unavailable: 'Αυτή η λίστα δώρων δεν είναι διαθέσιμη.',
  },
} satisfies Record<Language, Record<string, string>>;

export const embedCss = `
:root { --blue: #153e64 }
* { box-sizing: border-box }
body { margin: 0; padding: 16px; background: #faf6ef; color: #1d2733; font: 15px/1.4 system-ui, sans-serif; overflow-wrap: anywhere }
header { display: flex; flex-wrap: wrap; gap: 12px; align-items: center; justify-content: space-between; margin-bottom: 16px }
h1 { margin: 0; color: var(--blue); font: 24px/1.2 Georgia, serif }
header a { padding: 11px 20px; border-radius: 22px; background: var(--blue); color: #fff; font-weight: 600; text-decoration: none }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(clamp(120px, 20vw, 160px), 1fr)); gap: 12px; margin: 0; padding: 0; list-style: none }
li a { display: flex; flex-direction: column; gap: 4px; height: 100%; padding: 10px; border: 1px solid #e4dac9; border-radius: 12px; background: #fffdfa; color: inherit; text-decoration: none }
li a:hover { border-color: var(--blue) }
img { width: 100%; aspect-ratio: 1; padding: 6%; border-radius: 8px; background: #f2ebdf; object-fit: contain }
strong { margin-top: auto; color: var(--blue) }
small, .held strong, .outOfStock strong { color: #55606c }
.taken img, .held img, .outOfStock img { opacity: 0.6 }
.taken strong { color: #2c6548 }
`;

export interface EmbeddedList {
  name: string;
  path: string;
  isOpen: boolean;
  items: Item[];
}

const obstacles = {
  open: null,
  closed: null,
  held: 'held',
  promised: 'taken',
  outOfStock: 'outOfStock',
  gone: 'outOfStock',
  done: 'taken',
} as const satisfies Record<Availability, string | null>;

/** What the list shows: the price, or what has been paid toward the target. */
function priceOf({ isOpenEnded, priceCents, fundedCents, targetCents }: Item, language: Language): string {
  const text = words[language];
  if (!targetCents) return isOpenEnded ? text.anyAmount : priceCents ? formatCents(priceCents, language) : '';
  return text.funded
    .replace('{funded}', formatCents(fundedCents ?? 0, language))
    .replace('{target}', formatCents(targetCents, language));
}

function tile(item: Item, listPath: string, language: Language): string {
  const obstacle = obstacles[item.availability];
  const options = item.selectedOptions.map(({ name, label }) => `${name}: ${label}`).join(' · ');
  const variant = options && `<small>${escapeHtml(options)}</small>`;
  const href = `${listPath}/${item.productId}?item=${item.id}&lang=${language}`;
  const picture = item.primaryImage
    ? `<img src="${escapeHtml(item.primaryImage)}" alt="" loading="lazy" />`
    : '';
  return `<li${obstacle ? ` class="${obstacle}"` : ''}><a href="${escapeHtml(href)}" target="_blank">${picture}<span>${escapeHtml(item.name)}</span>${variant}<strong>${obstacle ? words[language][obstacle] : priceOf(item, language)}</strong></a></li>`;
}

function bodyOf({ name, path, isOpen, items }: EmbeddedList, language: Language): string {
  const text = words[language];
  const link = `<a href="${escapeHtml(path)}?lang=${language}" target="_blank" title="${text.newTab}">${text.open}</a>`;
  const gifts =
    items.length > 0
      ? `<ul>${items.map((item) => tile(item, path, language)).join('')}</ul>`
      : `<p>${text.empty}</p>`;
  return `<header><h1>${escapeHtml(name)}</h1>${link}</header>${isOpen ? gifts : `<p>${text.closed}</p>`}`;
}

/** Links and no script or form, so that a site which frames it can trick nobody into doing anything. */
export function embedPage(list: EmbeddedList | null, language: Language): string {
  const text = words[language];
  return `<!doctype html><html lang="${language}"><head><meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" /><meta name="robots" content="noindex" />
<title>${text.title}</title><link rel="icon" href="/favicon.svg" type="image/svg+xml" />
<link rel="stylesheet" href="${embedBase}.css" /><link rel="stylesheet" href="/theme.css" /></head>
<body><main>${list ? bodyOf(list, language) : `<h1>${text.title}</h1><p>${text.unavailable}</p>`}</main></body></html>`;
}
