import type { Item } from '#shared/contracts/items';
import { embedScripts } from '#shared/facade';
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

export interface EmbeddedList {
  name: string;
  path: string;
  isOpen: boolean;
  items: Item[];
  /** The host's page, if it is a partner's. */
  returnUrl: string | null;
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

const noPicture =
  '<svg viewBox="-24 -24 72 72" aria-hidden="true"><path d="M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C10 1 5 3 6 6s6 2 6 2 5 1 6-2-4-5-6 2" /></svg>';

/** What the list shows: the price, or what has been paid toward the target. */
function priceOf({ isOpenEnded, priceCents, fundedCents, targetCents }: Item, language: Language): string {
  const text = words[language];
  if (!targetCents) return isOpenEnded ? text.anyAmount : priceCents ? formatCents(priceCents, language) : '';
  return text.funded
    .replace('{funded}', formatCents(fundedCents ?? 0, language))
    .replace('{target}', formatCents(targetCents, language));
}

/** A guest who will be brought back to the host's page leaves it. Any other gets a new tab. */
function linkTo(address: string, { returnUrl }: EmbeddedList): string {
  return returnUrl
    ? `href="${escapeHtml(`${address}&returnUrl=${encodeURIComponent(returnUrl)}`)}" target="_top"`
    : `href="${escapeHtml(address)}" target="_blank"`;
}

function tile(item: Item, list: EmbeddedList, language: Language): string {
  const obstacle = obstacles[item.availability];
  const options = item.selectedOptions.map(({ name, label }) => `${name}: ${label}`).join(' · ');
  const variant = options && `<small>${escapeHtml(options)}</small>`;
  const href =
    list.returnUrl && item.availability === 'open'
      ? `${list.path}/give/${item.id}?lang=${language}`
      : `${list.path}/${item.productId}?item=${item.id}&lang=${language}`;
  const picture = item.primaryImage
    ? `<img src="${escapeHtml(item.primaryImage)}" alt="" loading="lazy" />`
    : noPicture;
  return `<li${obstacle ? ` class="${obstacle}"` : ''}><a ${linkTo(href, list)}>${picture}<span>${escapeHtml(item.name)}</span>${variant}<strong>${obstacle ? words[language][obstacle] : priceOf(item, language)}</strong></a></li>`;
}

function bodyOf(list: EmbeddedList, language: Language): string {
  const { name, path, isOpen, items, returnUrl } = list;
  const text = words[language];
  const link = `<a ${linkTo(`${path}?lang=${language}`, list)}${returnUrl ? '' : ` title="${text.newTab}"`}>${text.open}</a>`;
  const gifts =
    items.length > 0
      ? `<ul>${items.map((item) => tile(item, list, language)).join('')}</ul>`
      : `<p>${text.empty}</p>`;
  return `<header><h1>${escapeHtml(name)}</h1>${link}</header>${isOpen ? gifts : `<p>${text.closed}</p>`}`;
}

/** Links and no form, so that a site which frames it can trick nobody into doing anything. */
export function embedPage(list: EmbeddedList | null, language: Language, css: string): string {
  const text = words[language];
  return `<!doctype html><html lang="${language}"><head><meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" /><meta name="robots" content="noindex" />
<title>${text.title}</title><link rel="icon" href="/favicon.svg" type="image/svg+xml" />
<style>${css}</style><script src="${embedScripts.frame}" defer></script></head>
<body><main>${list ? bodyOf(list, language) : `<h1>${text.title}</h1><p>${text.unavailable}</p>`}</main></body></html>`;
}
