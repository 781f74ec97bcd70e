import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Config } from '../platform/config/config';
import type { Platform } from '../platform/platform';
import type { Store } from '../store/store';

export type Site = Platform & { store: Store };
type Policy = Record<string, string[]>;

const self = "'self'";
const none = "'none'";

const google = [
  'https://*.googletagmanager.com',
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
];
const googleMain = 'https://www.google.com';
const googleAds = [
  googleMain,
  'https://www.google.gr',
  'https://www.google.com.cy',
  'https://www.googleadservices.com',
  'https://*.g.doubleclick.net',
  'https://pagead2.googlesyndication.com',
];
const meta = ['https://connect.facebook.net', 'https://www.facebook.com'];

/** Only for what the operator has set. */
function widenings({
  tracking: { tagManagerId, googleAds: adsId, pixelId, chatOrigins },
  brand: { logoUrl },
}: Config): Policy[] {
  const chat = chatOrigins.filter((origin) => origin.startsWith('https:'));
  const wanted: (Policy | false)[] = [
    logoUrl !== null && URL.canParse(logoUrl) && { imgSrc: [new URL(logoUrl).origin] },
    tagManagerId !== null && {
      scriptSrc: google.slice(0, 1),
      connectSrc: [...google, googleMain],
      imgSrc: google,
    },
    adsId !== null && {
      scriptSrc: ['https://www.googleadservices.com', 'https://googleads.g.doubleclick.net'],
      connectSrc: googleAds,
      imgSrc: googleAds,
    },
    pixelId !== null && { scriptSrc: meta.slice(0, 1), connectSrc: meta, imgSrc: meta },
    chat.length > 0 && {
      ...Object.fromEntries(
        ['scriptSrc', 'imgSrc', 'fontSrc', 'frameSrc', 'mediaSrc'].map((name) => [name, chat]),
      ),
      connectSrc: chatOrigins,
      // Chat widgets style their own frames inline.
      styleSrc: [...chat, "'unsafe-inline'"],
    },
  ];
  return wanted.filter((policy) => policy !== false);
}

function contentPolicy({ config, store }: Site): Policy {
  const policy: Policy = {
    defaultSrc: [none],
    scriptSrc: [self],
    styleSrc: [self],
    fontSrc: [self],
    connectSrc: [self],
    imgSrc: [self, 'data:', 'blob:', ...store.traits.imageSources],
    formAction: [self],
    baseUri: [none],
    frameAncestors: [none],
  };
  for (const [name, sources] of widenings(config).flatMap((more) => Object.entries(more)))
    policy[name] = [...new Set([...(policy[name] ?? []), ...sources])];
  return policy;
}

export function securityHeaders(site: Site): RequestHandler {
  const setHeaders = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: contentPolicy(site) },
    // The store's CDN and checkout must not learn a shareable link.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: site.siteUrl.startsWith('https:') && { includeSubDomains: false },
  });
  // They are the same in every answer, so helmet's dozen steps run only once.
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  setHeaders(sample.req, sample, () => undefined);
  const headers = new Map(Object.entries(sample.getHeaders() as Record<string, string>));
  return (_request, response, next) => {
    response.setHeaders(headers);
    next();
  };
}

/** For the pages whose forms are answered with the store's checkout. */
export function allowFormsToStore(site: Site): RequestHandler {
  const directives = { ...contentPolicy(site), formAction: [self, site.store.traits.checkoutSource] };
  return helmet.contentSecurityPolicy({ useDefaults: false, directives });
}

/** For the one view that other sites may frame. It sends no form, and its script can call nothing. */
export function allowFraming(site: Site): RequestHandler {
  const { imgSrc = [] } = contentPolicy(site);
  const directives = {
    defaultSrc: [none],
    scriptSrc: [self],
    styleSrc: [self],
    imgSrc,
    formAction: [none],
    baseUri: [none],
    frameAncestors: ['*'],
  };
  const setPolicy = helmet.contentSecurityPolicy({ useDefaults: false, directives });
  return (request, response, next) => {
    response.removeHeader('X-Frame-Options');
    setPolicy(request, response, next);
  };
}
