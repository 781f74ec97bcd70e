import type { Navigator } from 'react-router-dom';
import { paths } from '#shared/paths';
import { servedPageElementId } from '#shared/served-page';
import { guardBack } from '#client/lib/routing/back';
import { dropServedHead } from '#client/lib/routing/served-head';
import { isOpenAddress } from './addresses';

function fenceLinks(navigator: Navigator): void {
  for (const [step, load] of [
    ['push', 'assign'],
    ['replace', 'replace'],
  ] as const) {
    const inPlace = navigator[step].bind(navigator);
    navigator[step] = (to, ...rest) => {
      const address = new URL(navigator.createHref(to), window.location.href);
      if (isOpenAddress(address)) inPlace(to, ...rest);
      else window.location[load](address);
    };
  }
}

/** Back changes the address before anyone is asked, so it is hidden again before any script hears. */
function fenceHistory(): void {
  const leave = (event: Event): void => {
    if (isOpenAddress(window.location)) return;
    event.stopImmediatePropagation();
    const { href } = window.location;
    History.prototype.replaceState.call(window.history, null, '', paths.home);
    window.location.replace(href);
  };
  guardBack(leave);
}

/**
 * Prepares the document for other companies' scripts: it forgets the page that it came from,
 * and from now on a page that is not open to them is loaded as a new document.
 */
export function fenceIn(navigator: Navigator): void {
  dropServedHead();
  document.getElementById(servedPageElementId)?.remove();
  if (document.referrer.startsWith(`${window.location.origin}/`))
    Object.defineProperty(document, 'referrer', { value: `${window.location.origin}/`, configurable: true });
  fenceLinks(navigator);
  fenceHistory();
}
