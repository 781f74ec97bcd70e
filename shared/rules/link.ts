import { tidyLine } from './text';

/** A web address as people paste it: bare, or inside the sentence that a shop's app shares. Null for anything but http(s). */
export function parseLink(typed: string): string | null {
  const text = tidyLine(typed);
  const isBare = /^[^\s/:@]+\.[^\s/:@.]{2,}(:\d+)?([/?#]\S*)?$/.test(text);
  try {
    const url = new URL(isBare ? `https://${text}` : (/(?:^|\s)(https?:\/\/\S+)/i.exec(text)?.[1] ?? ''));
    // `shop.example@evil.example` reads as the wrong host.
    return url.username || url.password ? null : url.href;
  } catch {
    return null;
  }
}

/** In punycode where it is not ASCII, so that no host can pass for another. */
export const hostOf = (link: string): string => new URL(link).hostname.replace(/^www\./, '');
