import type { BrowserContext } from '@playwright/test';

export const trackingSettings = {
  GTM_ID: 'GTM-TEST1',
  GOOGLE_ADS: 'on',
  META_PIXEL_ID: '1234567890',
  CHAT_SCRIPT_URL: 'https://chat.example.com/widget.js',
};

export interface ThirdParties {
  /** The hosts that the browser has asked for something, in order. */
  hosts: string[];
  events: Record<string, unknown>[];
  pixelCalls: unknown[][];
  /** Everything that a script has read of the page for itself. */
  sightings: string[];
}

/** Like the real scripts, it watches the address, the referrer and the history. */
const onlooker = `{
  const see = (...more) => report('sightings', [location.href, document.referrer, document.head.innerHTML, ...more].join(' '));
  see();
  for (const name of ['popstate', 'pagehide']) addEventListener(name, () => see());
  for (const name of ['pushState', 'replaceState']) {
    const original = history[name];
    history[name] = (...call) => { original.apply(history, call); see(call[2]); };
  }
}`;

const scripts: Record<string, string> = {
  'www.googletagmanager.com': `
    dataLayer.forEach((event) => report('events', event));
    dataLayer.push = (event) => report('events', event);`,
  'connect.facebook.net': `
    fbq.callMethod = (...call) => report('pixelCalls', call);
    fbq.queue.forEach((call) => fbq.callMethod(...call));`,
};

/** Answers in place of every other host, so that no request leaves the machine. */
export async function standInForThirdParties(context: BrowserContext): Promise<ThirdParties> {
  const seen: ThirdParties = { hosts: [], events: [], pixelCalls: [], sightings: [] };
  await context.exposeFunction('report', (list: keyof ThirdParties, entry: never) => seen[list].push(entry));
  await context.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => {
      const { hostname } = new URL(route.request().url());
      seen.hosts.push(hostname);
      return route.fulfill({ contentType: 'text/javascript', body: onlooker + (scripts[hostname] ?? '') });
    },
  );
  return seen;
}
