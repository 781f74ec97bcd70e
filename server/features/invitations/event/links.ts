import type { EventPart, Span } from '#shared/contracts/event';
import { type Language, otherLanguage } from '#shared/languages';
import { hostOf, parseLink } from '#shared/rules/link';
import { textIn } from './texts';

const linkShape = /(?<![\w@./-])(?:https?:\/\/|www\.|maps\.(?=\w+\.\w)|goo\.gl\/)[^\s<>"«»“”]+/gi;

const mapShape =
  /^(?:maps\.|(?:goo\.gl|google(?:\.\w+){1,2}|bing\.com)\/maps|(?:openstreetmap\.org|osm\.org|(?:ul\.)?waze\.com|w3w\.co|what3words\.com|plus\.codes|g\.co|g\.page|share\.google)\/)/;

/** Leaves the sentence its full stop, and a bracket that the link did not open. */
function withoutPunctuation(typed: string): string {
  const closesBracket = typed.endsWith(')') && typed.split(')').length > typed.split('(').length;
  return closesBracket || /[.,;:!?·'’\]…]$/.test(typed) ? withoutPunctuation(typed.slice(0, -1)) : typed;
}

const maxLabelLength = 32;

interface Link {
  start: number;
  end: number;
  url: string;
}

function linksIn(text: string): Link[] {
  return [...text.matchAll(linkShape)].flatMap(({ 0: found, index: start }) => {
    const typed = withoutPunctuation(found);
    const url = parseLink(typed);
    return url ? [{ start, end: start + typed.length, url }] : [];
  });
}

/** A link reads as the site that it leads to, since a pasted one can run to several lines. */
export function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  let read = 0;
  for (const { start, end, url } of linksIn(text)) {
    const page = hostOf(url) + new URL(url).pathname.replace(/\/$/, '');
    const label = page.length > maxLabelLength ? hostOf(url) : page;
    spans.push({ text: text.slice(read, start) }, { text: label, url });
    read = end;
  }
  return [...spans, { text: text.slice(read) }].filter((span) => span.text !== '');
}

function withoutLink(text: string, url: string | null): string {
  const link = linksIn(text).find((each) => each.url === url);
  if (!link) return text;
  return `${text.slice(0, link.start)} ${text.slice(link.end)}`
    .replace(/\( \)/, '')
    .replace(/ +/g, ' ')
    .replace(/^[ ,.:·–-]+|[ ,.:·–-]+$/g, '');
}

const isMap = (url: string): boolean => mapShape.test(hostOf(url) + new URL(url).pathname);

/** The pin is a map's link in either language, or else any link that is the whole address. */
export function locationOf(
  part: EventPart,
  language: Language,
): { place: string; address: string; line: string; pin: string | null } {
  const urlsIn = (field: 'place' | 'address' | 'note'): string[] =>
    [language, otherLanguage(language)].flatMap((each) =>
      linksIn(textIn(each, part[field])).map(({ url }) => url),
    );
  const typed = textIn(language, part.address);
  const pin =
    (['address', 'place', 'note'] as const).flatMap(urlsIn).find(isMap) ??
    linksIn(typed).find(({ start, end }) => end - start === typed.length)?.url ??
    null;
  const place = withoutLink(textIn(language, part.place), pin);
  const address = withoutLink(typed, pin);
  return { place, address, line: [place, address].filter(Boolean).join(', '), pin };
}
