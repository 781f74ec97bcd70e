import type { EventName, TrackedEvent } from '#client/entities/tracking/events';
import { consent, type Service } from './consent';

export type Reporter = (event: TrackedEvent) => void;

interface Pixel {
  (...call: unknown[]): void;
  callMethod?: (...call: unknown[]) => void;
  queue: unknown[][];
}

declare global {
  interface Window {
    dataLayer?: object[];
  }
}

function addScript(src: string): void {
  document.head.append(Object.assign(document.createElement('script'), { src, async: true }));
}

async function reportWebVitals(dataLayer: object[]): Promise<void> {
  const { onCLS, onFCP, onINP, onLCP, onTTFB } = await import('web-vitals');
  for (const watch of [onCLS, onFCP, onINP, onLCP, onTTFB])
    watch(({ name, value, rating }) => dataLayer.push({ event: 'web_vitals', metric: name, value, rating }));
}

/** Google's tags take a command only as an `arguments` object. */
const gtag: (...command: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params
  window.dataLayer?.push(arguments);
};

/** We ask only about measuring, so ads are never personalised. */
function adSignals(isAllowed: boolean): object {
  const state = isAllowed ? 'granted' : 'denied';
  return { ad_storage: state, ad_user_data: state, ad_personalization: 'denied' };
}

/** The ads' tags are in the tag manager's container, so this only tells it of the answer. */
function startGoogleAds(): null {
  gtag('consent', 'update', adSignals(true));
  return null;
}

function startTagManager(id: string): Reporter {
  const dataLayer = (window.dataLayer ??= []);
  gtag('consent', 'default', { analytics_storage: 'denied', ...adSignals(false) });
  gtag('consent', 'update', { analytics_storage: 'granted', ...adSignals(consent.get().googleAds === true) });
  dataLayer.push({ event: 'gtm.js', 'gtm.start': Date.now() });
  addScript(`https://www.googletagmanager.com/gtm.js?id=${id}`);
  reportWebVitals(dataLayer).catch(() => undefined);
  return (event) => dataLayer.push(event);
}

const standardPixelEvents: Partial<Record<EventName, string>> = {
  page_view: 'PageView',
  view_registry: 'ViewContent',
  add_product: 'AddToWishlist',
  add_to_cart: 'AddToCart',
  leave_to_store_cart: 'InitiateCheckout',
  search: 'Search',
};

function startPixel(id: string): Reporter {
  // Meta's script expects this function, and works through its queue on arrival.
  const fbq: Pixel = Object.assign(
    (...call: unknown[]): void => {
      if (fbq.callMethod) fbq.callMethod(...call);
      else fbq.queue.push(call);
    },
    { queue: [], loaded: true, version: '2.0', disablePushState: true, allowDuplicatePageViews: true },
  );
  Object.assign(window, { fbq: Object.assign(fbq, { push: fbq }), _fbq: fbq });
  // Left to itself, the pixel also reports buttons and the page's metadata.
  fbq('set', 'autoConfig', false, id);
  fbq('init', id);
  addScript('https://connect.facebook.net/en_US/fbevents.js');
  return ({ event, ...details }) => {
    const standard = standardPixelEvents[event];
    fbq(standard ? 'track' : 'trackCustom', standard ?? event, details);
  };
}

function startChat(scriptUrl: string): null {
  addScript(scriptUrl);
  return null;
}

/** Each takes its setting, and answers with the way to tell it of an event, if it has one. */
export const starters: Record<Service, (setting: string) => Reporter | null> = {
  tagManagerId: startTagManager,
  googleAds: startGoogleAds,
  pixelId: startPixel,
  chatScriptUrl: startChat,
};
